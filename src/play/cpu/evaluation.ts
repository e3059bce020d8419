// What each outcome is worth, in steps of health, worked out from the fighters' data and meters.

import {
  Action,
  AttackKind,
  advantageOf,
  blockPushOf,
  Contact,
  canLandDecisiveBlow,
  canUse,
  chipOf,
  DISTANCE_SCALE,
  damageOf,
  distanceOf,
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
  moveOf,
  PERCENT,
  rangeOf,
  recoveryFrame,
  startupOf,
  walkSpeedOf,
} from "../../engine/index.ts";

export const points = (count: number): number => count * HEALTH_SCALE;

/** Ending a round is worth this on top of the health that the loser had left. */
const ROUND_WORTH = points(12);
const FULL_GUARD_WORTH = points(4);
const GUARD_BREAK_WORTH = points(14);
const KNOCKDOWN_WORTH = points(2);
/** Any clean hit also moves both fighters' momentum. */
const MOMENTUM_WORTH = points(4);
const EXHAUSTION_WORTH = points(15);
/** A special or a super that is thrown now cannot be thrown at a better moment. */
const KEPT_SHARE = 0.3;
/** From here in, the ground behind a fighter matters ever more steeply. */
const SAFE_GROUND = 4 * DISTANCE_SCALE;
const LAST_GROUND_WORTH = { open: points(13), walled: points(4) };

/** The ground behind a fighter once their slide ends, less a plank that is about to fall. */
export function footingOf(match: Match, fighter: Fighter): number {
  const doomed = framesUntilPlankFall(match) >= 0 ? match.stage.plankWidth : 0;
  return groundBehind(match, fighter) - fighter.slide - doomed;
}

export function perilOf({ stage }: Match, footing: number): number {
  const lacking = Math.max(0, 1 - Math.max(0, footing) / SAFE_GROUND);
  return lacking * lacking * (stage.walls ? LAST_GROUND_WORTH.walled : LAST_GROUND_WORTH.open);
}

/** Stamina is cheap while there is plenty. */
function staminaCost({ rules }: Match, { stamina }: Fighter, amount: number): number {
  if (amount === 0) return 0;
  const left = stamina - amount;
  return left <= 0 ? EXHAUSTION_WORTH : (amount * (left * 3 < rules.stamina.max ? 24 : 6)) / METER_SCALE;
}

/** One fighter's attack as things stand. */
export interface RatedAttack {
  readonly move: Move;
  readonly isGrab: boolean;
  readonly startup: number;
  /** What it costs, whatever comes of it. */
  readonly price: number;
  readonly damage: number;
  /** A plain hit and a plain block, before anything that follows them. */
  readonly onHit: number;
  readonly onBlock: number;
  readonly endsRound: boolean;
  readonly guardFill: number;
  /** The frames that the attacker is ahead by, and the ground that opens, after each. */
  readonly hitAdvantage: number;
  readonly blockAdvantage: number;
  readonly hitPush: number;
  readonly blockPush: number;
  /** The cancel that is sure to follow a hit. */
  readonly followUp: Move | undefined;
}

/** One fighter, sized up. Frames count from the one about to be played. */
export interface Rating {
  readonly fighter: Fighter;
  /** By `MoveId`. */
  readonly attacks: readonly RatedAttack[];
  readonly usable: readonly RatedAttack[];
  readonly quickestStartup: number;
  readonly walkSpeed: number;
  /** Until this frame they can do nothing new, and until that one a limb of theirs hangs out. */
  readonly freeAt: number;
  readonly limbOutUntil: number;
}

export function followUpOf({ config }: Fighter, move: Move): Move | undefined {
  for (const { moves, after } of move.cancels) {
    const id = after ? undefined : moves.find((id) => config.moves[id].startup < move.recovery + move.onHit);
    if (id !== undefined) return config.moves[id];
  }
  return undefined;
}

