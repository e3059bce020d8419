// Scenery that keeps its shape is painted once, on a 2D canvas, and copied into one large texture.

import { brushOn, type LayerTransform, type Paint } from "../brush.ts";
import { targetOn } from "./canvas-2d.ts";

/** In pixels of the texture. */
export interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The art's own origin, from the sprite's top left. */
  readonly originX: number;
  readonly originY: number;
  /** Pixels to a stage unit. */
  readonly scale: number;
}

export interface SpriteAtlas {
  beginPicture(): void;
  /** Undefined while it is not painted, or has no room. The caller then draws the shapes themselves. */
  spriteFor(key: string, paint: Paint, transform: LayerTransform): Sprite | undefined;
}

export const ATLAS_SIDE = 4096;
/** Left clear around each sprite, so that filtering picks up nothing of its neighbours. */
export const SPRITE_MARGIN = 2;
/** Spreads the painting of a new stage over several frames. */
const NEW_SPRITES_A_PICTURE = 3;
/** A full atlas starts again once it holds a sprite that has not been drawn for this many pictures. */
const STALE_PICTURES = 120;
const CLOSEST_ZOOM = 1.42;
/** Pixels to a unit beyond which no more is spent on keeping the camera's zoom sharp. */
const FINE_SCALE = 330;

/** Sharp enough for the closest zoom. It halves as the camera draws back, as the texture has no mipmaps. */
function spriteScaleFor({ scale, usualScale }: LayerTransform): number {
  const finest = Math.max(usualScale, Math.min(usualScale * CLOSEST_ZOOM, FINE_SCALE));
  return Math.ceil(finest * 2 ** Math.min(0, Math.ceil(Math.log2(scale / finest))));
}

function measure(paint: Paint, scale: number): Omit<Sprite, "x" | "y"> {
  const middle = 1e6;
  let [left, top, right, bottom] = [2 * middle, 2 * middle, 0, 0];
  const fill = (points: Float64Array, corners: number): void => {
    for (let at = 0; at < 2 * corners; at += 2) {
      left = Math.min(left, Math.floor(points[at]) - SPRITE_MARGIN);
      right = Math.max(right, Math.ceil(points[at]) + SPRITE_MARGIN);
      top = Math.min(top, Math.floor(points[at + 1]) - SPRITE_MARGIN);
      bottom = Math.max(bottom, Math.ceil(points[at + 1]) + SPRITE_MARGIN);
    }
  };
  const target = { width: 2 * middle, height: 2 * middle, fill, shade: fill };
  paint(brushOn(target, { originX: middle, originY: middle, scale, usualScale: scale }));
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  return { width, height, originX: middle - left, originY: middle - top, scale };
}

/** `upload` copies the context's canvas to a place in the texture. */
export function createSpriteAtlas(
  context: CanvasRenderingContext2D,
  upload: (x: number, y: number) => void,
): SpriteAtlas {
  const entries = new Map<string, { readonly sprite: Sprite | undefined; drawnIn: number }>();
  const rows: { readonly y: number; readonly height: number; used: number }[] = [];
  let picture = 0;
  let added = 0;
  let isFull = false;

  function rowWithRoom(width: number, height: number): (typeof rows)[number] | undefined {
    const row = rows.find(
      (each) => height <= each.height && height > each.height / 3 && each.used + width <= ATLAS_SIDE,
    );
    if (row) return row;
    const y = rows.reduce((sum, each) => sum + each.height, 0);
    if (y + height > ATLAS_SIDE || width > ATLAS_SIDE) return undefined;
    rows.push({ y, height, used: 0 });
    return rows.at(-1);
  }

  function add(paint: Paint, scale: number): Sprite | undefined {
    const size = measure(paint, scale);
    const { width, height, originX, originY } = size;
    const row = rowWithRoom(width, height);
    isFull ||= !row;
    if (!row) return undefined;
    const sprite = { ...size, x: row.used, y: row.y };
    row.used += width;
    Object.assign(context.canvas, { width, height });
    paint(brushOn(targetOn(context), { originX, originY, scale, usualScale: scale }));
    upload(sprite.x, sprite.y);
    return sprite;
  }

  return {
    beginPicture() {
      picture++;
      added = 0;
      if (!isFull || [...entries.values()].every(({ drawnIn }) => picture - drawnIn <= STALE_PICTURES))
        return;
      entries.clear();
      rows.length = 0;
      isFull = false;
    },
    spriteFor(key, paint, transform) {
      const scale = spriteScaleFor(transform);
      const name = `${key} at ${scale}`;
      let entry = entries.get(name);
      if (!entry) {
        if (++added > NEW_SPRITES_A_PICTURE) return undefined;
        entry = { sprite: add(paint, scale), drawnIn: picture };
        entries.set(name, entry);
      }
      entry.drawnIn = picture;
      return entry.sprite;
    },
  };
}
