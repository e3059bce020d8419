import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { resolveSetup } from "../../src/content/setup.ts";
import {
  checksum,
  createSnapshot,
  type EventType,
  isOver,
  type Journal,
  load,
  type Match,
  Phase,
  pairOf,
  save,
  step,
  stepAndRecord,
} from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { matchOnObjects, objectStateOf, saveAsJson } from "../engine/object-state.ts";
import { bytesPerCall, nanosecondsPerCall, printTable, target } from "../measure.ts";

const ROLLBACK_FRAMES = 8;
const MATCHES = 12;
/** A prime, so that rollbacks keep step with nothing that the CPUs do. */
const ROLLBACK_EVERY_FRAMES = 37;
/** The allocation figure means little unless the matches measured hold all of these. */
const MUST_HAPPEN: readonly EventType[] = [
  "hit",
  "blocked",
  "parry",
  "specialUsed",
  "knockdown",
  "super",
  "absorbed",
  "plankFall",
  "roundEnd",
  "matchEnd",
];

interface Recording {
  readonly match: Match;
  readonly start: Int32Array;
  readonly inputs: readonly [number[], number[]];
  readonly journal: Journal;
}

/** CPU matches of every fighter on every stage. A short judged clock brings decisions in too. */
function record(seed: number): Recording {
  const rulebook = builtInRulebook("judged");
  const [styles, stages] = [[...rulebook.fighters.keys()], [...rulebook.stages.keys()]];
  const entrants = pairOf((side) => ({
    name: "CPU",
    pick: { style: styles[(seed + side * (1 + (seed >> 1))) % styles.length] },
  }));
  const options = { stage: stages[seed % stages.length], roundSeconds: 20 };
  const match = matchFrom(resolveSetup(rulebook, options, entrants, seed));
  const recording: Recording = { match, start: match.cells.slice(), inputs: [[], []], journal: [] };
  const cpus = pairOf((side) => createCpu("hard", side, seed));
  while (!isOver(match)) {
    const buttons = cpus.map((cpu) => cpu(match));
    recording.inputs[0].push(buttons[0]);
    recording.inputs[1].push(buttons[1]);
    stepAndRecord(match, recording.journal, buttons[0], buttons[1]);
  }
  return recording;
}

function stepRecorded(match: Match, { inputs }: Recording): void {
  step(match, inputs[0][match.flow.frame], inputs[1][match.flow.frame]);
}

interface Rollback {
  readonly recording: Recording;
  /** The state that it goes back to, for the engine and for the baseline. */
  readonly snapshot: Int32Array;
  readonly json: string;
  readonly endsOn: string;
}

/** Rollbacks spread evenly over all the fighting. Frames outside it cost little, and would flatter the engine. */
function rollbacksIn(recording: Recording): Rollback[] {
  const { match, start } = recording;
  const describe = (): string => JSON.stringify(objectStateOf(match));
  const rollbacks: Rollback[] = [];
  load(match, start);
  while (!isOver(match)) {
    stepRecorded(match, recording);
    if (match.flow.frame % ROLLBACK_EVERY_FRAMES > 0 || match.flow.phase !== Phase.fight) continue;
    const [snapshot, json] = [match.cells.slice(), describe()];
    for (let frame = 0; frame < ROLLBACK_FRAMES; frame++) stepRecorded(match, recording);
    if (match.flow.phase === Phase.fight) rollbacks.push({ recording, snapshot, json, endsOn: describe() });
  }
  return rollbacks;
}

export function run(): void {
  const recordings = Array.from({ length: MATCHES }, (_, seed) => record(seed));
  const frames = recordings.reduce((sum, { inputs }) => sum + inputs[0].length, 0);
  const ring = Array.from({ length: ROLLBACK_FRAMES + 1 }, createSnapshot);
  // Results are written somewhere, so that the compiler cannot drop the work.
  const sums = new Int32Array(1);

  const playAll = (afterStep?: (match: Match) => void) => (): void => {
    for (let index = 0; index < recordings.length; index++) {
      const recording = recordings[index];
      load(recording.match, recording.start);
      while (!isOver(recording.match)) {
        stepRecorded(recording.match, recording);
        afterStep?.(recording.match);
      }
    }
  };
  const stepNs = nanosecondsPerCall(playAll(), 5) / frames;
  const playSavingAll = playAll((match) => {
    save(match, ring[0]);
    sums[0] ^= checksum(ring[0]);
  });
  nanosecondsPerCall(playSavingAll, 5);
  const bytesPerFrame = bytesPerCall(playSavingAll, 1) / frames;

  const [{ match }] = recordings;
  const snapshotNs = nanosecondsPerCall(() => save(match, ring[0]), 200_000);
  const checksumNs = nanosecondsPerCall(() => {
    sums[0] ^= checksum(ring[0]);
  }, 200_000);
  const rollbacks = recordings.flatMap(rollbacksIn);
  const rollBackAll = (): void => {
    for (const { recording, snapshot } of rollbacks) {
      load(recording.match, snapshot);
      for (let frame = 1; frame <= ROLLBACK_FRAMES; frame++) {
        stepRecorded(recording.match, recording);
        save(recording.match, ring[frame]);
      }
    }
  };
  const rollbackNs = nanosecondsPerCall(rollBackAll, 25) / rollbacks.length;

  // Last, because a second shape of state slows the code that both share.
  const reached: string[] = [];
  const rollBackAllOnObjects = (): void => {
    for (const [index, { recording, json }] of rollbacks.entries()) {
      const onObjects = matchOnObjects(recording.match, JSON.parse(json));
      for (let frame = 1; frame <= ROLLBACK_FRAMES; frame++) {
        stepRecorded(onObjects, recording);
        reached[index] = saveAsJson(onObjects);
      }
    }
  };
  const baselineNs = nanosecondsPerCall(rollBackAllOnObjects, 1) / rollbacks.length;

  printTable([
    ["", "ns"],
    [`step (mean of ${frames} frames of CPU matches)`, stepNs.toFixed(0)],
    [`snapshot (${ring[0].byteLength} bytes)`, snapshotNs.toFixed(0)],
    ["checksum", checksumNs.toFixed(0)],
    [
      `8-frame rollback (load, then 8 steps and snapshots; mean of ${rollbacks.length})`,
      rollbackNs.toFixed(0),
    ],
    ["the same on objects, cloned through JSON", baselineNs.toFixed(0)],
  ]);
  const happened = new Set(recordings.flatMap(({ journal }) => journal.map(({ type }) => type)));
  target(
    "both end every rollback on the same state",
    rollbacks.every(({ endsOn }, index) => endsOn === reached[index]),
  );
  target(
    `${(baselineNs / rollbackNs).toFixed(1)} times faster than the baseline (at least 25)`,
    baselineNs >= 25 * rollbackNs,
  );
  target(
    `the matches hold ${MUST_HAPPEN.join(", ")}`,
    MUST_HAPPEN.every((type) => happened.has(type)),
  );
  target(
    `${bytesPerFrame} bytes allocated a frame by step, snapshot and checksum (must be 0)`,
    bytesPerFrame === 0,
  );
}
