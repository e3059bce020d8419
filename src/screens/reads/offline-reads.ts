import { createRecorder } from "../../../replays/index.ts";
import { type Devices, openDevices, type PauseReason } from "../../browser/input/devices.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Pair, pairOf } from "../../engine/index.ts";
import { createCpu } from "../../play/cpu/index.ts";
import { createReadsDriver, type ReadsPlayer } from "../../play/reads-driver.ts";
import type { Contestant } from "../play/contestants.ts";
import type { OfflineMatch } from "../play/offline-duel.ts";
import { keepAsPlayed } from "../replays/actions.tsx";
import { solveInSlices } from "./solving.ts";

/** Joins devices and CPUs to a match of Reads, and the match to the replay library. */
export function openOfflineReads(
  setup: MatchSetup,
  contestants: Pair<Contestant>,
  onPause: (reason: PauseReason) => void,
): OfflineMatch {
  const opened: Devices[] = [];
  let isSolving = contestants.some((each) => "cpu" in each && each.cpu === "hard");
  const players = pairOf((side): ReadsPlayer => {
    const contestant = contestants[side];
    if ("cpu" in contestant) {
      return { controller: createCpu(contestant.cpu, side, setup.seed), isReady: () => !isSolving };
    }
    const devices = openDevices(contestant.seat, onPause);
    opened.push(devices);
    return { readDevice: devices.read };
  });
  const recorder = createRecorder(setup);
  const keeper = keepAsPlayed(recorder, "offline");
  const driver = createReadsDriver(setup, players, recorder.record);
  const onSolved = (): void => {
    isSolving = false;
  };
  const stopSolving = isSolving ? solveInSlices(driver.match, onSolved) : undefined;
  return {
    driver,
    turns: driver,
    recorder,
    close() {
      for (const devices of opened) devices.close();
      stopSolving?.();
      keeper.stop();
    },
  };
}
