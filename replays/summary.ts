import { FRAMES_PER_SECOND, type Outcome, type Pair, pairOf } from "../src/engine/index.ts";
import type { Replay } from "./replay.ts";

/** What a list of matches shows and searches. */
export interface Summary extends Outcome {
  readonly names: Pair<string>;
  readonly fighters: Pair<string>;
  readonly stage: string;
  readonly rules: string;
  readonly frames: number;
}

export function summaryOf({ setup, frames, result }: Replay): Summary {
  return {
    names: pairOf((side) => setup.players[side].name),
    fighters: pairOf((side) => setup.players[side].fighter.name),
    stage: setup.stage.name,
    rules: setup.rules.name,
    frames,
    ...result,
  };
}

export function titleOf({ names }: Summary): string {
  return `${names[0]} vs ${names[1]}`;
}

/** "2–1": the rounds that each side won. */
export function roundScoreOf({ rounds }: Outcome): string {
  return [1, 2].map((player) => rounds.filter(({ winner }) => winner === player).length).join("–");
}

/** "1:05", or "1:02:05" from an hour on. */
export function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}
