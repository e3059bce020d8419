import {
  FRAMES_PER_SECOND,
  isReads,
  Loss,
  matchWinner,
  NOBODY,
  nameOf,
  Phase,
  type RoundEnding,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { progress } from "../curves.ts";
import {
  ageOf,
  endedByBlow,
  framesSinceRoundEnd,
  isResultSettled,
  latestEvent,
  roundEndLength,
  slowMotionOf,
} from "../timing.ts";

/** How a round ended, in the rules' words, wherever a screen says so. */
export const ENDING_TITLES: Readonly<Record<RoundEnding, string>> = {
  decisive: "Decisive Blow",
  ko: "Knockout",
  ringOut: "Ring-out",
  suddenDeath: "Sudden death",
  timeout: "Timeout",
  decision: "Decision",
};

export interface Banner {
  readonly kind: "count" | "call" | "danger" | "result" | "victory";
  readonly title: string;
  /** A player's name, which the caption goes on from. Users chose it, so it is kept apart. */
  readonly name: string;
  readonly caption: string;
  /** From 0 to 1 as it comes, and again as it goes. Frames drive these, so a paused replay holds them. */
  readonly arrived: number;
  readonly gone: number;
}

const CALL_FRAMES = 36;
const SUDDEN_DEATH_FRAMES = 90;
/** The share of a match's last result that VICTORY takes, but no more than these frames. */
const VICTORY_SHARE = 0.42;
const VICTORY_FRAMES = 90;
const FIRST_HIT_WINS = "The first clean hit wins";

function timed(age: number, frames: number): Pick<Banner, "arrived" | "gone"> {
  return { arrived: progress(age, -1, 7), gone: progress(age, frames - 7, frames) };
}

function countdownBanner({ match: { flow, rules, fighters } }: Scene): Banner {
  const framesLeft = rules.flow.countdownFrames - flow.phaseFrame;
  const number = Math.ceil(framesLeft / FRAMES_PER_SECOND);
  const isFinal = rules.breaths > 1 && fighters.every(({ breaths }) => breaths === 1);
  const round = isFinal ? "Final round" : `Round ${flow.round}`;
  return {
    kind: "count",
    title: String(number),
    name: "",
    caption: flow.suddenDeath ? `Sudden death. ${FIRST_HIT_WINS}` : round,
    ...timed(number * FRAMES_PER_SECOND - framesLeft, FRAMES_PER_SECOND),
  };
}

const VERSUS_FRAMES = 100;
const VERSUS_FADE_FRAMES = 10;

/** The versus card leaves at least the last second of the countdown in view. */
export function versusOpacity({ match: { flow, rules } }: Scene): number {
  const frames = Math.min(VERSUS_FRAMES, rules.flow.countdownFrames - FRAMES_PER_SECOND);
  return 1 - progress(flow.frame, frames - VERSUS_FADE_FRAMES, frames);
}

function fightBanner(scene: Scene): Banner | undefined {
  const extended = latestEvent(scene, SUDDEN_DEATH_FRAMES, "suddenDeath");
  if (extended) {
    const timing = timed(ageOf(scene, extended), SUDDEN_DEATH_FRAMES);
    return { kind: "danger", title: "Sudden death", name: "", caption: FIRST_HIT_WINS, ...timing };
  }
  const call = latestEvent(scene, CALL_FRAMES, "fight");
  if (!call) return undefined;
  return { kind: "call", title: "Fight!", name: "", caption: "", ...timed(ageOf(scene, call), CALL_FRAMES) };
}

function roundBanner({ match, setup }: Scene, age: number, frames: number): Banner {
  const { roundEnd, roundWinner, suddenDeath } = match.flow;
  const ranOut = !endedByBlow(match) && roundEnd !== Loss.decision;
  const ending = ENDING_TITLES[ranOut ? "timeout" : (nameOf(Loss, roundEnd) as RoundEnding)];
  const timing = timed(age, frames);
  const kind = roundEnd === Loss.decisive ? "danger" : "result";
  if (roundWinner !== NOBODY) {
    const { name } = setup.players[roundWinner];
    return { kind, title: ending, name, caption: "takes the round", ...timing };
  }
  const isDouble = roundEnd === Loss.ko || roundEnd === Loss.ringOut;
  const caption = suddenDeath ? "Sudden death will decide it" : "Both lose a breath";
  return { kind, title: isDouble ? `Double ${ending.toLowerCase()}` : ending, name: "", caption, ...timing };
}

function matchBanner({ match, setup }: Scene, age: number): Banner {
  const winner = matchWinner(match);
  const timing = timed(age, Number.MAX_SAFE_INTEGER);
  if (winner === NOBODY)
    return { kind: "result", title: "Draw", name: "", caption: "Neither has a breath left", ...timing };
  const { name } = setup.players[winner];
  return { kind: "victory", title: "Victory!", name, caption: "wins the match", ...timing };
}

/** The frames, counted from the round's end, between which its result is shown. */
export function resultSpan({ match }: Scene): { readonly from: number; readonly to: number } {
  const length = roundEndLength(match);
  const victoryFrames = match.flow.decided ? Math.min(VICTORY_FRAMES, length * VICTORY_SHARE) : length * 0.02;
  const { holdFrames, slowFrames } = slowMotionOf(match);
  return { from: holdFrames + slowFrames * 0.3, to: length - victoryFrames };
}

function resultBanner(scene: Scene): Banner | undefined {
  const since = framesSinceRoundEnd(scene.match);
  const { from, to } = resultSpan(scene);
  if (!isResultSettled(scene) || since < from) return undefined;
  if (since < to) return roundBanner(scene, since - from, to - from);
  return scene.match.flow.decided ? matchBanner(scene, since - to) : undefined;
}

/** Results wait for the confirmed frame, so a knockout that was only predicted is never announced. */
export function readBanner(scene: Scene): Banner | undefined {
  const { phase } = scene.match.flow;
  if (phase === Phase.countdown) return countdownBanner(scene);
  // Reads stands still for the first picks, and the call would hang over them.
  if (phase === Phase.fight) return isReads(scene.match) ? undefined : fightBanner(scene);
  return phase === Phase.over && !scene.replay ? undefined : resultBanner(scene);
}
