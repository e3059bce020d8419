// Rollback itself: guess the missing input, run ahead, and redo the frames that were guessed wrong.
import type { Game, Player } from "./contract.ts";
import { createHints, type Hints, hasHint, hintFor, judgeHint } from "./hints.ts";
import { append, createLog, type Log } from "./log.ts";

interface TimelineOptions<Snapshot> {
  readonly game: Game<Snapshot>;
  readonly player: Player;
  readonly saveEvery: number;
  readonly predict: (previous: number) => number;
}

export interface Timeline<Snapshot> extends TimelineOptions<Snapshot> {
  readonly local: Log;
  readonly remote: Log;
  readonly hints: Hints;
  /** A ring of the opponent's inputs that the latest frames ran on, real or guessed. */
  readonly ranOn: Uint32Array;
  /** A ring that holds the state of the latest saved frames. */
  readonly snapshots: readonly Snapshot[];
  /** Frames simulated. */
  frame: number;
}

/** More frames than one rollback can redo. */
const RING_MASK = 255;

export function createTimeline<Snapshot>(
  { game, player, saveEvery, predict }: TimelineOptions<Snapshot>,
  framesToKeep: number,
): Timeline<Snapshot> {
  const snapshots = Array.from({ length: Math.ceil(framesToKeep / saveEvery) + 1 }, () =>
    game.createSnapshot(),
  );
  game.save(snapshots[0]);
  const [local, remote, hints, ranOn] = [
    createLog(),
    createLog(),
    createHints(),
    new Uint32Array(RING_MASK + 1),
  ];
  return { game, player, saveEvery, predict, local, remote, hints, ranOn, snapshots, frame: 0 };
}

/** The best that we know of the opponent's input: the real one, a hint, or what follows from the last. */
function theirInput<Snapshot>({ remote, hints, ranOn, predict }: Timeline<Snapshot>, frame: number): number {
  if (frame < remote.length) return remote.values[frame];
  return hasHint(hints, frame) ? hintFor(hints, frame) : predict(ranOn[(frame - 1) & RING_MASK]);
}

/** Runs one frame. */
export function advance<Snapshot>(timeline: Timeline<Snapshot>): void {
  const { game, local, frame } = timeline;
  const ours = local.values[frame];
  const theirs = theirInput(timeline, frame);
  timeline.ranOn[frame & RING_MASK] = theirs;
  if (timeline.player === 0) game.step(ours, theirs);
  else game.step(theirs, ours);
  if (++timeline.frame % timeline.saveEvery === 0) game.save(snapshotOf(timeline, timeline.frame));
}

export function addRemoteInput<Snapshot>({ remote, hints }: Timeline<Snapshot>, input: number): void {
  judgeHint(hints, remote.length, input);
  append(remote, input);
}

/** Returns to the first frame that we now know better, and runs up to the present. Gives the frames redone. */
export function rollBack<Snapshot>(timeline: Timeline<Snapshot>, confirmedFrame: number): number {
  const { frame: present, ranOn } = timeline;
  let wrongFrame = confirmedFrame;
  while (wrongFrame < present && ranOn[wrongFrame & RING_MASK] === theirInput(timeline, wrongFrame))
    wrongFrame++;
  if (wrongFrame === present) return 0;
  const savedFrame = wrongFrame - (wrongFrame % timeline.saveEvery);
  timeline.game.load(snapshotOf(timeline, savedFrame));
  timeline.frame = savedFrame;
  while (timeline.frame < present) advance(timeline);
  return present - savedFrame;
}

/** How many frames have run on guesses. Negative when the opponent's inputs arrive early. */
export function leadFrames<Snapshot>(timeline: Timeline<Snapshot>): number {
  return timeline.frame - timeline.remote.length;
}

export function snapshotOf<Snapshot>({ snapshots, saveEvery }: Timeline<Snapshot>, frame: number): Snapshot {
  return snapshots[(frame / saveEvery) % snapshots.length];
}

export function hasSnapshot<Snapshot>(timeline: Timeline<Snapshot>, frame: number): boolean {
  const { frame: present, saveEvery, snapshots } = timeline;
  return (
    frame >= 0 &&
    frame <= present &&
    frame % saveEvery === 0 &&
    frame > present - snapshots.length * saveEvery
  );
}
