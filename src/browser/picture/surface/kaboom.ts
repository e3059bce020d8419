// Only this file knows Kaboom. It draws, and nothing else: its loop, keys, sound and text go unused.

import kaboom, { type KaboomCtx } from "kaboom";
import type { DrawTarget } from "../brush.ts";
import { blend, type Colour } from "../colours.ts";
import { progress } from "../curves.ts";
import { resize } from "./canvas-2d.ts";
import { ATLAS_SIDE, createSpriteAtlas, SPRITE_MARGIN } from "./sprite-atlas.ts";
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

/** Adds paper grain to the colour that the GLSL expression gives. */
const grainShader = (colour: string): string => `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#endif
varying vec2 atlasUv;
vec4 unmultiplied(vec4 texel) {
  return vec4(texel.rgb / max(texel.a, 0.004), texel.a);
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
/** Kaboom's cost is by the corner, so one that bends its outline by less than this many pixels is left out. */
const LEAST_BEND = 0.25;

function isNearlyStraight(points: Float64Array, before: number, corner: number, after: number): boolean {
  const x = points[2 * before];
  const y = points[2 * before + 1];
  const alongX = points[2 * after] - x;
  const alongY = points[2 * after + 1] - y;
  const cross = alongX * (points[2 * corner + 1] - y) - alongY * (points[2 * corner] - x);
  return cross * cross < LEAST_BEND * LEAST_BEND * (alongX * alongX + alongY * alongY);
}

interface PolygonBatch extends Pick<DrawTarget, "fill" | "shade"> {
  /** Hands Kaboom the shapes that are still waiting. */
  send(): void;
}

/** Joins shapes of one opacity into one `drawPolygon` call, which has a high fixed cost. */
function createPolygonBatch(k: KaboomCtx): PolygonBatch {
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
    k.drawPolygon({ pts: pts.slice(0, cornerCount), colors, indices, opacity, shader, fixed: true });
    cornerCount = indexCount = 0;
  }

  function setColour(corner: number, colour: Colour): void {
    colors[corner].r = colour >> 16;
    colors[corner].g = (colour >> 8) & 0xff;
    colors[corner].b = colour & 0xff;
  }

  /** Returns the batch's number for the shape's first corner. */
  function fill(points: Float64Array, corners: number, colour: Colour, shapeOpacity: number): number {
    const isFull = cornerCount + corners > BATCH_CORNERS;
    if (isFull || shapeOpacity !== opacity) send();
    if (isFull) flush(k);
    opacity = shapeOpacity;
    const first = cornerCount;
    for (let corner = 0; corner < corners; corner++) {
      const mayGo = corners > 4 && corner > 0 && corner + 1 < corners;
      if (mayGo && isNearlyStraight(points, corner - 1, corner, corner + 1)) corner++;
      pts[cornerCount].x = points[2 * corner];
      pts[cornerCount].y = points[2 * corner + 1];
      setColour(cornerCount++, colour);
    }
    for (let corner = first + 2; corner < cornerCount; corner++) {
      triangles[indexCount++] = first;
      triangles[indexCount++] = corner - 1;
      triangles[indexCount++] = corner;
    }
    return first;
  }

  return {
    send,
    fill,
    shade(points, corners, top, bottom, gradient) {
      for (let corner = fill(points, corners, gradient.top, 1); corner < cornerCount; corner++)
        setColour(corner, blend(gradient.top, gradient.bottom, progress(pts[corner].y, top, bottom)));
    },
  };
}

function createRenderer(k: KaboomCtx, gl: WebGLRenderingContext, hasAtlas: boolean): Surface["draw"] {
  const { fill, shade, send } = createPolygonBatch(k);
  const shader = k.loadShader("sprites", VERTEX_SHADER, grainShader("unmultiplied(texture2D(tex, atlasUv))"));
  // Not `loadSprite`, whose textures can never be freed or reused.
  const tex = hasAtlas ? k.makeCanvas(ATLAS_SIDE, ATLAS_SIDE).tex : undefined;
  const scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const atlas = tex && scratch && createSpriteAtlas(scratch, (x, y) => tex.update(scratch.canvas, x, y));
  // Otherwise filtering would mix the black of clear pixels into every sprite's edge.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  return (width, height, paint) => {
    /** Has Kaboom draw in pixels times `zoom`, from `x` and `y`, with heights slanted by `lean`. */
    const drawFrom = (x: number, y: number, zoom: number, lean: number): void =>
      // biome-ignore format: a column a line
      k.pushMatrix(new k.Mat4([
        zoom / width, 0, 0, 0,
        (-lean * zoom) / width, zoom / height, 0, 0,
        0, 0, 1, 0,
        x / width, y / height, 0, 1,
      ]));

    const sprite: DrawTarget["sprite"] = (key, paintSprite, transform) => {
      const found = atlas?.spriteFor(key, paintSprite, transform);
      if (!found) return false;
      const inset = SPRITE_MARGIN / 2;
      const [across, down] = [found.width - 2 * inset, found.height - 2 * inset];
      const zoom = transform.scale / found.scale;
      const left = transform.originX - found.originX * zoom;
      if (!transform.lean && (left > width || left + found.width * zoom < 0)) return true;
      const [x, y] = [found.x + inset, found.y + inset];
      const quad = k.quad(x / ATLAS_SIDE, y / ATLAS_SIDE, across / ATLAS_SIDE, down / ATLAS_SIDE);
      const pos = k.vec2(inset - found.originX, inset - found.originY);
      send();
      drawFrom(transform.originX, transform.originY, zoom, transform.lean ?? 0);
      k.drawUVQuad({ tex, quad, pos, width: across, height: down, shader, fixed: true });
      drawFrom(0, 0, 1, 0);
      return true;
    };

    resize(k.canvas, width, height);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    atlas?.beginPicture();
    drawFrom(0, 0, 1, 0);
    paint({ width, height, fill, shade, sprite });
    send();
    flush(k);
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
  // Without a card the atlas would take main memory, and every pixel of a sprite would cost the processor.
  const draw = createRenderer(startKaboom(canvas), gl, !isEmulated);
  // In software, Chromium skips what a panel hides, but takes the canvas upside down. A filter stops that.
  if (isEmulated) canvas.style.filter = "opacity(1)";
  return {
    canvas,
    isEmulated,
    draw,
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
