// Playing on from a moment of a replay, in one side's place.

import type { ReplayPlayer } from "../../replays/player.ts";
import type { Replay } from "../../replays/replay.ts";
import {
  eventsBetween,
  type Journal,
  load,
  type Match,
  type Pair,
  pairOf,
  type Side,
} from "../engine/index.ts";
import { type CpuLevel, createCpu } from "./cpu/index.ts";
import type { MatchDriver } from "./driver.ts";
import { createLocalDriver, type LocalDriver, type LocalPlayer } from "./local-driver.ts";

/** The picture holds still this long, for hands to find their keys. */
export const READY_MS = 700;

export interface TakeOverPlan {
  readonly side: Side;
  readonly against: "recording" | CpuLevel;
  readonly speed: number;
}

export interface TakeOverDriver extends MatchDriver {
  isPaused: boolean;
  readonly hasBegun: boolean;
}

/** Presses what that side pressed on each frame, and nothing once the recording has run out. */
export function recordedPlayer({ inputs }: Replay, side: Side): LocalPlayer {
  return { controller: ({ flow }) => inputs[side][flow.frame] ?? 0 };
}

/** Plays on a copy of the frame that `original` stands on. */
export function playOn(
  original: ReplayPlayer,
  players: Pair<LocalPlayer>,
  afterStep?: (match: Match) => void,
): LocalDriver {
  const local = createLocalDriver(original.setup, players, () => afterStep?.(local.match));
  load(local.match, original.match.cells);
  for (const event of eventsBetween(original.journal, 0, local.match.flow.frame))
    (local.journal as Journal).push(event);
  return local;
}

/** A CPU plays each `tryNumber` differently. */
export function createTakeOver(
  original: ReplayPlayer,
  plan: TakeOverPlan,
  you: LocalPlayer,
  tryNumber: number,
  afterStep?: (match: Match) => void,
): TakeOverDriver {
  const players = pairOf((side) => {
    if (side === plan.side) return you;
    if (plan.against === "recording") return recordedPlayer(original.replay, side);
    return { controller: createCpu(plan.against, side, (original.setup.seed + tryNumber) >>> 0) };
  });
  const local = playOn(original, players, afterStep);
  const { setup, match, journal } = local;

  let beginsAtMs: number | undefined;
  const takeOver = {
    setup,
    match,
    journal,
    isPaused: false,
    hasBegun: false,
    get confirmedFrame() {
      return local.confirmedFrame;
    },
    update(nowMs: number) {
      beginsAtMs ??= nowMs + READY_MS;
      takeOver.hasBegun = nowMs >= beginsAtMs;
      local.speed = takeOver.hasBegun && !takeOver.isPaused ? plan.speed : 0;
      local.update(nowMs);
    },
  };
  return takeOver;
}
