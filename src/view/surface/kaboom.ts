// The only file that knows Kaboom. It draws, and nothing else: its loop, keys, sound and text go unused.

import kaboom, { type KaboomCtx, type Vec2 } from "kaboom";
import { createMesh, type Vertex } from "./mesh.ts";
import { resize, type Surface } from "./surface.ts";

/** Paper grain costs no pass of its own: every ink takes it as it is laid down. */
const PAPER_SHADER = `
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 cell = fract(gl_FragCoord.xy * vec2(0.1031, 0.0973));
  cell += dot(cell, cell.yx + 19.19);
  return vec4(color.rgb * (0.972 + 0.056 * fract((cell.x + cell.y) * cell.x)), color.a);
}`;

const nothing = (): void => {};

function startKaboom(canvas: HTMLCanvasElement): KaboomCtx {
  const before = requestAnimationFrame(nothing);
  // With a size of 1, Kaboom's coordinates are fractions of the canvas, however large we make it.
  const size = { width: 1, height: 1, pixelDensity: 1 };
  const root = document.createElement("div");
  const context = kaboom({ ...size, canvas, root, global: false, focus: false, backgroundAudio: true });
  // Its loop would draw a frame late, through a buffer without antialiasing. Handles count up by one.
  for (let handle = requestAnimationFrame(nothing); handle > before; handle--) cancelAnimationFrame(handle);
  context.audioCtx.suspend().catch(nothing);
  canvas.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  return context;
}

/**
 * `drawPolygon` makes vertices of its points with `pts.map`, at several objects each and with one opacity
 * for all. These points answer with vertices ready made, so that one call draws hundreds of shapes.
 */
function pointsFor(vertices: readonly Vertex[]): Vec2[] {
  return { length: 3, map: () => vertices } as unknown as Vec2[];
}

function isEmulated(gl: WebGLRenderingContext): boolean {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(gl.getParameter(name));
}

/** Undefined where the browser has no WebGL to give. */
export function openKaboomSurface(): Surface | undefined {
  const canvas = document.createElement("canvas");
  // Kaboom is given this context when it asks for its own, which would have buffers that we never use.
  const gl = canvas.getContext("webgl", { antialias: true, alpha: false, depth: false });
  if (!gl || gl.isContextLost()) return undefined;
  const context = startKaboom(canvas);
  const shader = context.loadShader("paper", undefined, PAPER_SHADER);
  const drawBatch = (vertices: readonly Vertex[], indices: number[]): void =>
    context.drawPolygon({ pts: pointsFor(vertices), indices, shader, fixed: true });

  return {
    canvas,
    isEmulated: isEmulated(gl),
    isLost: () => gl.isContextLost(),
    discard: () => gl.getExtension("WEBGL_lose_context")?.loseContext(),
    print(width, height, paint) {
      resize(canvas, width, height);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      const mesh = createMesh(width, height, drawBatch);
      paint(mesh);
      mesh.finish();
      // Kaboom exports no flush, but makes one before it masks.
      context.drawMasked(nothing, nothing);
    },
  };
}
