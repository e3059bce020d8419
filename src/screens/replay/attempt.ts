import type { ReplayPlayer } from "../../../replays/player.ts";
import { pairOf, type Side } from "../../engine/index.ts";
import { type CpuLevel, createCpu } from "../../play/cpu/index.ts";
import type { MatchDriver } from "../../play/driver.ts";
import type { LocalPlayer } from "../../play/local-driver.ts";
import { branchFrom, recordedPlayer } from "../../play/take-over.ts";
import { logFrame, type StudyLog } from "../study/log.ts";

/** The picture holds still this long, for hands to find their keys. */
export const READY_MS = 700;

export interface Plan {
  readonly side: Side;
  readonly against: "recording" | CpuLevel;
  readonly speed: number;
}

export interface Attempt extends MatchDriver {
  isPaused: boolean;
  readonly hasBegun: boolean;
}

/** One try at the moment where the player stands. A CPU plays each `number` differently. */
export function takeOverAt(
  original: ReplayPlayer,
  plan: Plan,
  you: LocalPlayer,
  number: number,
  log: StudyLog,
): Attempt {
  const players = pairOf((side) => {
    if (side === plan.side) return you;
    if (plan.against === "recording") return recordedPlayer(original.replay, side);
    return { controller: createCpu(plan.against, side, (original.setup.seed + number) >>> 0) };
  });
  const branch = branchFrom(original, players, () => logFrame(log, branch.match));
  const { setup, match, journal } = branch;
  let beginsAtMs: number | undefined;
  const attempt = {
    setup,
    match,
    journal,
    isPaused: false,
    hasBegun: false,
    get confirmedFrame() {
      return branch.confirmedFrame;
    },
    update(nowMs: number) {
      beginsAtMs ??= nowMs + READY_MS;
      attempt.hasBegun = nowMs >= beginsAtMs;
      branch.speed = attempt.hasBegun && !attempt.isPaused ? plan.speed : 0;
      branch.update(nowMs);
    },
  };
  return attempt;
}
