// Art that keeps its shape is painted once, on a 2D canvas, and copied into one large texture.

import { brushOn, type Paint } from "../brush.ts";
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
}

interface Entry {
  readonly scale: number;
  sprite: Sprite | undefined;
  /** The last picture that asked for it. */
  wantedIn: number;
  /** How often it must still be asked for before it is painted. 0 once that has been tried. */
  asksLeft: number;
}

export interface SpriteAtlas {
  beginPicture(): void;
  /** Undefined while it is not painted, or has no room. The caller then draws the shapes themselves. */
  spriteFor(key: string, paint: Paint, scale: number): Sprite | undefined;
  clear(): void;
}

export const ATLAS_SIDE = 4096;
/** Left clear around each sprite, so that filtering picks up nothing of its neighbours. */
export const SPRITE_MARGIN = 4;
/** Art is painted when asked for this often. An arm that passes through one length in a swing is not worth it. */
const WORTH_PAINTING = 4;
/** A sprite that fills less of a row's height than this starts a row of its own, while there is room. */
const SNUG = 0.6;
/** A full atlas starts again once it holds a sprite that has not been drawn for this many pictures. */
const STALE_PICTURES = 120;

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
  return { width, height, originX: middle - left, originY: middle - top };
}

/** `upload` copies the context's canvas to a place in the texture. */
export function createSpriteAtlas(
  context: CanvasRenderingContext2D,
  upload: (x: number, y: number) => void,
): SpriteAtlas {
  /** By key, one for each scale that it has been painted at. */
  const entries = new Map<string, Entry[]>();
  const rows: { readonly y: number; readonly height: number; used: number }[] = [];
  let picture = 0;
  /** Painting a sprite takes as long as drawing a fighter, so a picture paints only one. */
  let hasPainted = false;
  let isFull = false;

  function rowWithRoom(width: number, height: number): (typeof rows)[number] | undefined {
    const [lowest] = rows
      .filter((row) => height <= row.height && row.used + width <= ATLAS_SIDE)
      .sort((first, second) => first.height - second.height);
    const y = rows.reduce((sum, row) => sum + row.height, 0);
    const isSnug = lowest && height > lowest.height * SNUG;
    if (isSnug || y + height > ATLAS_SIDE || width > ATLAS_SIDE) return lowest;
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

  function clear(): void {
    entries.clear();
    rows.length = 0;
    isFull = false;
  }

  return {
    clear,
    beginPicture() {
      picture++;
      hasPainted = false;
      const isStale = ({ sprite, wantedIn }: Entry): boolean =>
        !!sprite && picture - wantedIn > STALE_PICTURES;
      if (isFull && [...entries.values()].flat().some(isStale)) clear();
    },
    spriteFor(key, paint, scale) {
      const known = entries.get(key) ?? [];
      let entry = known.find((each) => each.scale === scale);
      if (!entry) {
        entry = { scale, sprite: undefined, wantedIn: picture, asksLeft: WORTH_PAINTING };
        entries.set(key, [...known, entry]);
      }
      entry.wantedIn = picture;
      if (entry.asksLeft === 0 || hasPainted || --entry.asksLeft > 0) return entry.sprite;
      hasPainted = true;
      entry.sprite = add(paint, scale);
      return entry.sprite;
    },
  };
}
