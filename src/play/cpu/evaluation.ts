// What each outcome is worth, in steps of health, worked out from the fighters' data and meters.

import {
  AttackKind,
  advantageOf,
  blockPushOf,
  Contact,
  canLandDecisiveBlow,
  chipOf,
  DISTANCE_SCALE,
  damageOf,
  distanceOf,
  divide,
  type Fighter,
  framesUntilFree,
  framesUntilPlankFall,
  groundBehind,
  guardFillOf,
  HEALTH_SCALE,
  knockbackOf,
  limbOutFrames,
  type Match,
  METER_SCALE,
  type Move,
  MoveId,
  mostChipOn,
  percentOf,
  startupOf,
} from "../../engine/index.ts";
import type { Reactions } from "./levels.ts";

const points = (count: number): number => count * HEALTH_SCALE;

/** Ending a round is worth this on top of the health that the loser had left. */
const ROUND_WORTH = points(18);
const FULL_GUARD_WORTH = points(10);
/** Each frame of advantage after a block. */
const FRAME_WORTH = 70;
const EXHAUSTION_WORTH = points(10);
/** From here in, the ground behind a fighter matters ever more steeply. */
const SAFE_GROUND = 3 * DISTANCE_SCALE;
const LAST_GROUND_WORTH = { open: points(4), walled: points(2) };
/** How much of a follow-up to count on. */
const FOLLOW_UP_PERCENT = 75;

/** The ground behind a fighter once their slide ends, less a plank that is about to fall. */
export function footingOf(match: Match, fighter: Fighter): number {
  const doomed = framesUntilPlankFall(match) >= 0 ? match.stage.plankWidth : 0;
  return groundBehind(match, fighter) - fighter.slide - doomed;
}

export function perilOf({ stage }: Match, footing: number): number {
  const lacking = Math.max(0, SAFE_GROUND - footing);
  const worth = stage.walls ? LAST_GROUND_WORTH.walled : LAST_GROUND_WORTH.open;
  return divide(divide(lacking * worth, SAFE_GROUND) * lacking, SAFE_GROUND);
}

/** Stamina is cheap while there is plenty. */
export function staminaCost({ rules }: Match, { stamina }: Fighter, amount: number): number {
  if (amount === 0) return 0;
  const left = stamina - amount;
  if (left <= 0) return EXHAUSTION_WORTH;
  return divide(amount * (left * 3 < rules.stamina.max ? 12 : 3), METER_SCALE);
}

function endsRound(match: Match, attacker: Fighter, move: Move, damage: number, footing: number): boolean {
  return (
    match.flow.suddenDeath === 1 ||
    damage >= attacker.opponent.health ||
    (move.ringsOut && !match.stage.walls && knockbackOf(match, attacker, move) > footing)
  );
}

export function hitWorth(match: Match, attacker: Fighter, move: Move): number {
  const victim = attacker.opponent;
  const damage = damageOf(match, attacker, move, false);
  const footing = footingOf(match, victim);
  // With the Decisive Blow on offer, it does not settle for chipping away with Lights.
  if (canLandDecisiveBlow(match, attacker))
    return move.base === AttackKind.light ? damage >> 1 : victim.health + ROUND_WORTH;
  if (endsRound(match, attacker, move, damage, footing)) return victim.health + ROUND_WORTH;
  const pushedTo = Math.max(0, footing - knockbackOf(match, attacker, move));
  const ground = Math.max(0, perilOf(match, pushedTo) - perilOf(match, footing));
  return damage + ground + staminaCost(match, victim, move.staminaDrain);
}

function blockWorth(match: Match, attacker: Fighter, move: Move): number {
  const { guard } = match.rules;
  const defender = attacker.opponent;
  const chip = Math.min(chipOf(match, attacker, move), mostChipOn(defender));
  const fill = guardFillOf(match, attacker, move);
  if (defender.guard + fill < guard.limit) return chip + divide(fill * FULL_GUARD_WORTH, guard.limit);
  return chip + percentOf(hitWorth(match, attacker, attacker.config.moves[MoveId.heavy]), FOLLOW_UP_PERCENT);
}

