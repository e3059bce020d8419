// Simple ways to play, which must all lose to a player who thinks. They see as late as the hard CPU.

import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  Action,
  ALL_BUTTONS,
  Button,
  type Buttons,
  buttonsFor,
  canCancelInto,
  DISTANCE_SCALE,
  divide,
  type Fighter,
  framesUntilFree,
  type Match,
  MoveId,
  PERCENT,
  Phase,
  Refusal,
  rangeOf,
  type Side,
  specialRefusal,
} from "../../engine/index.ts";
import { createDice, type Dice } from "../../play/cpu/dice.ts";
import { settledDistance } from "../../play/cpu/evaluation.ts";
import { SKILLS } from "../../play/cpu/levels.ts";
import { footworkButtons } from "../../play/cpu/options.ts";
import { createLatePlayer } from "../../play/cpu/perception.ts";
import type { Controller } from "../../play/driver.ts";

export type Footwork = "stand" | "walkForward" | "walkBack" | "guard";

/** One attack, thrown whenever the opponent is near enough. */
export interface AttackPlan {
  readonly move: "light" | "heavy" | "grab" | "forwardHeavy";
  /** How far outside the move's range it is thrown, in hundredths of a unit. */
  readonly slack: number;
  /** What it does while out of range, and while it rests. */
  readonly outOfRange: Footwork;
  readonly resting: Footwork;
  /** The longest rest after an attack. Each is drawn by chance, so there is no rhythm to read. */
  readonly restFrames: number;
  readonly mindsStamina: boolean;
  /** Whether it cancels Lights, and throws the special in the move's place when that is ready. */
  readonly usesExtras: boolean;
}

export const ONE_NOTE_PLANS = ["guard", "light", "heavy", "grab", "parry", "retreat", "mash"] as const;
export type OneNotePlan = (typeof ONE_NOTE_PLANS)[number];

/** A newcomer changes buttons about eight times a second. */
const MASH_FRAMES = { least: 4, most: 11 };
const MASHED_ATTACKS = [Button.light, Button.light, Button.heavy, Button.heavy, Button.grab];

function attackNow(
  { move, slack, mindsStamina, usesExtras }: AttackPlan,
  now: Match,
  me: Fighter,
): MoveId | undefined {
  const { moves } = me.config;
  const isSpecial = usesExtras && specialRefusal(me) === Refusal.none;
  const attack = moves[isSpecial ? MoveId.special : MOVE_NAMES.indexOf(move)];
  const isNear = settledDistance(now) <= rangeOf(attack) + divide(slack * DISTANCE_SCALE, PERCENT);
  const isFit = me.exhaustion === 0 && (!mindsStamina || me.stamina > attack.stamina);
  return isNear && isFit ? attack.id : undefined;
}

export function createAttackPlayer(plan: AttackPlan, side: Side, seed: number): Controller {
  const dice = createDice(`plan ${side} ${seed}`);
  return createLatePlayer(side, SKILLS.hard, dice, ({ now }) => {
    const me = now.fighters[side];
    const { moves } = me.config;
    const resting = footworkButtons(Action[plan.resting], side);
    let restFrames = 0;

    function choose(): Buttons {
      if (plan.usesExtras && !(me.held & (Button.light | Button.heavy))) {
        if (canCancelInto(now, me, moves[MoveId.light])) return Button.light;
        if (canCancelInto(now, me, moves[MoveId.heavy])) return Button.heavy;
      }
      if (now.flow.phase !== Phase.fight) return 0;
      if (now.flow.hitstop > 0 || framesUntilFree(me) > 0 || restFrames-- > 0) return resting;
      const move = attackNow(plan, now, me);
      if (move === undefined) return footworkButtons(Action[plan.outOfRange], side);
      restFrames = dice.between(0, plan.restFrames);
      return buttonsFor(moves[move], side);
    }
    return { choose, notice: () => {}, startOver: () => {} };
  });
}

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
  const only: AttackPlan = {
    move: plan,
    slack: 0,
    outOfRange: "walkForward",
    resting: "stand",
    restFrames: 0,
    mindsStamina: true,
    usesExtras: false,
  };
  return createAttackPlayer(only, side, seed);
}
