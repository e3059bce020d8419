// Only this file knows Kaboom. It draws, and nothing else: its loop, keys, sound and text go unused.

import kaboom, { type Color, type KaboomCtx, type Mat4 } from "kaboom";
import type { DrawStored, DrawTarget } from "../brush.ts";
import { blend, type Colour, INK, UNLIKE_INK, WASH_ON_INK } from "../colours.ts";
import { progress } from "../curves.ts";
import { resize } from "./canvas-2d.ts";
import { ATLAS_SIDE, createSpriteAtlas, SPRITE_MARGIN, type SpriteAtlas } from "./sprite-atlas.ts";
import type { Surface } from "./surface.ts";

const nothing = (): void => {};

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
 * Kaboom cannot be started without its loop, which draws with no antialiasing and a frame late, nor without
 * listeners and an audio device, which only that loop can release. So they are withheld while it starts.
 * A browser test fails when Kaboom no longer needs this.
 */
function startKaboom(canvas: HTMLCanvasElement): KaboomCtx {
  class Silence extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
  }
  const inWindow = { requestAnimationFrame: nothing, addEventListener: nothing, AudioContext: Silence };
  // With a size of 1, Kaboom's coordinates are shares of the canvas, however large we make it.
  const size = { width: 1, height: 1, pixelDensity: 1 };
  const root = document.createElement("div");
  const k = withStandIns(window, inWindow, () =>
    withStandIns(document, { addEventListener: nothing }, () =>
      kaboom({ ...size, canvas, root, global: false, focus: false, texFilter: "linear" }),
    ),
  );
  canvas.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  return k;
}

// Kaboom's own `uv` has medium precision, which on a phone cannot address one pixel of the atlas.
const VERTEX_SHADER = `
varying vec2 atlasUv;
vec4 vert(vec2 pos, vec2 uv, vec4 color) {
  atlasUv = uv;
  return def_vert();
}`;

/** Adds paper grain to the colour that the GLSL expression gives. `washed` matches its namesake in `colours.ts`. */
const grainShader = (colour: string): string => `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#endif
varying vec2 atlasUv;
vec4 washed(vec4 texel, vec4 wash) {
  vec3 own = texel.rgb / max(texel.a, 0.004);
  vec3 fromInk = abs(own * 255.0 - vec3(${INK >> 16}, ${(INK >> 8) & 0xff}, ${INK & 0xff}));
  float taken = mix(${WASH_ON_INK}, 1.0, min(1.0, dot(fromInk, vec3(1.0)) / float(${UNLIKE_INK})));
  return vec4(mix(own, wash.rgb, wash.a * taken), texel.a);
}
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 plain = ${colour};
  vec2 cell = fract(gl_FragCoord.xy * vec2(0.1031, 0.0973));
  cell += dot(cell, cell.yx + 19.19);
  return vec4(plain.rgb * (0.972 + 0.056 * fract((cell.x + cell.y) * cell.x)), plain.a);
}`;

/** Kaboom exports no flush, but makes one before it masks. */
function flush(k: KaboomCtx): void {
  k.drawMasked(nothing, nothing);
}

/** Kaboom queues corners in a growing array, which is slow to collect once it is large. */
const BATCH_CORNERS = 800;

function setColour(color: Color, colour: Colour): void {
  color.r = colour >> 16;
  color.g = (colour >> 8) & 0xff;
  color.b = colour & 0xff;
}

interface PolygonBatch extends Pick<DrawTarget, "fill" | "shade"> {
  /** Hands Kaboom the shapes that are still waiting. */
  send(): void;
}

/** Joins shapes of one opacity into one `drawPolygon` call, which has a high fixed cost. */
function createPolygonBatch(k: KaboomCtx, pixels: Mat4): PolygonBatch {
  const shader = k.loadShader("shapes", VERTEX_SHADER, grainShader("color"));
  const pts = Array.from({ length: BATCH_CORNERS }, () => k.vec2(0.5));
  const colors = pts.map(() => k.rgb(0, 0, 0));
  const triangles = Array.from({ length: 3 * BATCH_CORNERS }, () => 0);
  let cornerCount = 0;
  let indexCount = 0;
  let opacity = 1;

  function send(): void {
    if (cornerCount === 0) return;
    const indices = triangles.slice(0, indexCount);
    k.pushMatrix(pixels);
    k.drawPolygon({ pts: pts.slice(0, cornerCount), colors, indices, opacity, shader, fixed: true });
    cornerCount = indexCount = 0;
  }

  /** Returns the batch's number for the shape's first corner. */
  function fill(points: Float64Array, corners: number, colour: Colour, shapeOpacity: number): number {
    const isFull = cornerCount + corners > BATCH_CORNERS;
    if (isFull || shapeOpacity !== opacity) send();
    if (isFull) flush(k);
    opacity = shapeOpacity;
    const first = cornerCount;
    for (let corner = 0; corner < corners; corner++) {
      pts[cornerCount].x = points[2 * corner];
      pts[cornerCount].y = points[2 * corner + 1];
      setColour(colors[cornerCount++], colour);
    }
    // Triangles that zigzag from side to side fill a band as well as a convex shape.
    for (let low = first, high = cornerCount - 1; high - low > 1; ) {
      triangles[indexCount++] = low;
      triangles[indexCount++] = high;
      triangles[indexCount++] = (high - low) % 2 ? ++low : --high;
    }
    return first;
  }

  return {
    send,
    fill,
    shade(points, corners, top, bottom, gradient) {
      for (let corner = fill(points, corners, gradient.top, 1); corner < cornerCount; corner++)
        setColour(colors[corner], blend(gradient.top, gradient.bottom, progress(pts[corner].y, top, bottom)));
    },
  };
}

