import type { FighterConfig, Move } from "../../../core/config.ts";
import { DISTANCE_SCALE } from "../../../core/units.ts";
import { MoveId } from "../../../core/vocabulary.ts";
import * as techniques from "../poses/techniques.ts";

/** A way of standing and striking. */
export type School = "even" | "quick" | "long" | "grappler";

/** How far above the ordinary a figure must be to set a fighter's school. */
const MARKED = 1.04;

/** Read from what the fighter is best at, so that one from a rule file moves as their figures suggest. */
export function schoolOf({ walkForward, moves }: FighterConfig): School {
  const speed = walkForward / (0.05 * DISTANCE_SCALE);
  const reach = moves[MoveId.heavy].reach / (2.1 * DISTANCE_SCALE);
  const grip = moves[MoveId.grab].reach / (1.1 * DISTANCE_SCALE);
  const best = Math.max(speed, reach, grip);
  if (best < MARKED) return "even";
  return best === speed ? "quick" : best === reach ? "long" : "grappler";
}

type Technique = techniques.Technique;

/** By `MoveId`, without the special. */
const REPERTOIRES: Readonly<Record<School, readonly Technique[]>> = {
  even: [techniques.JAB, techniques.LUNGE_PUNCH, techniques.SEIZE, techniques.OVERHEAD_CHOP],
  quick: [techniques.FLICK, techniques.ROUNDHOUSE, techniques.SEIZE, techniques.FLYING_KICK],
  long: [techniques.SPEAR_HAND, techniques.CRANE_KICK, techniques.SEIZE, techniques.BEAK],
  grappler: [techniques.PALM, techniques.HAMMER, techniques.SEIZE, techniques.SHOULDER],
};

/** By the attack that the special is based on. */
const SPECIALS: readonly Technique[] = [techniques.BODY_HOOK, techniques.HAYMAKER, techniques.BEAR_HUG];

export function techniqueOf(config: FighterConfig, move: Move): Technique {
  if (move.id !== MoveId.special) return REPERTOIRES[schoolOf(config)][move.id];
  return config.stance && move.base !== MoveId.grab ? techniques.CROSS : SPECIALS[move.base];
}
