import { matchFrom } from "../src/content/compile/match.ts";
import type { MatchSetup } from "../src/content/setup.ts";
import {
  ALL_BUTTONS,
  type Buttons,
  checksum,
  ENGINE_VERSION,
  isOver,
  type Journal,
  type Match,
  OUTCOME_EVENTS,
  outcomeOf,
  type Pair,
  pairOf,
  type Side,
  step,
} from "../src/engine/index.ts";
import { MAX_FRAMES, PART_FRAMES, type Replay, traceBitOf } from "./replay.ts";

/**
 * It plays the inputs on a match of its own, which no rollback touches, and takes checksums and result
 * from that. So it cannot record a prediction, and it knows by itself where the match ends. Offline,
 * that steps each frame twice: about a microsecond, for one recorder that serves every kind of match.
 */
export interface Recorder {
  readonly frames: number;
  /** As of the last frame recorded. Only to be read. */
  readonly match: Match;
  /** True once the match is over, or as long as a replay can be. Further frames are ignored. */
  readonly isComplete: boolean;
  /** Adds one frame that will never be taken back. */
  record(buttons0: Buttons, buttons1: Buttons): void;
  /** Adds whatever a session or a spectator has confirmed since the last call. */
  pull(confirmed: { readonly length: number; input(side: Side, frame: number): Buttons }): void;
  /** The match so far. Later frames do not change it. */
  replay(): Replay;
  /** The same, but its inputs, trace and checkpoints begin at this part. Earlier parts cost nothing. */
  since(part: number): Replay;
  /** Called after each frame is added. */
  onFrame?: () => void;
}

export function createRecorder(setup: MatchSetup): Recorder {
  const match = matchFrom(setup);
  /** Only the events that make the outcome. */
  const journal: Journal = [];
  const inputs: Pair<Buttons[]> = [[], []];
  const trace: number[] = [];
  const checkpoints: number[] = [];

  const recorder: Recorder = {
    match,
    get frames() {
      return trace.length;
    },
    get isComplete() {
      return isOver(match) || trace.length === MAX_FRAMES;
    },
    record(buttons0, buttons1) {
      if (recorder.isComplete) return;
      step(match, buttons0, buttons1);
      for (let index = 0; index < match.events.count; index++) {
        const event = match.events.records[index];
        if (OUTCOME_EVENTS.includes(event.type)) journal.push({ ...event });
      }
      const sum = checksum(match.cells);
      checkpoints[Math.floor(trace.length / PART_FRAMES)] = sum;
      trace.push(traceBitOf(sum));
      inputs[0].push(buttons0 & ALL_BUTTONS);
      inputs[1].push(buttons1 & ALL_BUTTONS);
      recorder.onFrame?.();
    },
    pull(confirmed) {
      while (trace.length < confirmed.length && !recorder.isComplete) {
        recorder.record(confirmed.input(0, trace.length), confirmed.input(1, trace.length));
      }
    },
    replay: () => recorder.since(0),
    since: (part) => ({
      engine: ENGINE_VERSION,
      setup,
      frames: trace.length,
      inputs: pairOf((side) => new Uint16Array(inputs[side].slice(part * PART_FRAMES))),
      trace: new Uint8Array(trace.slice(part * PART_FRAMES)),
      checkpoints: checkpoints.slice(part),
      checksum: checksum(match.cells),
      result: outcomeOf(journal),
    }),
  };
  return recorder;
}

/** The replay that these inputs make on this engine. */
export function recordInputs(setup: MatchSetup, inputs: Pair<ArrayLike<Buttons>>): Replay {
  const recorder = createRecorder(setup);
  recorder.pull({ length: inputs[0].length, input: (side, frame) => inputs[side][frame] });
  return recorder.replay();
}
