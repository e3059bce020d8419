import kaboom, { type KaboomCtx } from "kaboom";
import { resize } from "./canvas-2d.ts";
import { asKaboomPoints, CORNER_SHADER, readAsCorners } from "./kaboom/vertices.ts";
import { CORNER_NUMBERS, createMesh } from "./mesh.ts";
import type { Surface } from "./surface.ts";

export const nothing = (): void => {};

/** Runs `work` while `owner` has these properties in place of its own. */
function withStandIns<Result>(owner: object, standIns: object, work: () => Result): Result {
  const names = Object.keys(standIns);
  const own = names.map((name) => Object.getOwnPropertyDescriptor(owner, name));
  Object.assign(owner, standIns);
  try {
    return work();
  } finally {
    names.forEach((name, index) => {
      if (own[index]) Object.defineProperty(owner, name, own[index]);
      else Reflect.deleteProperty(owner, name);
    });
  }
}

/**
 * Starts Kaboom for drawing alone. It has no option to go without its loop, which would draw a frame late
 * and without antialiasing, its listeners, or its hold on the sound device. Its `quit` needs that loop and
 * throws on a lost context. So it is given none of the three, and it is collected with its canvas.
 */
export function startKaboom(canvas: HTMLCanvasElement): KaboomCtx {
  class Silence extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
  }
  const inWindow = { requestAnimationFrame: nothing, addEventListener: nothing, AudioContext: Silence };
  // With a size of 1, Kaboom's coordinates are shares of the canvas, however large we make it.
  const size = { width: 1, height: 1, pixelDensity: 1 };
  const options = { ...size, canvas, root: document.createElement("div"), global: false, focus: false };
  const context = withStandIns(window, inWindow, () =>
    withStandIns(document, { addEventListener: nothing }, () => kaboom(options)),
  );
  canvas.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  return context;
}

// Only this folder knows Kaboom. It draws, and nothing else: its loop, keys, sound and text go unused.

/** Paper grain costs no pass of its own: every ink takes it. A phone's medium precision would make stripes of it. */
const PAPER_SHADER = `
varying vec4 colour;
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#endif
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 cell = gl_FragCoord.xy;
  cell = fract(cell * vec2(0.1031, 0.0973));
  cell += dot(cell, cell.yx + 19.19);
  return vec4(colour.rgb * (0.972 + 0.056 * fract((cell.x + cell.y) * cell.x)), colour.a);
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
    draw(width, height, paint) {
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
