import { type ReadonlySignal, signal } from "@preact/signals";
import { isMatchLive, openDevices } from "../../browser/input/devices.ts";
import { onPress } from "../../browser/input/presses.ts";
import { settings } from "../../browser/storage/kept/settings.ts";
import { changeOptions, fillSlot, trainingOptions } from "../../browser/storage/kept/training.ts";
import type { MatchSetup } from "../../content/setup.ts";
import type { Buttons } from "../../engine/index.ts";
import { createTraining, type Training } from "../../play/training/training.ts";
import { createStudyLog, logFrame, type StudyLog } from "../study/log.ts";
import { type CommandName, commandOf } from "./commands.ts";

export const SPEEDS = [1, 0.5, 0.25, 0.1];
const REWIND_STRIDE_FRAMES = 15;

/** These last for one visit, so that training never opens frozen or slowed. */
export interface Pace {
  readonly speed: number;
  readonly isFrozen: boolean;
  readonly isRecording: boolean;
  /** What the last command did, when the picture does not show it. */
  readonly note: string;
}

/** Training, joined to the devices, the study log and the stored options. */
export interface Desk {
  readonly training: Training;
  readonly log: StudyLog;
  readonly pace: ReadonlySignal<Pace>;
  run(command: CommandName): void;
  setSpeed(speed: number): void;
  close(): void;
}

export function openDesk(setup: MatchSetup, onMenu: () => void): Desk {
  const log = createStudyLog();
  const pace = signal<Pace>({ speed: 1, isFrozen: false, isRecording: false, note: "" });
  const change = (changes: Partial<Pace>): void => {
    pace.value = { ...pace.value, note: "", ...changes };
  };
  const devices = openDevices("solo", (reason) => reason !== "away" && onMenu());

  function onRecorded(recording: Buttons[]): void {
    const { slot } = trainingOptions.current.peek();
    const isEmpty = recording.every((buttons) => buttons === 0);
    if (!isEmpty) {
      fillSlot(slot, recording);
      changeOptions({ behaviour: "playback" });
    }
    change({ isRecording: false, note: isEmpty ? "Nothing was recorded" : `Recorded in slot ${slot + 1}` });
  }

  const training = createTraining({
    setup,
    options: trainingOptions.current.peek(),
    onlineDelayFrames: settings.current.peek().inputDelay,
    readDevice: devices.read,
    onStep: (match) => logFrame(log, match),
    onRecorded,
  });

  const frozenAfter = (move: () => void) => (): void => {
    move();
    change({ isFrozen: true });
  };
  const commands: Record<CommandName, () => void> = {
    restore() {
      training.restore();
      change({ isFrozen: false });
    },
    save: () => change({ note: training.save() ? "Situation saved" : "Nothing to save between rounds" }),
    slow: () => change({ speed: SPEEDS[(SPEEDS.indexOf(pace.value.speed) + 1) % SPEEDS.length] }),
    freeze: () => change({ isFrozen: !pace.value.isFrozen }),
    rewind: frozenAfter(() => training.rewind(REWIND_STRIDE_FRAMES)),
    stepBack: frozenAfter(() => training.rewind(1)),
    stepOn: frozenAfter(training.stepOn),
    record() {
      change({ isRecording: !training.recording, isFrozen: false });
      training.toggleRecording();
    },
  };

  const stopFollowing = trainingOptions.current.subscribe(training.configure);
  const stopHearing = onPress((press) => {
    const command = isMatchLive() && commandOf(press);
    if (command) commands[command]();
  });
  return {
    training,
    log,
    pace,
    run: (command) => commands[command](),
    setSpeed: (speed) => change({ speed }),
    close() {
      stopFollowing();
      stopHearing();
      devices.close();
    },
  };
}
