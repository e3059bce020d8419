import { TALLY_FIELDS, type Tally, tallyStart } from "../fields.ts";
import { distanceOf, type Fighter, type Match } from "../state.ts";
import { clamp, divide, FRAMES_PER_SECOND, HEALTH_SCALE, PERCENT, SCORE_SCALE } from "../units.ts";
import { Action } from "../vocabulary.ts";

export type ScoreLine = keyof Tally;
export const SCORE_LINES = Object.keys(TALLY_FIELDS) as readonly ScoreLine[];

/** Counts stop here, so that no round is long enough to overflow one, or a score made from them. */
const MAX_COUNT = 100_000_000;
/** A full bar of lead. */
export const LEAD_SCALE = 1_000;
/** The lead is measured against at least this score, so that a first hit does not fill the bar. */
const LEAST_LEAD_BASE = 10 * SCORE_SCALE;

export function count(total: number, more: number): number {
  return Math.min(MAX_COUNT, total + more);
}

function isPressingForward({ action }: Fighter): boolean {
  const holdingBack = action === Action.guard || action === Action.walkBack || action === Action.backdash;
  const stunned = action >= Action.blockstun;
  return !holdingBack && !stunned && action !== Action.break;
}

export function countPosition(match: Match, fighter: Fighter): void {
  const { tally } = fighter;
  if (distanceOf(match) <= match.rules.space.engagement && isPressingForward(fighter)) {
    tally.engagement = count(tally.engagement, 1);
  }
  if (Math.abs(fighter.advance) < Math.abs(fighter.opponent.advance)) tally.centre = count(tally.centre, 1);
}

/** Whether the line counts frames, and not deeds or damage. */
export function countsTime(line: ScoreLine): boolean {
  return line === "engagement" || line === "centre";
}

function inHundredths(total: number, line: ScoreLine): number {
  if (line === "damage") return divide(total * PERCENT, HEALTH_SCALE);
  return PERCENT * (countsTime(line) ? divide(total, FRAMES_PER_SECOND) : total);
}

/** A line's count in hundredths of what its weight is given for: a deed, a point or a whole second. */
export function hundredthsOf(tally: Readonly<Tally>, line: ScoreLine): number {
  return inHundredths(tally[line], line);
}

export function pointsFor({ rules, cells }: Match, { side }: Fighter, line: ScoreLine): number {
  // By index, and never 0 times a penalty: a look-up by name and a -0 would each allocate.
  const index = SCORE_LINES.indexOf(line);
  const hundredths = inHundredths(cells[tallyStart(side) + index], line);
  return hundredths === 0 ? 0 : hundredths * rules.weights[index];
}

export function scoreOf(match: Match, fighter: Fighter): number {
  let score = 0;
  for (let line = 0; line < SCORE_LINES.length; line++) score += pointsFor(match, fighter, SCORE_LINES[line]);
  return score;
}

/** From `-LEAD_SCALE` to `LEAD_SCALE`, positive when this fighter is ahead. It decides nothing. */
export function leadOf(match: Match, fighter: Fighter): number {
  const own = scoreOf(match, fighter);
  const other = scoreOf(match, fighter.opponent);
  const base = Math.max(own, other, LEAST_LEAD_BASE);
  return divide(clamp(own - other, -base, base) * LEAD_SCALE, base);
}
