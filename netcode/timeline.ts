// Rollback itself: guess the missing input, run ahead, and redo the frames that were guessed wrong.
import type { Game, Player } from "./contract.ts";
import { appendInput, createInputLog, type InputLog, lastInput } from "./log.ts";

export interface Timeline<Snapshot> {
  readonly game: Game<Snapshot>;
  readonly player: Player;
  readonly local: InputLog;
  readonly remote: InputLog;
  /** A ring that holds the state of the latest frames, the current one included. */
  readonly snapshots: readonly Snapshot[];
  /** Frames simulated. */
  frame: number;
  /** The earliest frame that ran on a guess now known to be wrong. */
  firstWrongFrame: number;
}

const NONE = -1;

export function createTimeline<Snapshot>(
  game: Game<Snapshot>,
  player: Player,
  snapshotCount: number,
): Timeline<Snapshot> {
  const snapshots = Array.from({ length: snapshotCount }, () => game.createSnapshot());
  game.save(snapshots[0]);
  const [local, remote] = [createInputLog(), createInputLog()];
  return { game, player, local, remote, snapshots, frame: 0, firstWrongFrame: NONE };
}

/** Runs one frame. Players mostly hold what they held, so a missing input is guessed to repeat. */
export function advance<Snapshot>(timeline: Timeline<Snapshot>): void {
  const { game, local, remote, frame } = timeline;
  const ours = local.values[frame];
  const theirs = frame < remote.length ? remote.values[frame] : lastInput(remote);
  if (timeline.player === 0) game.step(ours, theirs);
  else game.step(theirs, ours);
  game.save(snapshotOf(timeline, ++timeline.frame));
}

/** Takes the opponent's next input, and notes if its frame has already run on another guess. */
export function addRemoteInput<Snapshot>(timeline: Timeline<Snapshot>, input: number): void {
  const { remote } = timeline;
  const wasGuessedWrong = remote.length < timeline.frame && input !== lastInput(remote);
  if (wasGuessedWrong && timeline.firstWrongFrame === NONE) timeline.firstWrongFrame = remote.length;
  appendInput(remote, input);
}

/** Returns to the first wrong guess and runs up to the present again. Gives the frames redone. */
export function rollBack<Snapshot>(timeline: Timeline<Snapshot>): number {
  const { frame: present, firstWrongFrame } = timeline;
  if (firstWrongFrame === NONE) return 0;
  timeline.game.load(snapshotOf(timeline, firstWrongFrame));
  timeline.frame = firstWrongFrame;
  timeline.firstWrongFrame = NONE;
  while (timeline.frame < present) advance(timeline);
  return present - firstWrongFrame;
}

/** How many frames have run on guesses. Negative when the opponent's inputs arrive early. */
export function leadFrames<Snapshot>(timeline: Timeline<Snapshot>): number {
  return timeline.frame - timeline.remote.length;
}

export function snapshotOf<Snapshot>(timeline: Timeline<Snapshot>, frame: number): Snapshot {
  return timeline.snapshots[frame % timeline.snapshots.length];
}

export function hasSnapshot<Snapshot>(timeline: Timeline<Snapshot>, frame: number): boolean {
  return frame >= 0 && frame <= timeline.frame && frame > timeline.frame - timeline.snapshots.length;
}
