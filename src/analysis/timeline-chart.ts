// What the timeline draws.

import type { ReplayPlayer } from "../../replays/player.ts";
import { type Pair, pairOf, SIDES } from "../engine/index.ts";
import type { Review } from "./coach/review.ts";
import type { Highlight } from "./highlights.ts";

/** The chart's width, in its own units. It is never finer, however long the match. */
export const COLUMNS = 1000;
/** Each side's half of its height. */
export const FULL_HEALTH = 100;

/** Two SVG paths. Player 1's health rises from the middle line, and player 2's hangs from it. */
export function* healthPaths(player: ReplayPlayer): Generator<void, Pair<string>> {
  const { match, replay } = player;
  const present = match.flow.frame;
  const paths = ["M0 0", "M0 0"];
  const heights = [0, 0];
  for (let column = 0; column <= COLUMNS; column++) {
    player.seek((replay.frames * column) / COLUMNS);
    for (const side of SIDES) {
      const height = Math.round(
        (FULL_HEALTH * match.fighters[side].health) / match.fighters[side].config.fullHealth,
      );
      if (height !== heights[side]) paths[side] += `H${column}V${side === 0 ? -height : height}`;
      heights[side] = height;
    }
    yield;
  }
  player.seek(present);
  return pairOf((side) => `${paths[side]}H${COLUMNS}V0Z`);
}

/** Chances that lie further apart than this are of different rounds. */
const ROUND_GAP_FRAMES = 30;

/** An SVG path, 100 high, with a line for each round. It is at the top where player 1 is sure to win. */
export function chancePath(chances: Review["chances"], frames: number): string {
  return chances
    .map(({ frame, p1 }, index) => {
      const isJoined = index > 0 && frame - chances[index - 1].frame <= ROUND_GAP_FRAMES;
      return `${isJoined ? "L" : "M"}${((COLUMNS * frame) / frames).toFixed(1)} ${Math.round(100 * (1 - p1))}`;
    })
    .join("");
}

/** Undefined between rounds. */
export function chanceAt(chances: Review["chances"], frame: number): number | undefined {
  const latest = chances.findLast((each) => each.frame <= frame);
  return latest && frame - latest.frame <= ROUND_GAP_FRAMES ? latest.p1 : undefined;
}

/** Leaves out marks that would only hide behind one like them. */
export function visibleHighlights(highlights: readonly Highlight[], frames: number): Highlight[] {
  const placeOf = ({ kind, side, frame }: Highlight): string =>
    `${kind} ${side} ${Math.round((frame * COLUMNS) / frames / 4)}`;
  return [...new Map(highlights.map((highlight) => [placeOf(highlight), highlight])).values()];
}
