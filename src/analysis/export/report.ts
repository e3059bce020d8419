// What `maai replay` prints with `--json`. Users' scripts read these fields, so they never change.

import type { Replay } from "../../../replays/replay.ts";
import { type Summary, summaryOf } from "../../../replays/summary.ts";
import { FRAMES_PER_SECOND, type Pair, pairOf, type RoundOutcome } from "../../engine/index.ts";
import type { PlayerFigures, Statistics } from "../statistics/statistics.ts";

export interface Info extends Summary {
  readonly checksum: number;
  readonly seconds: number;
  readonly seed: number;
  readonly engine: number;
}

export function infoOf(replay: Replay): Info {
  const { frames, checksum, setup, engine } = replay;
  const seconds = Number((frames / FRAMES_PER_SECOND).toFixed(2));
  return { ...summaryOf(replay), checksum, seconds, seed: setup.seed, engine };
}

type Players = Pair<{ readonly name: string } | PlayerFigures>;

export interface StatsReport extends Omit<Info, "rounds"> {
  readonly players: Players;
  /** A round that never ended has no winner, reason or frames. */
  readonly rounds: readonly (Partial<RoundOutcome> & { readonly round: number; readonly players: Players })[];
}

export function statsReportOf(replay: Replay, { match, rounds }: Statistics): StatsReport {
  const info = infoOf(replay);
  const named = (figures: Pair<PlayerFigures>): Players =>
    pairOf((side) => ({ name: info.names[side], ...figures[side] }));
  return {
    ...info,
    players: named(match),
    rounds: rounds.map((figures, index) => ({
      round: index + 1,
      ...info.rounds[index],
      players: named(figures),
    })),
  };
}
