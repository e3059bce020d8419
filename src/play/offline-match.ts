// A match on one machine, duel or Reads: who plays it, its recording, and the score of a set of them.

import { createRecorder, type Recorder } from "../../replays/recorder.ts";
import { builtInRulebook } from "../content/rulebook.ts";
import { type MatchSetup, resolveSetup } from "../content/setup.ts";
import { type Buttons, type Match, matchWinner, type Pair, pairOf, type Side } from "../engine/index.ts";
import { type CpuLevel, createCpu } from "./cpu/index.ts";
import { equilibriumOf } from "./cpu/reads/equilibrium.ts";
import { createLocalDriver, type LocalDriver, person } from "./local-driver.ts";
import { createReadsDriver, type ReadsDriver, type ReadsPlayer } from "./reads-driver.ts";

/** Who plays one side: a person with that side's devices or with all of them, or the CPU. */
export type Contestant = { readonly seat: Side | "solo" } | { readonly cpu: CpuLevel };

export const CPU_TITLES: Readonly<Record<CpuLevel, string>> = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
};

/** What an offline match needs of the machine that it runs on. */
export interface Machine {
  readonly inputDelayFrames: number;
  openDevices(seat: Side | "solo"): { read(): Buttons; close(): void };
  saveAsPlayed(recorder: Recorder): { stop(): void };
  /** Calls `workMore` in spare time until it gives false. Gives a function that stops it. */
  inSpareTime(workMore: () => boolean, onDone: () => void): () => void;
}

export interface OfflineMatch {
  readonly driver: LocalDriver;
  /** The driver again, in a match of Reads. */
  readonly turns?: ReadsDriver;
  readonly recorder: Recorder;
  /** Lets go of the devices, and saves what was played. */
  close(): void;
}

export function openOfflineMatch(
  setup: MatchSetup,
  contestants: Pair<Contestant>,
  machine: Machine,
): OfflineMatch {
  const recorder = createRecorder(setup);
  const closers = [machine.saveAsPlayed(recorder).stop];
  // In Reads the hard CPU plays the equilibrium, so it cannot pick until that is solved.
  let isSolving = contestants.some((each) => "cpu" in each && each.cpu === "hard");
  const players = pairOf((side): ReadsPlayer => {
    const contestant = contestants[side];
    if ("cpu" in contestant)
      return { controller: createCpu(contestant.cpu, side, setup.seed), isReady: () => !isSolving };
    const devices = machine.openDevices(contestant.seat);
    closers.push(devices.close);
    return { readDevice: devices.read };
  });
  const close = (): void => {
    for (const closer of closers) closer();
  };

  if (!setup.rules.reads) {
    const duellists = pairOf((side) => {
      const player = players[side];
      return "readDevice" in player ? person(player.readDevice, machine.inputDelayFrames) : player;
    });
    return { driver: createLocalDriver(setup, duellists, recorder.record), recorder, close };
  }

  const turns = createReadsDriver(setup, players, recorder.record);
  const onSolved = (): void => {
    isSolving = false;
  };
  if (isSolving) closers.push(machine.inSpareTime(equilibriumOf(turns.match).solveMore, onSolved));
  return { driver: turns, turns, recorder, close };
}

/** Matches between the same two, with the number that each has won. */
export interface MatchSet {
  readonly setup: MatchSetup;
  readonly contestants: Pair<Contestant>;
  readonly score: Pair<number>;
}

export function afterMatch(set: MatchSet, match: Match): MatchSet {
  return { ...set, score: pairOf((side) => set.score[side] + Number(matchWinner(match) === side)) };
}

/** For the title page. Each `number` brings the next stage and the next pair of fighters. */
export function demoMatch(number: number, seed: number): LocalDriver {
  const rulebook = builtInRulebook("quick");
  const [styles, stages] = [[...rulebook.fighters.keys()], [...rulebook.stages.keys()]];
  const entrants = pairOf((side) => ({
    name: "CPU",
    pick: { style: styles[(number + 2 * side) % styles.length] },
  }));
  const setup = resolveSetup(rulebook, { stage: stages[number % stages.length] }, entrants, seed);
  const brisk = { ...setup, rules: { ...setup.rules, flow: { ...setup.rules.flow, countdownSeconds: 1 } } };
  return createLocalDriver(
    brisk,
    pairOf((side) => ({ controller: createCpu("hard", side, setup.seed) })),
  );
}
