import { type ButtonName, otherSide, playerNumber, type Side } from "../../engine/index.ts";
import { undone } from "../notices.ts";
import { saveLayout } from "../storage/kept/controls.ts";
import { BUTTON_TITLES, layoutOf } from "./labels.ts";
import { type Control, conflictsOf, rebound } from "./layouts.ts";
import type { Pad } from "./presses.ts";
import { keyLayout } from "./seats.ts";

/** One player's keyboard keys, or their pad. */
export interface Binding {
  readonly side: Side;
  readonly device: "keyboard" | Pad;
}

const padIdOf = ({ device }: Binding): string | undefined => (device === "keyboard" ? undefined : device.id);

/** A control that is in use is taken all the same, so that two can be swapped one at a time. */
export function bind(binding: Binding, name: ButtonName, control: Control): void {
  const { side, device } = binding;
  saveLayout(side, padIdOf(binding), rebound(layoutOf(side, device), name, control));
}

/** Gives what undoes it, unless the controls were the defaults already. Buttons that are set anew stay so. */
export function resetBinding(binding: Binding): (() => void) | undefined {
  const { side, device } = binding;
  const before = layoutOf(side, device);
  saveLayout(side, padIdOf(binding), undefined);
  const after = layoutOf(side, device);
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  return () => saveLayout(side, padIdOf(binding), undone(layoutOf(side, device), before, after));
}

/** What else a button's control presses, in words, or nothing. Players share a keyboard, but never a pad. */
export function describeConflict({ side, device }: Binding, name: ButtonName): string | undefined {
  const layout = layoutOf(side, device);
  const other = otherSide(side);
  const theirs = device === "keyboard" ? conflictsOf(layout, name, keyLayout(other)) : [];
  const clashes = [
    ...conflictsOf(layout, name).map((own) => BUTTON_TITLES[own]),
    ...theirs.map((their) => `player ${playerNumber(other)}'s ${BUTTON_TITLES[their]}`),
  ];
  return clashes.length > 0 ? `Also ${clashes.join(", ")}` : undefined;
}
