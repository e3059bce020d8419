// The coach's sentences for the duel. They speak to the player as "you", and of the opponent as "they".

import { describePress, moveTitle } from "../../content/move-list.ts";
import { MOVE_NAMES } from "../../content/schemas/move.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  Action,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  Loss,
  type MoveId,
  otherSide,
  type Side,
} from "../../engine/index.ts";
import type { Answer, Response } from "./answers.ts";
import type { Blow, Decision, Failure, Situation } from "./exchanges.ts";
import type { Opening, Punish } from "./openings.ts";
import type { Tendency, Words } from "./review.ts";

function nameOf({ players }: MatchSetup, side: Side, move: MoveId): string {
  return moveTitle(players[side], MOVE_NAMES[move]);
}

/** With how to press it, where its name does not say. */
export function instructionFor(setup: MatchSetup, side: Side, move: MoveId): string {
  const [name, press] = [nameOf(setup, side, move), describePress(MOVE_NAMES[move])];
  return name === press ? name : `${name} (${press})`;
}

export const times = (count: number): string =>
  count === 1 ? "once" : count === 2 ? "twice" : `${count} times`;

function secondsOf(frames: number): string {
  const seconds = Math.round((10 * frames) / FRAMES_PER_SECOND) / 10;
  return seconds === 1 ? "a second" : `${seconds} seconds`;
}

export const SITUATIONS: Readonly<Record<Situation, string>> = {
  open: "In open play",
  blocked: "After blocking",
  wasBlocked: "After being blocked",
  landed: "After landing a hit",
  wasHit: "After being hit",
  rising: "On getting up",
};

const DEEDS: Partial<Record<Action, string>> = {
  [Action.walkForward]: "walked in",
  [Action.walkBack]: "walked back",
  [Action.guard]: "guarded",
  [Action.parry]: "tried a parry",
  [Action.evade]: "evaded",
  [Action.step]: "dashed in",
  [Action.backdash]: "dashed back",
};

export function deedOf(setup: MatchSetup, side: Side, { action, move }: Decision): string {
  return move === undefined ? (DEEDS[action] ?? "stood still") : `pressed ${nameOf(setup, side, move)}`;
}

function describeOpening(setup: MatchSetup, { side, cause, move, ahead }: Opening): string {
  const [ours, theirs] = [nameOf(setup, side, move), nameOf(setup, otherSide(side), move)];
  const lead = `and could act ${ahead} frames before them`;
  return {
    blocked: `You blocked their ${theirs}, ${lead}.`,
    parried: `You parried their ${theirs}, ${lead}.`,
    dodged: `You dodged their ${theirs}, and left them open.`,
    whiffed: `Their ${theirs} missed, and left them open.`,
    guardBreak: `Your ${ours} broke their guard.`,
    hit: `Your ${ours} hit, and left them open to another.`,
  }[cause];
}

export function missedPunish(setup: MatchSetup, opening: Opening, punish: Punish): Words {
  const { side, cause, tried, landed } = opening;
  const own = (move: MoveId): string => nameOf(setup, side, move);
  const instead =
    landed !== undefined
      ? `You settled for ${own(landed)}.`
      : tried === undefined
        ? "You let it go."
        : `You pressed ${own(tried)}${tried === punish.move ? " too late" : ", which did not land in time"}.`;
  const advised = instructionFor(setup, side, punish.move);
  const sure = `${advised} ${punish.isCertain ? "was certain to land" : "would have landed, unless they spent their Break"}`;
  return {
    title: punish.endsRound ? "A missed finish" : cause === "hit" ? "A dropped combo" : "A missed punish",
    text: `${describeOpening(setup, opening)} ${instead}`,
    lesson: `${sure}.${punish.endsRound ? " It would have won the round." : ""}`,
  };
}

const ENDINGS: Partial<Record<Loss, string>> = {
  [Loss.decisive]: "a Decisive Blow",
  [Loss.ko]: "a knockout",
  [Loss.ringOut]: "a ring-out",
  [Loss.suddenDeath]: "the round",
};

function harmOf({ loss, damage, hits }: Blow): string {
  return ENDINGS[loss] ?? `${Math.round(damage / HEALTH_SCALE)} damage${hits > 1 ? ` in ${hits} hits` : ""}`;
}

const RESPONSES: Readonly<Record<Response, string>> = {
  guard: "Holding Guard",
  light: "A quick Light",
  grab: "A Grab",
  backdash: "A backdash (back + Evade)",
  walkIn: "Walking forward",
};

export function lateReaction(setup: MatchSetup, blow: Blow, { response }: Answer): Words {
  const { side, failure, move, cue, frame } = blow;
  if (failure === "plank")
    return {
      title: "A fall with the plank",
      text: `The plank under you had been shaking for ${secondsOf(frame - cue)} when it fell.`,
      lesson: "Walk forward as soon as it shakes.",
    };
  if (failure === "break")
    return {
      title: "A Break off the edge",
      text: "Your Break threw you backward, over the edge.",
      lesson: "With the edge close behind you, hold Guard and take the hit instead.",
    };
  return {
    title: "Time to see it coming",
    text: `Their ${nameOf(setup, otherSide(side), move)} was on its way for ${secondsOf(frame - cue)}, and caught you for ${harmOf(blow)}.`,
    lesson: `${RESPONSES[response]} when you saw it start would have saved you.`,
  };
}

