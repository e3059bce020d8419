import { MOVE_NAMES, type MoveName } from "../../content/schemas/move.ts";
import {
  Action,
  AttackKind,
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  canUse,
  type Fighter,
  forwardButton,
  framesUntilFree,
  inStartup,
  isAttacking,
  isFree,
  moveOf,
  recoveryFrame,
} from "../../engine/index.ts";
import { createDice, type Dice } from "../cpu/dice.ts";
import { createCpu } from "../cpu/index.ts";
import { type Controller, guarding, idle } from "../driver.ts";
import type { TrainingOptions } from "./options.ts";

/** How long the guard stays up after a stun. */
const WARY_FRAMES = 40;
/** A parry pressed this long before a strike catches it, even with the narrowest window. */
const PARRY_LEAD_FRAMES = 4;
const ATTACK_EVERY_FRAMES = 90;
const REST_BETWEEN_PLAYBACKS_FRAMES = 30;

function guardAfterHit(): Controller {
  let stunnedAt = Number.NEGATIVE_INFINITY;
  return ({ flow: { frame }, fighters }) => {
    if (fighters[1].action >= Action.blockstun) stunnedAt = frame;
    return frame >= stunnedAt && frame - stunnedAt < WARY_FRAMES ? Button.guard : 0;
  };
}

/** Tosses a coin for each of the player's attacks. */
function atRandom(dice: Dice, controller: Controller): Controller {
  let lastActionFrame = Number.POSITIVE_INFINITY;
  let isOn = false;
  return (match) => {
    const player = match.fighters[0];
    if (isAttacking(player) && player.actionFrame < lastActionFrame) isOn = dice.chance(50);
    lastActionFrame = isAttacking(player) ? player.actionFrame : Number.POSITIVE_INFINITY;
    return isOn ? controller(match) : 0;
  };
}

const guardAttack: Controller = ({ fighters: [player] }) =>
  isAttacking(player) && recoveryFrame(player) < 0 ? Button.guard : 0;

const techGrab: Controller = ({ fighters }) => (fighters[1].techFrames > 0 ? Button.grab : 0);

function isAboutToStrike(player: Fighter, withinFrames: number): boolean {
  const isStriking = player.action === Action.attack && moveOf(player).base !== AttackKind.grab;
  return isStriking && inStartup(player) && player.startup - player.actionFrame <= withinFrames;
}

function playBack({ recordings, slot, shuffles }: TrainingOptions, dice: Dice): Controller {
  const offered = (shuffles ? recordings : [recordings[slot]]).filter(({ length }) => length > 0);
  if (offered.length === 0) return idle;
  let recording: readonly Buttons[] = [];
  let startFrame = Number.POSITIVE_INFINITY;
  return ({ flow: { frame } }) => {
    if (frame < startFrame || frame >= startFrame + recording.length + REST_BETWEEN_PLAYBACKS_FRAMES) {
      recording = dice.pick(offered);
      startFrame = frame;
    }
    return recording[frame - startFrame] ?? 0;
  };
}

function wakeBy(way: NonNullable<TrainingOptions["wakeUp"]>, dice: Dice): Controller {
  const ways = {
    rise: [forwardButton(1)],
    roll: [backButton(1)],
    atRandom: [0, forwardButton(1), backButton(1)],
  };
  let held: Buttons | undefined;
  return ({ fighters: [, self] }) => {
    held = self.action === Action.knockdown ? (held ?? dice.pick(ways[way])) : undefined;
    return held ?? 0;
  };
}

/** Gives the move's buttons on the frames when it should be pressed. */
function attackWith(name: MoveName, isReply: boolean, delayFrames: number): Controller {
  return (match) => {
    const self = match.fighters[1];
    const move = self.config.moves[MOVE_NAMES.indexOf(name)];
    const isDue = isReply
      ? self.action >= Action.blockstun && framesUntilFree(self) <= delayFrames
      : isFree(self) && match.flow.frame % ATTACK_EVERY_FRAMES === ATTACK_EVERY_FRAMES - 1;
    return isDue && canUse(match, self, move) ? buttonsFor(move, 1) : 0;
  };
}

/** Plays side 1. `delayFrames` is how late its buttons will take effect. */
export function createDummy(options: TrainingOptions, seed: number, delayFrames: number): Controller {
  if (options.behaviour === "cpu") return createCpu(options.cpuLevel, 1, seed);
  const dice = createDice(`dummy ${seed}`);
  const behaviours: Record<typeof options.behaviour, Controller> = {
    stand: idle,
    guard: guarding,
    guardAfterHit: guardAfterHit(),
    guardAtRandom: atRandom(dice, guardAttack),
    parry: ({ fighters }) =>
      isAboutToStrike(fighters[0], PARRY_LEAD_FRAMES + delayFrames) ? Button.parry : 0,
    playback: playBack(options, dice),
  };
  const behave = behaviours[options.behaviour];
  const tech = { never: idle, always: techGrab, atRandom: atRandom(dice, techGrab) }[options.tech];
  const wake = options.wakeUp ? wakeBy(options.wakeUp, dice) : idle;
  const attack = options.attack ? attackWith(options.attack, options.isReply ?? false, delayFrames) : idle;
  return (match) => {
    const others = behave(match) | tech(match) | wake(match);
    return attack(match) || others;
  };
}
