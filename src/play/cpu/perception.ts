// A CPU lives with lag as a rollback peer does. It is shown the match late, and imagines the present by
// playing its own presses since then on top, with the opponent carrying on as last seen. When a newly
// seen frame is not the one it imagined, it imagines again from there.

import {
  Action,
  Button,
  type Buttons,
  backButton,
  copyOf,
  createSnapshot,
  type Fighter,
  forwardButton,
  HELD_BUTTONS,
  hideButtons,
  load,
  type Match,
  moveOf,
  otherSide,
  type Side,
  type Snapshot,
  save,
  step,
} from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import type { Dice } from "./dice.ts";
import type { Reactions } from "./levels.ts";

/** More than the slowest reaction. */
const REMEMBERED_FRAMES = 64;
const ATTENTION_SPAN_FRAMES = 32;

export interface Perception {
  readonly side: Side;
  /** The newest frame that has reached the player. */
  readonly seen: Match;
  /** What the player takes the present to be. */
  readonly now: Match;
  /** By frame: what really was, on its way to being seen. */
  readonly inSight: readonly Snapshot[];
  /** By frame: what was imagined, and what the player pressed. */
  readonly imagined: readonly Snapshot[];
  readonly pressed: Int32Array;
  lagFrames: number;
}

const slotOf = (frame: number): number => frame % REMEMBERED_FRAMES;

function createPerception(match: Match, side: Side): Perception {
  return {
    side,
    seen: copyOf(match),
    now: copyOf(match),
    inSight: Array.from({ length: REMEMBERED_FRAMES }, createSnapshot),
    imagined: Array.from({ length: REMEMBERED_FRAMES }, createSnapshot),
    pressed: new Int32Array(REMEMBERED_FRAMES),
    lagFrames: 0,
  };
}

function see({ seen, side }: Perception, snapshot: Snapshot): void {
  load(seen, snapshot);
  hideButtons(seen.fighters[otherSide(side)]);
}

/** Starts from the match as it stands, as a player does who looks at a paused screen. */
function lookAfresh(perception: Perception, match: Match, { slowestFrames }: Reactions): void {
  see(perception, match.cells);
  load(perception.now, perception.seen.cells);
  perception.lagFrames = slowestFrames;
}

export function isCharging(fighter: Fighter): boolean {
  const release = moveOf(fighter).charge?.release ?? Infinity;
  return (
    fighter.action === Action.attack && fighter.charge > 0 && fighter.startup - fighter.actionFrame > release
  );
}

/** Walkers walk on, a charge is held, and anyone else who is busy is expected to guard as soon as they can. */
function carryingOn(fighter: Fighter): Buttons {
  const { action, side } = fighter;
  if (isCharging(fighter)) return moveOf(fighter).button;
  if (action === Action.walkForward) return forwardButton(side);
  if (action === Action.walkBack) return backButton(side);
  return action === Action.stand ? 0 : Button.guard;
}

function imagineUpTo({ seen, now, side, pressed, imagined }: Perception, frame: number): void {
  const opponent = now.fighters[otherSide(side)];
  const lastSeen = carryingOn(seen.fighters[otherSide(side)]);
  for (let next = now.flow.frame; next < frame; next++) {
    const theirs = lastSeen & ~HELD_BUTTONS ? carryingOn(opponent) : lastSeen;
    const mine = pressed[slotOf(next)];
    if (side === 0) step(now, mine, theirs);
    else step(now, theirs, mine);
    hideButtons(opponent);
    save(now, imagined[slotOf(next + 1)]);
  }
}

function areEqual(first: Snapshot, second: Snapshot): boolean {
  for (let cell = 0; cell < first.length; cell++) if (first[cell] !== second[cell]) return false;
  return true;
}

/** Takes in the frame after the last one, and calls `onSeen` for each older frame that now sinks in. */
function perceive(
  perception: Perception,
  match: Match,
  reactions: Reactions,
  dice: Dice,
  onSeen: () => void,
): void {
  const { seen, now, inSight, imagined } = perception;
  const { frame } = match.flow;
  save(match, inSight[slotOf(frame)]);
  if (frame % ATTENTION_SPAN_FRAMES === 0) {
    perception.lagFrames = dice.between(reactions.quickestFrames, reactions.slowestFrames);
  }

  const lastSeen = seen.flow.frame;
  const newest = frame - perception.lagFrames;
  for (let next = lastSeen + 1; next <= newest; next++) {
    see(perception, inSight[slotOf(next)]);
    onSeen();
  }
  if (newest > lastSeen && !areEqual(seen.cells, imagined[slotOf(newest)])) load(now, seen.cells);
  imagineUpTo(perception, frame);
}

function rememberPress({ now, pressed }: Perception, buttons: Buttons): void {
  pressed[slotOf(now.flow.frame)] = buttons;
}

/** The deciding half of a player. It is given a perception and never the match, so it cannot cheat. */
export interface Thinker {
  /** One more frame has been seen. */
  notice(): void;
  /** The match jumped to another moment, so whatever was under way is void. */
  startOver(): void;
  choose(): Buttons;
}

/** A controller that sees late, and copes with a match that is rewound, reset or replaced under it. */
export function createLatePlayer(
  side: Side,
  reactions: Reactions,
  dice: Dice,
  createThinker: (perception: Perception) => Thinker,
): Controller {
  let player: { match: Match; perception: Perception; thinker: Thinker } | undefined;
  let lastFrame = 0;
  let buttons = 0;

  return (match) => {
    const { frame } = match.flow;
    if (player?.match !== match) {
      const perception = createPerception(match, side);
      lookAfresh(perception, match, reactions);
      player = { match, perception, thinker: createThinker(perception) };
    } else if (frame === lastFrame + 1) {
      perceive(player.perception, match, reactions, dice, player.thinker.notice);
    } else if (frame === lastFrame) {
      return buttons;
    } else {
      lookAfresh(player.perception, match, reactions);
      player.thinker.startOver();
    }
    lastFrame = frame;
    buttons = player.thinker.choose();
    rememberPress(player.perception, buttons);
    return buttons;
  };
}
