// Finds state that a game forgot to put in its snapshot, with no network: every frame is rolled back
// and run again, and must come out the same.
import { checkGame, checkOptionNames, checksumOf, type Game, MAX_ROLLBACK, wholeNumber } from "./contract.ts";

export interface SyncTestOptions<Snapshot> {
  readonly game: Game<Snapshot>;
  /** Frames to roll back after each one: 8 unless given. */
  readonly depth?: number;
}

export interface SyncFailure<Snapshot> {
  /** The state after this many steps came out differently the second time. */
  readonly frame: number;
  readonly first: Snapshot;
  readonly second: Snapshot;
}

export interface SyncTest<Snapshot> {
  /** Use it in place of the game's `step`. After a failure it runs nothing and gives that failure. */
  step(input0: number, input1: number): SyncFailure<Snapshot> | undefined;
}

export function createSyncTest<Snapshot>(options: SyncTestOptions<Snapshot>): SyncTest<Snapshot> {
  checkOptionNames(options, ["game", "depth"]);
  const { game, depth = 8 } = options;
  checkGame(game);
  const size = wholeNumber("depth", depth, 1, MAX_ROLLBACK) + 1;
  const past = Array.from({ length: size }, () => ({
    snapshot: game.createSnapshot(),
    input0: 0,
    input1: 0,
  }));
  const second = game.createSnapshot();
  let present = 0;
  let failure: SyncFailure<Snapshot> | undefined;
  game.save(past[0].snapshot);

  function redoFrom(start: number): SyncFailure<Snapshot> | undefined {
    game.load(past[start % size].snapshot);
    for (let frame = start + 1; frame <= present; frame++) {
      const { snapshot: first, input0, input1 } = past[frame % size];
      game.step(input0, input1);
      game.save(second);
      if (checksumOf(game, first) !== checksumOf(game, second)) return { frame, first, second };
    }
    return undefined;
  }

  return {
    step(input0, input1) {
      if (failure) return failure;
      const newest = past[++present % size];
      newest.input0 = input0;
      newest.input1 = input1;
      game.step(input0, input1);
      game.save(newest.snapshot);
      failure = redoFrom(Math.max(0, present - depth));
      return failure;
    },
  };
}
