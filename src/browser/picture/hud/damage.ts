// What was lost lately is read back from the journal, so that nothing has to be remembered.

import {
  HealthState,
  HURTING_EVENTS,
  healthStateOf,
  isReads,
  type MatchEvent,
  type Side,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { easeInOut, progress } from "../curves.ts";
import { ageOf, recentEvents } from "../timing.ts";

const TRAIL_HOLD_FRAMES = 40;
const TRAIL_DRAIN_FRAMES = 24;
/** Longer than any combo under the built-in rules. */
const LOOK_BACK_FRAMES = 240;

function blowsTo(scene: Scene, side: Side, frames: number): Readonly<MatchEvent>[] {
  return recentEvents(scene, frames).filter(
    (event) => HURTING_EVENTS.includes(event.type) && event.side !== side,
  );
}

/** A knockout reports all of its damage, though it took only what the judges counted. Not so in Reads. */
function overkillOn(scene: Scene, side: Side): number {
  const { health, opponent } = scene.match.fighters[side];
  if (health > 0 || isReads(scene.match)) return 0;
  const reported = blowsTo(scene, side, scene.match.flow.frame).reduce((sum, { amount }) => sum + amount, 0);
  return Math.max(0, reported - opponent.tally.damage);
}

/** The share of the health bar that its trail reaches to. It holds while blows keep coming, and then drains. */
export function readTrail(scene: Scene, side: Side): number {
  const { health } = scene.match.fighters[side];
  const blows = blowsTo(scene, side, LOOK_BACK_FRAMES);
  let lost = 0;
  let laterAge = 0;
  let left = 1;
  for (const blow of blows.toReversed()) {
    const age = ageOf(scene, blow);
    const calmFrames = age - laterAge;
    left *= 1 - easeInOut(progress(calmFrames, TRAIL_HOLD_FRAMES, TRAIL_HOLD_FRAMES + TRAIL_DRAIN_FRAMES));
    lost += (blow.amount - (blow === blows.at(-1) ? overkillOn(scene, side) : 0)) * left;
    laterAge = age;
  }
  return Math.min(1, (health + lost) / scene.match.fighters[side].config.fullHealth);
}

/** Rises from 0 to 1 over the `frames` after this fighter became Broken. */
export function dangerOf(scene: Scene, side: Side, frames: number): number {
  const { match } = scene;
  const fighter = match.fighters[side];
  if (healthStateOf(match, fighter) !== HealthState.broken) return 0;
  let health = fighter.health;
  for (const blow of blowsTo(scene, side, frames).toReversed()) {
    health += blow.amount;
    if (health > fighter.config.healthAt[HealthState.broken]) return ageOf(scene, blow) / frames;
  }
  return 1;
}
