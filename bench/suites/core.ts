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

/** Puts a recording just before its first hit, so that a rollback from there redoes real fighting. */
function rewindToFirstHit(recording: Recording): Match {
  const { match, start, journal } = recording;
  const frame = (journal.find(({ type }) => type === "hit")?.frame ?? 0) - ROLLBACK_FRAMES + 1;
  load(match, start);
  while (match.flow.frame < frame) stepRecorded(match, recording);
  return match;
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

  const [recording] = recordings;
  const match = rewindToFirstHit(recording);
  const firstJson = JSON.stringify(objectStateOf(match));
  const snapshotNs = nanosecondsPerCall(() => save(match, ring[0]), 200_000);
  const checksumNs = nanosecondsPerCall(() => {
    sums[0] ^= checksum(ring[0]);
  }, 200_000);
  const rollbackNs = nanosecondsPerCall(() => {
    load(match, ring[0]);
    for (let frame = 1; frame <= ROLLBACK_FRAMES; frame++) {
      stepRecorded(match, recording);
      save(match, ring[frame]);
    }
  }, 20_000);

  // Last, because a second shape of state slows the code that both share.
  let lastJson = "";
  const baselineNs = nanosecondsPerCall(() => {
    const onObjects = matchOnObjects(match, JSON.parse(firstJson));
    for (let frame = 1; frame <= ROLLBACK_FRAMES; frame++) {
      stepRecorded(onObjects, recording);
      lastJson = saveAsJson(onObjects);
    }
  }, 2_000);

  printTable([
    ["", "ns"],
    [`step (mean of ${frames} frames of CPU matches)`, stepNs.toFixed(0)],
    [`snapshot (${ring[0].byteLength} bytes)`, snapshotNs.toFixed(0)],
    ["checksum", checksumNs.toFixed(0)],
    ["8-frame rollback (load, then 8 steps and snapshots)", rollbackNs.toFixed(0)],
    ["the same on objects, cloned through JSON", baselineNs.toFixed(0)],
  ]);
  const happened = new Set(recordings.flatMap(({ journal }) => journal.map(({ type }) => type)));
  target("both rollbacks end on the same state", lastJson === JSON.stringify(objectStateOf(match)));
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
