import {
  Button,
  type Buttons,
  Contact,
  distanceOf,
  inStartup,
  isAttacking,
  isSuperEarned,
  type Match,
  MoveId,
} from "../../engine/index.ts";
import type { Controller } from "../driver.ts";

const BEAT_FRAMES = 36;
const BEATS = 3;
export const SWING_FRAME = BEATS * BEAT_FRAMES;

/** 3, 2, 1, and then 0 from the partner's attack on. */
export function beatOf({ flow }: Match): number {
  return Math.max(0, BEATS - Math.floor(flow.frame / BEAT_FRAMES));
}

/** A drill's partner attacks on the count and then guards, so that only a true punish lands. */
export function onTheCount(attack: Buttons): { readonly partner: Controller; readonly isCounted: true } {
  return {
    partner: ({ flow: { frame } }) =>
      frame === SWING_FRAME ? attack : frame > SWING_FRAME ? Button.guard : 0,
    isCounted: true,
  };
}

/** Only a true combo gets past this. */
export const guardsOnceHit: Controller = ({ fighters }) =>
  fighters[0].tally.cleanHit > 0 ? Button.guard : 0;

/** Light, Light, Heavy on the count, for as long as they hit. */
export const combos: Controller = ({ flow, fighters: [, self] }) => {
  if (flow.frame === SWING_FRAME) return Button.light;
  if (!isAttacking(self) || self.contact !== Contact.hit || self.held !== 0) return 0;
  return [Button.light, Button.heavy][self.cancels] ?? 0;
};

const mashLight: Controller = ({ fighters: [, self] }) => (self.held & Button.light ? 0 : Button.light);

/** Sets off on the count, and strikes once a Light would reach. */
export const walksIn: Controller = (match) => {
  if (match.flow.frame < SWING_FRAME) return 0;
  return distanceOf(match) > match.fighters[1].config.moves[MoveId.light].reach
    ? Button.left
    : mashLight(match);
};

/** Guards one strike, and takes it for their turn. */
export const strikesBack: Controller = (match) =>
  match.fighters[1].tally.block > 0 ? mashLight(match) : Button.guard;

export const techs: Controller = ({ fighters: [, self] }) =>
  self.techFrames > 0 ? Button.grab : Button.guard;

const EARLY_PARRY_FRAMES = 7;

/** Parries as early as will still catch the blow. */
export const parries: Controller = ({ fighters: [learner] }) =>
  isAttacking(learner) && inStartup(learner) && learner.startup - learner.actionFrame <= EARLY_PARRY_FRAMES
    ? Button.parry
    : 0;

/** A Light on each beat after the count, until the learner's last chance has come. */
export const pokes: Controller = (match) => {
  const { frame } = match.flow;
  const isOnBeat = frame >= SWING_FRAME && frame % BEAT_FRAMES === 0;
  return isOnBeat && !isSuperEarned(match, match.fighters[0]) ? Button.light : 0;
};
