// Scripted ways to play, which must all lose to a player who thinks.

import { MOVE_NAMES, type MoveName } from "../../content/schemas/move.ts";
import {
  Action,
  ALL_BUTTONS,
  Button,
  type Buttons,
  buttonsFor,
  Contact,
  canCancelInto,
  canUse,
  DISTANCE_SCALE,
  type Fighter,
  framesUntilFree,
  isAttacking,
  isDown,
  isLimbExposed,
  isSafeFrom,
  type Match,
  type Move,
  MoveId,
  moveOf,
  PERCENT,
  Phase,
  projectileOf,
  recoveryFrame,
  type Side,
  startupOf,
  threatRangeOf,
} from "../../engine/index.ts";
import { createDice, type Dice } from "../../play/cpu/dice.ts";
import { settledDistance } from "../../play/cpu/evaluation.ts";
import { footworkButtons } from "../../play/cpu/options.ts";
import { createLatePlayer } from "../../play/cpu/perception.ts";
import type { Controller } from "../../play/driver.ts";

export const PLAN_LATE_FRAMES = 16;
export const FOOTWORK = ["stand", "walkForward", "walkBack", "guard"] as const;
type Footwork = (typeof FOOTWORK)[number];

/** A script that can hover, poke, punish, confirm and mix. Distances are in hundredths of a unit. */
export interface AttackPlan {
  /** The poke, and how far outside its range it is thrown. */
  readonly move: MoveName;
  readonly slack: number;
  /** How far outside the poke's range it keeps, poking only what comes in. Null to do `outOfRange` instead. */
  readonly hover: number | null;
  readonly outOfRange: Footwork;
  /** What it does while it rests, and the longest rest after an attack. Each is drawn by chance. */
  readonly resting: Footwork;
  readonly restFrames: number;
  /** Another attack, which it goes in to throw this often in the poke's place. */
  readonly mix: MoveName;
  readonly mixPercent: number;
  /** Whether it guards what it sees coming, techs, and hits whatever is certain to be open. */
  readonly punishes: boolean;
  readonly mindsStamina: boolean;
  /** Whether it confirms a hit into its cancels, and punishes with the special and the super too. */
  readonly usesExtras: boolean;
}

export const ONE_NOTE_PLANS = ["guard", "light", "heavy", "grab", "parry", "retreat", "mash"] as const;
export type OneNotePlan = (typeof ONE_NOTE_PLANS)[number];

/** A newcomer changes buttons about eight times a second. */
const MASH_FRAMES = { least: 4, most: 11 };
const MASHED_ATTACKS = [Button.light, Button.light, Button.heavy, Button.heavy, Button.grab];
const HUNDREDTH = DISTANCE_SCALE / PERCENT;
/** It stands still within this much of where it hovers. */
const HOVER_SLACK = 8 * HUNDREDTH;

/** The most damaging move that lands before the opponent can do anything about it. */
export function certainBlow(now: Match, me: Fighter, moves: readonly Move[]): Move | undefined {
  const { opponent } = me;
  const openFrames = opponent.action === Action.blockstun ? 0 : framesUntilFree(opponent);
  if (openFrames === 0) return undefined;
  const limb = moveOf(opponent).reach - 2 * now.rules.space.halfBody;
  return moves.find((move) => {
    const startup = startupOf(now, me, move);
    const extra = move.button !== Button.grab && isLimbExposed(now, opponent, startup + 1) ? limb : 0;
    const reaches = settledDistance(now) <= move.reach + move.lunge + extra;
    return startup < openFrames && reaches && !isSafeFrom(opponent, move) && canUse(now, me, move);
  });
}

function isThreatening(opponent: Fighter): boolean {
  const isSwinging =
    isAttacking(opponent) && opponent.contact === Contact.none && recoveryFrame(opponent) < -1;
  return isSwinging || projectileOf(opponent) !== undefined;
}

