import { createRecorder, type Recorder } from "../../../replays/index.ts";
import { type Devices, openDevices, type PauseReason } from "../../browser/input/devices.ts";
import { offlineDelayFrames } from "../../browser/storage/kept/settings.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Pair, pairOf } from "../../engine/index.ts";
import { createCpu } from "../../play/cpu/index.ts";
import { createLocalDriver, type LocalDriver, person } from "../../play/local-driver.ts";
import type { ReadsDriver } from "../../play/reads-driver.ts";
import { keepAsPlayed } from "../replays/actions.tsx";
import type { Contestant } from "./contestants.ts";

export interface OfflineMatch {
  readonly driver: LocalDriver;
  /** The driver again, in a match of Reads. */
  readonly turns?: ReadsDriver;
  readonly recorder: Recorder;
  /** Lets go of the devices, and saves what was played. */
  close(): void;
}

/** Joins devices and CPUs to a match, and the match to the replay library. */
export function openOfflineDuel(
  setup: MatchSetup,
  contestants: Pair<Contestant>,
  onPause: (reason: PauseReason) => void,
): OfflineMatch {
  const opened: Devices[] = [];
  const players = pairOf((side) => {
    const contestant = contestants[side];
    if ("cpu" in contestant) return { controller: createCpu(contestant.cpu, side, setup.seed) };
    const devices = openDevices(contestant.seat, onPause);
    opened.push(devices);
    return person(devices.read, offlineDelayFrames());
  });
  const recorder = createRecorder(setup);
  const keeper = keepAsPlayed(recorder, "offline");
  return {
    driver: createLocalDriver(setup, players, recorder.record),
    recorder,
    close() {
      for (const devices of opened) devices.close();
      keeper.stop();
    },
  };
}