function rateAttack(match: Match, attacker: Fighter, move: Move, footing: number): RatedAttack {
  const { guard } = match.rules;
  const victim = attacker.opponent;
  const isLastChance = move.isSuper && attacker.lastChance > 0;
  const bonusPercent = (isLastChance ? match.rules.supers?.lastChancePercent : undefined) ?? PERCENT;
  const damage = (damageOf(match, attacker, move, false) * bonusPercent) / PERCENT;
  const knockback = knockbackOf(match, attacker, move);
  const blockPush = blockPushOf(match, attacker, move);
  const hitPush = move.pull > 0 ? -move.pull : Math.min(knockback, Math.max(0, footing));
  const groundWorth = (push: number): number => perilOf(match, footing - push) - perilOf(match, footing);

  const isDecisiveOnOffer = canLandDecisiveBlow(match, attacker);
  const endsRound =
    match.flow.suddenDeath === 1 ||
    damage >= victim.health ||
    (isDecisiveOnOffer && move.base !== AttackKind.light) ||
    (move.ringsOut && !match.stage.walls && knockback > footing);
  const extras =
    MOMENTUM_WORTH +
    groundWorth(hitPush) +
    staminaCost(match, victim, move.staminaDrain) +
    (move.knockdownFrames > 0 ? KNOCKDOWN_WORTH : 0);
  const guardFill = guardFillOf(match, attacker, move);
  const isKept = move.isSuper || move.cooldownFrames > 0;
  return {
    move,
    isGrab: move.base === AttackKind.grab,
    startup: startupOf(match, attacker, move),
    price: staminaCost(match, attacker, move.stamina) + (isKept ? damage * KEPT_SHARE : 0),
    damage,
    // With the Decisive Blow on offer, it does not settle for chipping away with Lights.
    onHit: endsRound ? victim.health + ROUND_WORTH : isDecisiveOnOffer ? damage / 2 : damage + extras,
    onBlock:
      Math.min(chipOf(match, attacker, move), mostChipOn(victim)) +
      groundWorth(blockPush) +
      (guardFill * FULL_GUARD_WORTH) / guard.limit,
    endsRound,
    guardFill,
    hitAdvantage: move.knockdownFrames > 0 ? 0 : advantageOf(match, attacker, move.onHit),
    blockAdvantage: advantageOf(match, attacker, move.onBlock),
    hitPush: hitPush + move.retreat,
    blockPush: Math.min(blockPush, Math.max(0, footing)) + move.retreat,
    followUp: isDecisiveOnOffer ? undefined : followUpOf(attacker, move),
  };
}

/** What a block that fills `percent` of the usual guard is worth on top, if it breaks the guard. */
export function guardBreakWorth(
  match: Match,
  defender: Fighter,
  attack: RatedAttack,
  percent: number,
): number {
  const isBroken = defender.guard + (attack.guardFill * percent) / PERCENT >= match.rules.guard.limit;
  return isBroken ? GUARD_BREAK_WORTH : 0;
}

function rate(match: Match, fighter: Fighter, isAllowed: (move: Move) => boolean): Rating {
  const footing = footingOf(match, fighter.opponent);
  const attacks: RatedAttack[] = [];
  const usable: RatedAttack[] = [];
  let quickestStartup = Infinity;
  for (const move of fighter.config.attacks) {
    const attack = rateAttack(match, fighter, move, footing);
    attacks[move.id] = attack;
    if (!canUse(match, fighter, move) || !isAllowed(move)) continue;
    usable.push(attack);
    quickestStartup = Math.min(quickestStartup, attack.startup);
  }
  const limbFrames = limbOutFrames(match, moveOf(fighter), fighter.contact) - recoveryFrame(fighter) - 1;
  return {
    fighter,
    attacks,
    usable,
    quickestStartup,
    walkSpeed: Math.max(1, walkSpeedOf(match, fighter, 1)),
    freeAt: framesUntilFree(fighter),
    limbOutUntil: fighter.action === Action.attack ? limbFrames : 0,
  };
}

/** The ground that a fighter's knockback, Step or retreating strike has still to take them back. */
function groundToGive(match: Match, fighter: Fighter): number {
  const { action, actionFrames, config, slide } = fighter;
  const left = framesUntilFree(fighter);
  let dash = 0;
  if (action === Action.step) dash = (-config.step.distance * left * left) / (actionFrames * actionFrames);
  if (action === Action.backdash && recoveryFrame(fighter) >= -1)
    dash = (config.backdash.distance * left * left) / (actionFrames * actionFrames);
  if (action === Action.attack && (recoveryFrame(fighter) >= -1 || fighter.contact !== Contact.none)) {
    const { retreat, recovery } = moveOf(fighter);
    dash = retreat === 0 ? 0 : retreat * Math.min(1, (left * left) / (recovery * recovery));
  }
  return Math.min(slide + dash, Math.max(0, groundBehind(match, fighter)));
}

/** The distance between the two once what carries them has run out. */
export function settledDistance(match: Match): number {
  const opening = groundToGive(match, match.fighters[0]) + groundToGive(match, match.fighters[1]);
  return Math.max(2 * match.rules.space.halfBody, distanceOf(match) + opening);
}

/** The imagined present, sized up for one choice. */
export interface Assessment {
  readonly match: Match;
  readonly distance: number;
  readonly mine: Rating;
  readonly theirs: Rating;
  /** How long it takes to see something and act on it. It credits the opponent with the same. */
  readonly reactionFrames: number;
}

export const anyMove = (): boolean => true;

export function assess(
  match: Match,
  me: Fighter,
  reactionFrames: number,
  isAllowed: (move: Move) => boolean,
): Assessment {
  const [mine, theirs] = [rate(match, me, isAllowed), rate(match, me.opponent, anyMove)];
  return { match, distance: settledDistance(match), mine, theirs, reactionFrames };
}

/** A fighter's Heavy range is the edge of the ground that they threaten at no notice. */
export function heavyRangeOf({ config }: Fighter): number {
  return rangeOf(config.moves[MoveId.heavy]);
}