export function createAttackPlayer(plan: AttackPlan, side: Side, seed: number): Controller {
  const dice = createDice(`plan ${side} ${seed}`);
  const reactions = { quickestFrames: PLAN_LATE_FRAMES, slowestFrames: PLAN_LATE_FRAMES };
  return createLatePlayer(side, reactions, dice, ({ now }) => {
    const me = now.fighters[side];
    const { moves, attacks } = me.config;
    const [poke, mix] = [plan.move, plan.mix].map((name) => moves[MOVE_NAMES.indexOf(name)]);
    const punishers = attacks
      .filter(
        ({ button, counterStance }) =>
          counterStance === null && (plan.usesExtras || button !== Button.special),
      )
      .toSorted((first, second) => second.damage - first.damage);
    const walk = (footwork: Footwork): Buttons => footworkButtons(Action[footwork], side);
    let restFrames = 0;
    let isMixing = false;

    function confirm(): Buttons | undefined {
      if (me.action !== Action.attack || me.held & ~Button.guard) return undefined;
      const cancels = punishers.filter((move) => canCancelInto(now, me, move, 1));
      const certain = certainBlow(now, me, cancels);
      if (certain) return buttonsFor(certain, side);
      // A second Light costs nothing to press before the first is seen to hit.
      const isBlind = me.move === MoveId.light && me.cancels === 0 && recoveryFrame(me) === 0;
      return isBlind ? Button.light : undefined;
    }

    function space(): Buttons {
      const move = isMixing && canUse(now, me, mix) ? mix : poke;
      const outside = settledDistance(now) - threatRangeOf(move);
      const isFit = canUse(now, me, move) && (!plan.mindsStamina || me.stamina > move.stamina);
      // Whoever walks in will be that much nearer when the blow comes out.
      const isComing = plan.hover !== null && me.opponent.action === Action.walkForward;
      const lead = isComing ? move.startup * me.opponent.config.walkForward : 0;
      if (isFit && !isDown(me.opponent) && outside - lead <= (move === poke ? plan.slack * HUNDREDTH : 0)) {
        restFrames = dice.between(0, plan.restFrames);
        isMixing = dice.chance(plan.mixPercent);
        return buttonsFor(move, side);
      }
      if (move !== poke) return walk("walkForward");
      if (plan.hover === null) return walk(plan.outOfRange);
      const off = outside - plan.hover * HUNDREDTH;
      return walk(Math.abs(off) <= HOVER_SLACK ? plan.resting : off > 0 ? "walkForward" : "walkBack");
    }

    function choose(): Buttons {
      if (now.flow.phase !== Phase.fight) return 0;
      if (plan.punishes && me.techFrames > 0) return me.held & Button.grab ? 0 : Button.grab;
      if (now.flow.hitstop > 0 || framesUntilFree(me) > 0)
        return (plan.usesExtras ? confirm() : undefined) ?? walk(plan.punishes ? "guard" : plan.resting);
      if (plan.punishes) {
        const certain = certainBlow(now, me, punishers);
        if (certain) return buttonsFor(certain, side);
        if (isThreatening(me.opponent)) return Button.guard;
      }
      return restFrames-- > 0 ? walk(plan.resting) : space();
    }
    return { choose, notice: () => {}, startOver: () => {} };
  });
}

/** Walks in, and throws Lights. */
const PLAINEST_PLAN: AttackPlan = {
  move: "light",
  slack: 0,
  hover: null,
  outOfRange: "walkForward",
  resting: "stand",
  restFrames: 0,
  mix: "grab",
  mixPercent: 0,
  punishes: false,
  mindsStamina: true,
  usesExtras: false,
};

/** Hovers outside its Light's reach, pokes what walks in, and punishes what is certain. */
export const HOVERING_PLAN: AttackPlan = { ...PLAINEST_PLAN, hover: 30, punishes: true, usesExtras: true };

/** Mostly attacks, mostly leaning in, and now and then any buttons at all. */
function createMasher(side: Side, dice: Dice): Controller {
  let buttons = 0;
  let framesLeft = 0;
  return () => {
    if (framesLeft-- > 0) return buttons;
    framesLeft = dice.between(MASH_FRAMES.least, MASH_FRAMES.most);
    const lean = footworkButtons(dice.chance(60) ? Action.walkForward : Action.stand, side);
    if (dice.chance(25)) buttons = dice.below(ALL_BUTTONS + 1);
    else buttons = lean | (dice.chance(50) ? dice.pick(MASHED_ATTACKS) : 0);
    return buttons;
  };
}

export function createOneNotePlayer(plan: OneNotePlan, side: Side, seed: number): Controller {
  if (plan === "guard") return () => Button.guard;
  if (plan === "retreat") return () => footworkButtons(Action.walkBack, side);
  if (plan === "parry") return ({ flow }) => (flow.frame % 2 === 0 ? Button.parry : 0);
  if (plan === "mash") return createMasher(side, createDice(`mash ${side} ${seed}`));
  return createAttackPlayer({ ...PLAINEST_PLAN, move: plan }, side, seed);
}
