import {
  AttackKind,
  Button,
  DISTANCE_SCALE,
  type FighterConfig,
  type Move,
  MoveId,
} from "../../../../engine/index.ts";
import { HERON } from "../attacks/heron.ts";
import type { AttackAnimation, Blow, Missile } from "../attacks/keys.ts";
import { MAGPIE } from "../attacks/magpie.ts";
import { MANTIS } from "../attacks/mantis.ts";
import { OX } from "../attacks/ox.ts";
import { RONIN } from "../attacks/ronin.ts";
import { SWALLOW } from "../attacks/swallow.ts";

/** By the name that a move's `pose` gives. */
export const ATTACK_ANIMATIONS: ReadonlyMap<string, AttackAnimation> = new Map(
  Object.entries({ ...RONIN, ...SWALLOW, ...HERON, ...OX, ...MAGPIE, ...MANTIS }),
);

/** A way of standing and striking. */
export type Archetype = "even" | "quick" | "long" | "grappler" | "thrower" | "mantis";

/** For moves that name no poses: by `AttackKind`, and then forward + Heavy. */
const USUAL_ATTACKS: Readonly<Record<Archetype, readonly AttackAnimation[]>> = {
  even: [RONIN.jab, RONIN.lungePunch, RONIN.seize, RONIN.overheadChop],
  quick: [SWALLOW.flick, SWALLOW.roundhouse, SWALLOW.collarTrip, SWALLOW.flyingKick],
  long: [HERON.spearHand, HERON.craneKick, HERON.sleeveThrow, HERON.beak],
  grappler: [OX.palm, OX.hammer, OX.beltLift, OX.shoulder],
  thrower: [MAGPIE.peck, MAGPIE.slingLash, MAGPIE.castOff, MAGPIE.springOff],
  mantis: [MANTIS.knifeHand, MANTIS.drawnCut, MANTIS.wristLock, MANTIS.falseStep],
};
const ARCHETYPES = Object.keys(USUAL_ATTACKS) as Archetype[];

/** How far above the baseline a speed or reach must be to set a fighter's archetype. */
const STANDS_OUT = 1.04;

/** The plain Light's poses say how a fighter stands. Without any, what they are best at does. */
export function archetypeOf({ walkForward, moves }: FighterConfig): Archetype {
  const light = ATTACK_ANIMATIONS.get(moves[MoveId.light].pose);
  const named = ARCHETYPES.find((archetype) => USUAL_ATTACKS[archetype][AttackKind.light] === light);
  if (named) return named;
  const speed = walkForward / (0.05 * DISTANCE_SCALE);
  const reach = moves[MoveId.heavy].reach / (2.1 * DISTANCE_SCALE);
  const grip = moves[MoveId.grab].reach / (1.1 * DISTANCE_SCALE);
  const best = Math.max(speed, reach, grip);
  if (best < STANDS_OUT) return "even";
  return best === speed ? "quick" : best === reach ? "long" : "grappler";
}

// For other moves that name no poses, each by `AttackKind`.
const THROWN = [MAGPIE.pebble, MAGPIE.riverStone, MAGPIE.bola];
const SUPERS = [SWALLOW.hundredWings, RONIN.oneCut, OX.mountainFalls];
const SPECIALS = [SWALLOW.bodyHook, RONIN.haymaker, OX.bearHug];
const FORWARD = [RONIN.longPalm, undefined, SWALLOW.snatch];
const BACK = [HERON.ebb, RONIN.returningWave, OX.reelIn];
const SECOND_STANCE = [MANTIS.needle, MANTIS.shears, MANTIS.prey];

export function attackAnimationOf(config: FighterConfig, move: Move): AttackAnimation {
  const { base, lean } = move;
  const named = ATTACK_ANIMATIONS.get(move.pose);
  if (named) return named;
  if (move.projectile) return THROWN[base];
  if (move.isSuper) return SUPERS[base];
  if (move.button === Button.special)
    return move.counterStance && base !== AttackKind.grab ? HERON.cross : SPECIALS[base];
  if (move.inStance) return SECOND_STANCE[base];
  const usual = USUAL_ATTACKS[archetypeOf(config)];
  return lean < 0 ? BACK[base] : lean > 0 ? (FORWARD[base] ?? usual[3]) : usual[base];
}

/** The blow of one of a move's hits. The limbs take turns, and the last hit is the attack's own. */
export function blowOf(config: FighterConfig, move: Move, hit: number): Blow {
  const animation = attackAnimationOf(config, move);
  const hitsToCome = move.hits.length - 1 - Math.max(0, hit);
  if (hitsToCome === 0) return animation;
  const earlier = animation.earlier ?? [
    animation.weapon === "leadHand" ? RONIN.lungePunch : RONIN.jab,
    animation,
  ];
  return earlier[(hitsToCome - 1) % earlier.length];
}

export function missileOf(config: FighterConfig, move: Move): Missile {
  return attackAnimationOf(config, move).missile ?? THROWN[move.base].missile;
}
