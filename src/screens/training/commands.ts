import type { Control } from "../../browser/input/layouts.ts";
import type { Press } from "../../browser/input/presses.ts";
import { buttonsPressed } from "../../browser/input/seats.ts";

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

/** A control that the player fights with is never a command. */
export function commandOf(press: Press): CommandName | undefined {
  if (buttonsPressed("solo", press) !== 0) return undefined;
  if (press.kind === "pad") return COMMANDS.find(({ pad }) => pad === press.control)?.name;
  if (press.kind !== "key") return undefined;
  const { code, repeat, ctrlKey, metaKey, altKey } = press.event;
  if (ctrlKey || metaKey || altKey) return undefined;
  return COMMANDS.find(({ key, repeats }) => key === code && (repeats || !repeat))?.name;
}
