import { createRecorder, type Replay, readReplay, writeReplay } from "../../replays/index.ts";
import { writeLinkCode } from "../../replays/link/link.ts";
import { createPlayer } from "../../replays/player.ts";
import { recordInputs } from "../../replays/recorder.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook, RULE_SET_IDS, rulebookFrom } from "../../src/content/rulebook.ts";
import { type MatchSetup, resolveSetup } from "../../src/content/setup.ts";
import { Button, pairOf, step } from "../../src/engine/index.ts";
import { placeIn } from "../../src/parsing/bad-input.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { CPU_LEVELS, createCpu } from "../../src/play/cpu/index.ts";
import { playCpuMatch } from "../../src/play/cpu/play-match.ts";
import { nanosecondsPerCall, printTable, target } from "../measure.ts";
import { ENDLESS } from "../storage/long-match.ts";

const MINUTE = 3600;
/** Room for the address of the page, before the link's code. */
const ADDRESS_CHARACTERS = 80;
const STYLES = [...builtInRulebook().fighters.keys()];

function setupFor(rules: unknown, stage: string, seed: number): MatchSetup {
  const entrants = pairOf((side) => ({
    name: `Player ${side + 1}`,
    pick: { style: STYLES[(seed >> (2 * side)) % STYLES.length] },
  }));
  return resolveSetup(rulebookFrom(rules, placeIn("The benchmark")), { stage }, entrants, seed);
}

/** Two CPUs fight, under rules that make the match outlast `frames`. */
function longMatch(frames: number): Replay {
  const setup = setupFor(ENDLESS, "dojo", 0);
  const match = matchFrom(setup);
  const recorder = createRecorder(setup);
  const cpus = pairOf((side) => createCpu("hard", side, 1));
  while (recorder.frames < frames) {
    if (recorder.isComplete) throw new Error(`The match ended after only ${recorder.frames} frames.`);
    const [buttons0, buttons1] = cpus.map((cpu) => cpu(match));
    step(match, buttons0, buttons1);
    recorder.record(buttons0, buttons1);
  }
  return recorder.replay();
}

/** A model of busy hands, which change their buttons six times a second with no pattern. */
export function busyHands(frames: number, rules: object = { breaths: 9 }): Replay {
  const inputs = pairOf((side) => {
    const dice = createDice(`hands ${side}`);
    const walks = [0, Button.left, Button.right, Button.guard];
    const taps = [Button.light, Button.light, Button.heavy, Button.grab, Button.parry, Button.evade];
    const buttons = new Uint16Array(frames);
    for (let frame = 0, held = 0, tap = 0; frame < frames; ) {
      if (tap !== 0) tap = 0;
      else if (dice.chance(45)) tap = taps[dice.below(taps.length)];
      else held = walks[(walks.indexOf(held) + dice.between(1, 3)) % walks.length];
      const length = tap ? dice.between(3, 8) : dice.between(2, 22);
      buttons.fill(held | tap, frame, frame + length);
      frame += length;
    }
    return buttons;
  });
  return recordInputs(setupFor(rules, "dojo", 14), inputs);
}

