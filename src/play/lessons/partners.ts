import { Button, type Buttons, Contact, isAttacking, type Match } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";

const BEAT_FRAMES = 36;
const BEATS = 3;
const SWING_FRAME = BEATS * BEAT_FRAMES;

/** 3, 2, 1, and then 0 from the partner's attack on. */
export function beatOf({ flow }: Match): number {
  return Math.max(0, BEATS - Math.floor(flow.frame / BEAT_FRAMES));
}

/** Attacks on the count and then guards, so that only a true punish lands. */
export function swings(attack: Buttons): Controller {
  return ({ flow: { frame } }) => (frame === SWING_FRAME ? attack : frame > SWING_FRAME ? Button.guard : 0);
}

export const guards: Controller = () => Button.guard;

/** Only a true combo gets past this. */
export const guardsOnceHit: Controller = ({ fighters }) =>
  fighters[0].tally.cleanHit > 0 ? Button.guard : 0;

/** Light, Light, Heavy on the count, for as long as they hit. */
export const combos: Controller = ({ flow, fighters: [, self] }) => {
  if (flow.frame === SWING_FRAME) return Button.light;
  if (!isAttacking(self) || self.contact !== Contact.hit || self.held !== 0) return 0;
  return [Button.light, Button.heavy][self.cancels] ?? 0;
};
