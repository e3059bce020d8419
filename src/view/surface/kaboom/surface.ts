// Only this folder knows Kaboom. It draws, and nothing else: its loop, keys, sound and text go unused.

import { CORNER_NUMBERS, createMesh } from "../mesh.ts";
import { resize, type Surface } from "../surface.ts";
import { nothing, startKaboom } from "./start.ts";
import { asKaboomPoints, CORNER_SHADER, readAsCorners } from "./vertices.ts";

/** Paper grain costs no pass of its own: every ink takes it. A phone's medium precision would make stripes of it. */
const PAPER_SHADER = `
varying vec4 ink;
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#endif
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 cell = gl_FragCoord.xy;
  cell = fract(cell * vec2(0.1031, 0.0973));
  cell += dot(cell, cell.yx + 19.19);
  return vec4(ink.rgb * (0.972 + 0.056 * fract((cell.x + cell.y) * cell.x)), ink.a);
}`;

function hasNoCard(gl: WebGLRenderingContext): boolean {
  // Firefox names the card plainly, and warns of the extension that the others need.
  const plain: string = gl.getParameter(gl.RENDERER);
  const unmasked = plain.includes("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  const name = unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : plain;
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

function surfaceOn(canvas: HTMLCanvasElement, gl: WebGLRenderingContext): Surface {
  const context = startKaboom(canvas);
  const shader = context.loadShader("paper", CORNER_SHADER, PAPER_SHADER);

  function drawBatch(corners: Float64Array, indices: Uint16Array): void {
    // Kaboom only counts the indices and goes through them, so any list will do.
    context.drawPolygon({
      pts: asKaboomPoints(corners),
      indices: indices as unknown as number[],
      shader,
      fixed: true,
    });
    // It would offset the next batch's indices by its vertices, not by our corners. It exports no flush, but
    // makes one before it masks.
    context.drawMasked(nothing, nothing);
  }

  // A triangle of no size, for Kaboom to set its layout by.
  drawBatch(new Float64Array(CORNER_NUMBERS).fill(0.3), new Uint16Array(3));
  readAsCorners(gl);

  const isEmulated = hasNoCard(gl);
  // Without a card, Chromium leaves out what is hidden behind a panel, but upside down. A filter stops that.
  if (isEmulated) canvas.style.filter = "opacity(1)";

  return {
    canvas,
    isEmulated,
    isLost: () => gl.isContextLost(),
    discard: () => gl.getExtension("WEBGL_lose_context")?.loseContext(),
    print(width, height, paint) {
      resize(canvas, width, height);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      const mesh = createMesh(width, height, drawBatch);
      paint(mesh);
      mesh.finish();
    },
  };
}

/** Undefined where the browser has no WebGL to give, or Kaboom cannot start on it. */
export function openKaboomSurface(): Surface | undefined {
  const canvas = document.createElement("canvas");
  // Kaboom is given this context when it asks for its own, which would have buffers that we never use.
  const gl = canvas.getContext("webgl", { antialias: true, alpha: false, depth: false });
  if (!gl || gl.isContextLost()) return undefined;
  try {
    return surfaceOn(canvas, gl);
  } catch (error) {
    console.warn("Kaboom could not start.", error);
    return undefined;
  }
}