function sizes(): void {
  const matches = RULE_SET_IDS.flatMap((rules) =>
    Array.from({ length: 48 }, (_, seed) => {
      const level = CPU_LEVELS[seed % CPU_LEVELS.length];
      return playCpuMatch(setupFor(rules, seed % 2 ? "bridge" : "plateau", seed), [level, level]);
    }),
  );
  const measure = (replay: Replay) => {
    const minutes = replay.frames / MINUTE;
    const bytes = writeReplay(replay).length;
    const link = ADDRESS_CHARACTERS + (writeLinkCode(replay)?.length ?? Infinity);
    return {
      minutes,
      bytes,
      share: bytes / (5000 + 2000 * minutes),
      link,
      plainBytes: JSON.stringify([replay.setup, ...replay.inputs.map((side) => [...side])]).length,
    };
  };
  const measured = matches.map(measure).sort((a, b) => a.share - b.share);
  const rows = Object.entries({
    [`CPU match, median of ${matches.length}`]: measured[measured.length >> 1],
    "CPU match, nearest the budget": measured[measured.length - 1],
    "CPUs, 2 minutes": measure(longMatch(2 * MINUTE)),
    "CPUs, 10 minutes": measure(longMatch(10 * MINUTE)),
    "busy hands (modelled), 2 minutes": measure(busyHands(2 * MINUTE)),
  });
  printTable([
    ["", "minutes", "bytes", "of budget", "as plain JSON", "link characters"],
    ...rows.map(([name, { minutes, bytes, share, plainBytes, link }]) => [
      name,
      minutes.toFixed(1),
      bytes,
      `${Math.round(100 * share)}%`,
      plainBytes,
      link,
    ]),
  ]);
  const all = [...measured, ...rows.map(([, row]) => row)];
  target(
    "every file is at most 5 kB, plus 2 kB a minute",
    all.every(({ share }) => share <= 1),
  );
  target(
    "every link of up to 2 minutes is under 4,000 characters",
    all.every(({ minutes, link }) => minutes > 2 || link < 4000),
  );
}

function playFromStart({ setup, inputs: [inputs0, inputs1] }: Replay, frames: number): void {
  const match = matchFrom(setup);
  for (let frame = 0; frame < frames; frame++) step(match, inputs0[frame], inputs1[frame]);
}

function bytesHeldBy(make: () => unknown): number {
  const used = (): number => {
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const held = Array.from({ length: 4 }, make);
  return (used() - before) / held.length;
}

function timings(minutes: number) {
  const replay = longMatch(minutes * MINUTE);
  const bytes = writeReplay(replay);
  const open = () => createPlayer(readReplay(bytes, "The benchmark's replay"));
  const player = open();
  const dice = createDice("seeks");
  const seekMs = nanosecondsPerCall(() => player.seek(dice.below(replay.frames)), 5_000) / 1e6;
  // In turns, so that a busy moment on the machine slows both alike.
  const turns = Array.from({ length: 3 }, () => ({
    playMs: nanosecondsPerCall(() => playFromStart(replay, replay.frames), 1) / 1e6,
    openMs: nanosecondsPerCall(open, 1) / 1e6,
  }));
  const playMs = Math.min(...turns.map((turn) => turn.playMs));
  const openMs = Math.min(...turns.map((turn) => turn.openMs));
  return { minutes, seekMs, playMs, openMs, megabytes: bytesHeldBy(open) / 1e6 };
}

function seeking(): void {
  const [short, long] = [timings(10), timings(100)];
  // A random frame lies half way through, on average.
  const speedUp = ({ playMs, seekMs }: typeof short): number => playMs / 2 / seekMs;
  printTable([
    [
      "minutes",
      "seek ms",
      "from the start ms",
      "times faster",
      "plain playback ms",
      "open ms",
      "open / playback",
      "memory MB",
    ],
    ...[short, long].map((row) => [
      row.minutes,
      row.seekMs.toFixed(4),
      (row.playMs / 2).toFixed(1),
      Math.round(speedUp(row)),
      row.playMs.toFixed(1),
      row.openMs.toFixed(1),
      (row.openMs / row.playMs).toFixed(2),
      row.megabytes.toFixed(2),
    ]),
  ]);
  target("a seek is at least 200 times faster than playing from the start", speedUp(short) >= 200);
  target("a seek takes at most 0.1 ms", short.seekMs <= 0.1);
  target("opening takes at most 1.5 times one plain playback", short.openMs <= 1.5 * short.playMs);
  target(
    "at ten times the length, a seek takes the same time (within half)",
    long.seekMs <= 1.5 * short.seekMs,
  );
  target(
    "and opening and memory grow no worse than linearly (within a quarter)",
    long.openMs <= 12.5 * short.openMs && long.megabytes <= 12.5 * short.megabytes,
  );
}

export function run(): void {
  sizes();
  console.log();
  seeking();
}
