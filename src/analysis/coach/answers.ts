// What would have met a blow, found by trying other presses against what the opponent really did.

import type { ReplayPlayer } from "../../../replays/player.ts";
import {
  Action,
  AttackKind,
  Button,
  type Buttons,
  backButton,
  eventOf,
  forwardButton,
  Loss,
  load,
  type Match,
  otherSide,
  Phase,
  type Side,
} from "../../engine/index.ts";
import { framesFrom, type Hold, heldAt, middleOfWindow, REACTION_FRAMES, stepAs } from "./advice.ts";
import type { Blow, Failure } from "./exchanges.ts";

const RESPONSES = {
  guard: () => Button.guard,
  light: () => Button.light,
  grab: () => Button.grab,
  backdash: (side) => backButton(side) | Button.evade,
  walkIn: forwardButton,
} satisfies Record<string, (side: Side) => Buttons>;
export type Response = keyof typeof RESPONSES;

export interface Answer {
  readonly response: Response;
  readonly holds: readonly Hold[];
}

/** The simplest first. */
const AGAINST_STRIKES: readonly Response[] = ["guard", "backdash"];
const AGAINST_GRABS: readonly Response[] = ["light", "backdash", "grab"];
const IN_PLACE_OF: Partial<Record<Failure, readonly Response[]>> = {
  blocked: ["grab", "light", "guard"],
  parried: ["grab", "guard"],
  guardBroken: ["backdash", "light"],
  plank: ["walkIn"],
  break: ["guard"],
};

/** An answer must keep the player safe for this long after the blow that it avoids. */
const SAFE_FRAMES = 12;
const GUESS_LEAD_FRAMES = 24;

function holdsFor(response: Response, { side, frame }: Blow, at: number): Hold[] {
  const buttons = RESPONSES[response](side);
  const frames = frame + SAFE_FRAMES - at;
  if (response === "guard" || response === "walkIn") return [{ at, buttons, frames }];
  return [
    { at, buttons, frames: 1 },
    { at: at + 1, buttons: Button.guard, frames: frames - 1 },
  ];
}

function meets(player: ReplayPlayer, trial: Match, blow: Blow, response: Response, at: number): boolean {
  const { side, failure } = blow;
  const fighter = trial.fighters[side];
  const theirs = player.replay.inputs[otherSide(side)];
  const holds = holdsFor(response, blow, at);
  // An attack is only an answer if it meets something.
  let hasMet = response !== "light" && response !== "grab";
  player.seek(at);
  load(trial, player.match.cells);
  if (trial.flow.phase !== Phase.fight) return false;
  for (let frame = at; frame < blow.frame + SAFE_FRAMES && trial.flow.phase === Phase.fight; frame++) {
    stepAs(trial, side, heldAt(holds, frame), theirs[frame] ?? 0);
    const isHurt = eventOf(trial, "hit", fighter.opponent.side) || fighter.action === Action.stagger;
    if (fighter.loss !== Loss.none || (isHurt && failure !== "break")) return false;
    hasMet ||= Boolean(eventOf(trial, "hit", side) ?? eventOf(trial, "tech", side));
  }
  return hasMet && fighter.action !== Action.held;
}

function search(
  player: ReplayPlayer,
  trial: Match,
  blow: Blow,
  frames: readonly number[],
): Answer | undefined {
  const isGrab = trial.fighters[blow.side].opponent.config.moves[blow.move].base === AttackKind.grab;
  const responses = IN_PLACE_OF[blow.failure] ?? (isGrab ? AGAINST_GRABS : AGAINST_STRIKES);
  for (const response of responses) {
    const at = middleOfWindow(frames, (frame) => meets(player, trial, blow, response, frame));
    if (at !== undefined) return { response, holds: holdsFor(response, blow, at) };
  }
  return undefined;
}

/** An answer that could have been begun after seeing the blow coming. `trial` is scratch space. */
export function reactionTo(player: ReplayPlayer, trial: Match, blow: Blow): Answer | undefined {
  // The ground that a Break costs is there to be seen before it is pressed.
  if (blow.failure === "break") return guessAt(player, trial, blow);
  return search(player, trial, blow, framesFrom(blow.cue + REACTION_FRAMES, blow.frame - 1));
}

/** What would have done better this once, in place of the decision. */
export function guessAt(player: ReplayPlayer, trial: Match, blow: Blow): Answer | undefined {
  const { frame, action } = blow.decision;
  const before = framesFrom(Math.max(0, frame - GUESS_LEAD_FRAMES), frame).reverse();
  // A player who was only standing or guarding could still have chosen later.
  const after = action <= Action.guard ? framesFrom(frame, blow.frame - 1) : [];
  return search(player, trial, blow, before) ?? search(player, trial, blow, after);
}