function createRenderer(
  k: KaboomCtx,
  gl: WebGLRenderingContext,
  hasAtlases: boolean,
): Pick<Surface, "draw" | "forgetSprites"> {
  // Kaboom's matrices, for polygons and for the sprite at hand.
  const [pixels, placed] = [new k.Mat4(), new k.Mat4()];
  const { fill, shade, send } = createPolygonBatch(k, pixels);
  const shader = k.loadShader(
    "sprites",
    VERTEX_SHADER,
    grainShader("washed(texture2D(tex, atlasUv), color)"),
  );
  const color = k.rgb(0, 0, 0);
  const scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const atlases: SpriteAtlas[] = [];
  // Otherwise filtering would mix the black of clear pixels into every sprite's edge.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  function openAtlas(): DrawStored | undefined {
    if (!hasAtlases || !scratch) return undefined;
    // Not `loadSprite`, whose textures can never be freed or reused.
    const { tex, glFramebuffer, glRenderbuffer } = k.makeCanvas(ATLAS_SIDE, ATLAS_SIDE);
    // Only the texture is wanted. The depth buffer that comes with it would take 64 MB more.
    gl.deleteFramebuffer(glFramebuffer);
    gl.deleteRenderbuffer(glRenderbuffer);
    const atlas = createSpriteAtlas(scratch, (x, y) => tex.update(scratch.canvas, x, y));
    atlases.push(atlas);
    return (key, paint, scale, matrix, wash) => {
      const found = atlas.spriteFor(key, paint, scale);
      if (!found) return false;
      const inset = SPRITE_MARGIN / 2;
      const width = found.width - 2 * inset;
      const height = found.height - 2 * inset;
      const pos = new k.Vec2(inset - found.originX, inset - found.originY);
      const x = (found.x + inset) / ATLAS_SIDE;
      const quad = new k.Quad(x, (found.y + inset) / ATLAS_SIDE, width / ATLAS_SIDE, height / ATLAS_SIDE);
      send();
      // The image's y runs down.
      placed.m[0] = (matrix.acrossX / scale) * pixels.m[0];
      placed.m[1] = (matrix.acrossY / scale) * pixels.m[5];
      placed.m[4] = (-matrix.upX / scale) * pixels.m[0];
      placed.m[5] = (-matrix.upY / scale) * pixels.m[5];
      placed.m[12] = matrix.x * pixels.m[0];
      placed.m[13] = matrix.y * pixels.m[5];
      k.pushMatrix(placed);
      setColour(color, wash.colour);
      k.drawUVQuad({ tex, quad, pos, width, height, color, opacity: wash.strength, shader, fixed: true });
      return true;
    };
  }
  const sprite = openAtlas();
  const cutOut = openAtlas();

  return {
    forgetSprites() {
      for (const atlas of atlases) atlas.clear();
    },
    draw(width, height, paint) {
      resize(k.canvas, width, height);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      pixels.m[0] = 1 / width;
      pixels.m[5] = 1 / height;
      for (const atlas of atlases) atlas.beginPicture();
      paint({ width, height, fill, shade, sprite, cutOut });
      send();
      flush(k);
    },
  };
}

function isSoftwareRenderer(gl: WebGLRenderingContext): boolean {
  // Firefox names the card plainly, and warns of the extension that the others need.
  const plain: string = gl.getParameter(gl.RENDERER);
  const unmasked = plain.includes("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  const name = unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : plain;
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

function surfaceOn(canvas: HTMLCanvasElement, gl: WebGLRenderingContext): Surface {
  const isEmulated = isSoftwareRenderer(gl);
  // Without a card the atlases would take main memory, and every pixel of a sprite would cost the processor.
  const renderer = createRenderer(startKaboom(canvas), gl, !isEmulated);
  // In software, Chromium skips what a panel hides, but takes the canvas upside down. A filter stops that.
  if (isEmulated) canvas.style.filter = "opacity(1)";
  return {
    ...renderer,
    canvas,
    isEmulated,
    isLost: () => gl.isContextLost(),
    discard: () => gl.getExtension("WEBGL_lose_context")?.loseContext(),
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
