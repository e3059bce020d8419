import { type ReadonlySignal, signal } from "@preact/signals";
import { createFrameLog, type FrameLog, logFrame } from "../analysis/frame-log.ts";
import type { MatchSetup } from "../content/setup.ts";
import type { Buttons } from "../engine/index.ts";
import type { TrainingOptions } from "../play/training/options.ts";
import { createTraining, type Training } from "../play/training/training.ts";
import { type Devices, isMatchLive } from "./input/devices.ts";
import type { Control } from "./input/layouts.ts";
import { onPress, type Press } from "./input/presses.ts";
import { asksForPause, buttonsPressed } from "./input/seats.ts";

export type CommandName =
  "restore" | "save" | "slow" | "freeze" | "rewind" | "stepBack" | "stepOn" | "record";

interface Command {
  readonly name: CommandName;
  readonly title: string;
  readonly key: Control;
  readonly pad?: Control;
  /** Whether holding its key does it again and again. */
  readonly repeats?: boolean;
}

export const COMMANDS: readonly Command[] = [
  { name: "restore", title: "Restore", key: "Digit1", pad: "button8" },
  { name: "save", title: "Save", key: "Digit2", pad: "button10" },
  { name: "slow", title: "Slow", key: "Digit3" },
  { name: "freeze", title: "Freeze", key: "Digit4", pad: "button6" },
  { name: "rewind", title: "Rewind", key: "Digit5", pad: "button4", repeats: true },
  { name: "stepBack", title: "−1", key: "Digit6", repeats: true },
  { name: "stepOn", title: "+1", key: "Digit7", pad: "button5", repeats: true },
  { name: "record", title: "Record", key: "Digit8", pad: "button11" },
];

/** A control that the player fights or pauses with is never a command. */
function commandOf(press: Press): CommandName | undefined {
  if (buttonsPressed("solo", press) !== 0 || asksForPause("solo", press)) return undefined;
  if (press.kind === "pad") return COMMANDS.find(({ pad }) => pad === press.control)?.name;
  if (press.kind !== "key") return undefined;
  const { code, repeat, ctrlKey, metaKey, altKey } = press.event;
  if (ctrlKey || metaKey || altKey) return undefined;
  return COMMANDS.find(({ key, repeats }) => key === code && (repeats || !repeat))?.name;
}

export const SPEEDS = [1, 0.5, 0.25, 0.1];
const REWIND_STRIDE_FRAMES = 15;

/** These are not stored, so that training never opens frozen or slowed. */
export interface Pace {
  readonly speed: number;
  readonly isFrozen: boolean;
  readonly isRecording: boolean;
  /** What the last command did, when the picture does not show it. */
  readonly note: string;
}

export interface TrainingStorage {
  readonly options: ReadonlySignal<TrainingOptions>;
  readonly onlineDelayFrames: number;
  saveRecording(slot: number, recording: Buttons[]): void;
}

/** Training with its toolbar's commands, which keys and pads give too. */
export interface TrainingControls {
  readonly training: Training;
  readonly log: FrameLog;
  readonly pace: ReadonlySignal<Pace>;
  run(command: CommandName): void;
  setSpeed(speed: number): void;
  close(): void;
}

export function openTrainingControls(
  setup: MatchSetup,
  devices: Devices,
  storage: TrainingStorage,
): TrainingControls {
  const log = createFrameLog();
  const pace = signal<Pace>({ speed: 1, isFrozen: false, isRecording: false, note: "" });
  const change = (changes: Partial<Pace>): void => {
    pace.value = { ...pace.value, note: "", ...changes };
  };

  function onRecorded(recording: Buttons[]): void {
    const { slot } = storage.options.peek();
    const isEmpty = recording.every((buttons) => buttons === 0);
    if (!isEmpty) storage.saveRecording(slot, recording);
    change({ isRecording: false, note: isEmpty ? "Nothing was recorded" : `Recorded in slot ${slot + 1}` });
  }

  const training = createTraining({
    setup,
    options: storage.options.peek(),
    onlineDelayFrames: storage.onlineDelayFrames,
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

  const stopFollowing = storage.options.subscribe(training.configure);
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
