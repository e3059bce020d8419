import {
  AttackKind,
  Button,
  DISTANCE_SCALE,
  type FighterConfig,
  type Move,
  MoveId,
} from "../../../../engine/index.ts";
import { SEIZE } from "../poses/grabs.ts";
import {
  BEAK,
  CRANE_KICK,
  FLYING_KICK,
  HAMMER,
  LUNGE_PUNCH,
  OVERHEAD_CHOP,
  ROUNDHOUSE,
  SHOULDER,
} from "../poses/heavies.ts";
import { FLICK, JAB, PALM, SPEAR_HAND } from "../poses/lights.ts";
import { BEAR_HUG, BODY_HOOK, CROSS, HAYMAKER } from "../poses/specials.ts";
import type { AttackAnimation } from "./pose.ts";

/** A way of standing and striking. */
export type Archetype = "even" | "quick" | "long" | "grappler" | "thrower" | "mantis";

const ARCHETYPE_OF_LIGHT: ReadonlyMap<string, Archetype> = new Map([
  ["jab", "even"],
  ["flick", "quick"],
  ["spearHand", "long"],
  ["palm", "grappler"],
  ["peck", "thrower"],
  ["knifeHand", "mantis"],
]);

/** How far above the baseline a speed or reach must be to set a fighter's archetype. */
const STANDS_OUT = 1.04;

/** The plain Light's poses say how a fighter stands. Without any, what they are best at does. */
export function archetypeOf({ walkForward, moves }: FighterConfig): Archetype {
  const named = ARCHETYPE_OF_LIGHT.get(moves[MoveId.light].pose);
  if (named) return named;
  const speed = walkForward / (0.05 * DISTANCE_SCALE);
  const reach = moves[MoveId.heavy].reach / (2.1 * DISTANCE_SCALE);
  const grip = moves[MoveId.grab].reach / (1.1 * DISTANCE_SCALE);
  const best = Math.max(speed, reach, grip);
  if (best < STANDS_OUT) return "even";
  return best === speed ? "quick" : best === reach ? "long" : "grappler";
}

/** By `AttackKind`, and then forward + Heavy. */
const ATTACKS: Readonly<Record<Archetype, readonly AttackAnimation[]>> = {
  even: [JAB, LUNGE_PUNCH, SEIZE, OVERHEAD_CHOP],
  quick: [FLICK, ROUNDHOUSE, SEIZE, FLYING_KICK],
  long: [SPEAR_HAND, CRANE_KICK, SEIZE, BEAK],
  grappler: [PALM, HAMMER, SEIZE, SHOULDER],
  thrower: [FLICK, ROUNDHOUSE, SEIZE, FLYING_KICK],
  mantis: [SPEAR_HAND, OVERHEAD_CHOP, SEIZE, BEAK],
};

/** By the attack that the special is based on. */
const SPECIALS: readonly AttackAnimation[] = [BODY_HOOK, HAYMAKER, BEAR_HUG];

export function attackAnimationOf(config: FighterConfig, move: Move): AttackAnimation {
  const isForwardHeavy = move.base === AttackKind.heavy && move.lean > 0;
  if (move.button !== Button.special) return ATTACKS[archetypeOf(config)][isForwardHeavy ? 3 : move.base];
  return move.counterStance && move.base !== AttackKind.grab ? CROSS : SPECIALS[move.base];
}