/** One fighter's attack as things stand. */
export interface RatedAttack {
  readonly move: Move;
  readonly startup: number;
  readonly frames: number;
  readonly onHit: number;
  readonly counterBonus: number;
  /** What the cancel adds to a hit from no further than `comboRange`. */
  readonly comboBonus: number;
  readonly comboRange: number;
  readonly onBlock: number;
  /** After a block: how long the attacker is open, and how much further off the defender is. */
  readonly openFrames: number;
  readonly pushback: number;
  /** How much further off a blocked limb can be struck from. */
  readonly limb: number;
}

function rateAttack(match: Match, attacker: Fighter, move: Move): RatedAttack {
  const startup = startupOf(match, attacker, move);
  const knockback = Math.min(knockbackOf(match, attacker, move), groundBehind(match, attacker.opponent));
  const isLight = move.id === MoveId.light;
  const counterDamage = damageOf(match, attacker, move, true) - damageOf(match, attacker, move, false);
  return {
    move,
    startup,
    frames: startup + move.active + move.recovery,
    onHit: hitWorth(match, attacker, move),
    // A counter Light stuns for long enough to link another blow.
    counterBonus: counterDamage + (isLight ? percentOf(move.damage, FOLLOW_UP_PERCENT) : 0),
    comboBonus: isLight && !canLandDecisiveBlow(match, attacker) ? move.damage : 0,
    comboRange: move.reach - knockback,
    onBlock: blockWorth(match, attacker, move) + move.onBlock * FRAME_WORTH,
    limb:
      limbOutFrames(match, move, Contact.stopped) < move.recovery
        ? 0
        : move.reach - 2 * match.rules.space.halfBody,
    openFrames: 0 - advantageOf(match, attacker, move.onBlock),
    pushback: Math.min(blockPushOf(match, attacker, move), groundBehind(match, attacker.opponent)),
  };
}

/** By `MoveId`. */
function rateAttacks(match: Match, fighter: Fighter): RatedAttack[] {
  const rated: RatedAttack[] = [];
  for (const move of fighter.config.attacks) rated[move.id] = rateAttack(match, fighter, move);
  return fighter.config.moves.map(({ id }) => rated[id]);
}

export function worthAt(attack: RatedAttack, gap: number): number {
  return attack.onHit + (gap <= attack.comboRange ? attack.comboBonus : 0);
}

function slideLeft(match: Match, fighter: Fighter): number {
  return Math.min(fighter.slide, Math.max(0, groundBehind(match, fighter)));
}

/** The distance between the two once their knockback has run out. */
export function settledDistance(match: Match): number {
  return distanceOf(match) + slideLeft(match, match.fighters[0]) + slideLeft(match, match.fighters[1]);
}

/** The imagined present, sized up for one choice. Frames count from the one about to be played. */
export interface Assessment {
  readonly match: Match;
  readonly me: Fighter;
  readonly distance: number;
  readonly mine: readonly RatedAttack[];
  readonly theirs: readonly RatedAttack[];
  /** Until this frame the opponent can do nothing new. */
  readonly theyAreFreeAt: number;
  /** How long it takes to see something and act on it. It credits the opponent with the same. */
  readonly reactionFrames: number;
}

export function assess(match: Match, me: Fighter, { quickestFrames, slowestFrames }: Reactions): Assessment {
  return {
    match,
    me,
    distance: settledDistance(match),
    mine: rateAttacks(match, me),
    theirs: rateAttacks(match, me.opponent),
    theyAreFreeAt: framesUntilFree(me.opponent),
    reactionFrames: ((quickestFrames + slowestFrames) >> 1) + 1,
  };
}