function describeFailure(setup: MatchSetup, { side, failure, move, decision }: Blow): string {
  const theirs = `their ${nameOf(setup, otherSide(side), move)}`;
  const failures: Partial<Record<Failure, string>> = {
    counter: `${theirs} got there first`,
    blocked: `they stopped it and hit back with ${nameOf(setup, otherSide(side), move)}`,
    whiffed: `it ${decision.isOutOfReach ? "fell short" : "missed"}, so ${theirs} caught you recovering`,
    parried: "they threw it off and hit back",
    guardBroken: `${theirs} broke your guard`,
    thrown: `${theirs} threw you`,
  };
  return failures[failure] ?? `${theirs} caught you`;
}

const FATES: Partial<Record<Failure, string>> = {
  counter: "were beaten to the blow",
  blocked: "were stopped and punished",
  whiffed: "missed and were punished",
  parried: "were parried",
  guardBroken: "had your guard broken",
  thrown: "were thrown",
};

/** What a strong player would say of each way to lose a guess. */
const MORALS: Partial<Record<Failure, string>> = {
  blocked: "It is slow to recover, so do not throw it at a guard.",
  whiffed: "Get within its reach first, or let them miss instead.",
  parried: "They expect it, so vary your timing.",
  mistimed: "That leaves you open unless the timing is just right.",
  guardBroken: "A guard fills up and breaks, so give it a rest.",
};

function hindsight(answer: Answer | undefined): string {
  if (!answer) return "";
  const isDefence = answer.response === "guard" || answer.response === "backdash";
  return `${RESPONSES[answer.response]} would have ${isDefence ? "kept you safe" : "worked"} here.`;
}

export function lostGuess(setup: MatchSetup, blow: Blow, answer: Answer | undefined): Words {
  const { side, decision, failure } = blow;
  const isShort = failure === "whiffed" && decision.isOutOfReach;
  const moral = isShort
    ? "From that far it lands only if they step in, so it was a gamble."
    : blow.loss === Loss.ringOut
      ? "With the edge behind you, one lost guess loses the round. Win the ground back early."
      : "You had to choose before you could see, so once is no mistake.";
  return {
    title: isShort ? "A swing from too far" : "A lost guess",
    text: `You ${deedOf(setup, side, decision)}, and ${describeFailure(setup, blow)}, for ${harmOf(blow)}.`,
    lesson: `${moral} ${hindsight(answer)}`.trim(),
  };
}

/** `blows` are all that the habit met, and `blow` is the one shown. */
export function habit(
  tendency: Tendency,
  blows: readonly Blow[],
  blow: Blow,
  answer: Answer | undefined,
): Words {
  const { situation, deed, frames, outOf } = tendency;
  const fate = blows.every(({ failure }) => failure === blow.failure) ? FATES[blow.failure] : undefined;
  const isLate =
    blow.failure === "counter" && ["wasHit", "wasBlocked", "rising"].includes(blow.decision.situation);
  const isFootwork = blow.decision.action <= Action.guard;
  const often =
    blow.decision.situation !== "open"
      ? `${situation}, you ${deed} ${frames.length} times out of ${outOf}, and ${fate ?? "were hit for it"} ${times(blows.length)}.`
      : isFootwork
        ? `You ${fate ?? "were hit"} ${times(blows.length)} as you ${deed}${blow.decision.action === Action.guard ? "" : " with your guard down"}.`
        : `You ${deed} ${frames.length} times in open play, and ${fate ?? "were hit for it"} ${times(blows.length)}.`;
  const footwork =
    blow.decision.action === Action.guard
      ? "A guard does not stop a Grab, so strike or move when they come close."
      : "Walking does not block. Go in short steps, and stop to guard as you come into their reach.";
  const isTypical = 2 * blows.filter(({ failure }) => failure === blow.failure).length >= blows.length;
  const attacking = isLate
    ? "It is their turn to attack then, and theirs comes out first."
    : "They are ready for it, so mix in something else.";
  const moral = (isTypical ? MORALS[blow.failure] : undefined) ?? (isFootwork ? footwork : attacking);
  const isSaid = isFootwork && answer?.response === "guard";
  return {
    title: "A costly habit",
    text: often,
    lesson: isSaid ? moral : `${moral} ${hindsight(answer)}`.trim(),
  };
}

/** For whoever dealt the blow. */
export function praise(setup: MatchSetup, blow: Blow): string {
  const { side, failure, move, decision } = blow;
  const ours = nameOf(setup, otherSide(side), move);
  const theirs = decision.move === undefined ? "attack" : nameOf(setup, side, decision.move);
  const deeds: Partial<Record<Failure, string>> = {
    counter: `Your ${ours} beat their ${theirs} to the blow`,
    blocked: `You stopped their ${theirs} and punished it with ${ours}`,
    whiffed: `You let their ${theirs} miss and punished it with ${ours}`,
    parried: `You threw off their ${theirs} and landed ${ours}`,
    guardBroken: `You broke their guard with ${ours} and followed up`,
    thrown: `You caught them waiting, with ${ours}`,
  };
  return `${deeds[failure] ?? `Your ${ours} caught them as they ${deedOf(setup, side, decision)}`}, for ${harmOf(blow)}.`;
}
