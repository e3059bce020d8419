import type { Replay } from "../../replays/replay.ts";
import { eventsBetween, type Journal, load, type Pair, type Side } from "../engine/index.ts";
import type { Scene } from "./driver.ts";
import { createLocalDriver, type LocalDriver, type LocalPlayer } from "./local-driver.ts";

/** Presses what that side pressed on each frame, and nothing once the recording has run out. */
export function recordedPlayer({ inputs }: Replay, side: Side): LocalPlayer {
  return { controller: ({ flow }) => inputs[side][flow.frame] ?? 0 };
}

/** A copy of the scene as it stands, to be played on differently. The original is never touched. */
export function branchFrom(original: Scene, players: Pair<LocalPlayer>, onFrame?: () => void): LocalDriver {
  const branch = createLocalDriver(original.setup, players, onFrame);
  load(branch.match, original.match.cells);
  const journal = branch.journal as Journal;
  for (const event of eventsBetween(original.journal, 0, original.match.flow.frame)) journal.push(event);
  return branch;
}
