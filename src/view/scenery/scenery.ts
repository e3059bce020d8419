import type { Shot } from "../shot.ts";

/** A stretch of ground, between two places on the stage. */
export interface Slab {
  readonly from: number;
  readonly to: number;
  /** How far it has shaken or fallen below the floor. */
  readonly drop: number;
  /** From 0 to 1, how much vermilion it shows. */
  readonly alarm: number;
}

/** A scene's art. Any of them can be given any edge, walls or falling planks, so it assumes none. */
export interface Scenery {
  /** Everything beyond the ground. It must cover the whole picture. */
  drawBehind(shot: Shot): void;
  /** The ground that never falls, from `-reach` to `reach`, with what stands on it and holds it up. */
  drawFirmGround(shot: Shot, reach: number): void;
  /** A piece that can fall. */
  drawPlank(shot: Shot, slab: Slab): void;
  drawInFront(shot: Shot): void;
}
