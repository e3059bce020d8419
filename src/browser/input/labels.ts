import type { ButtonName } from "../../engine/index.ts";
import { keyLabel } from "./key-labels.ts";
import type { Control, Layout, Seat } from "./layouts.ts";
import { padLayout, seatedPads } from "./pads.ts";
import { lastDevice, type Pad } from "./presses.ts";
import { keyLayout, sideOf } from "./seats.ts";

export const BUTTON_TITLES: Readonly<Record<ButtonName, string>> = {
  left: "Left",
  right: "Right",
  guard: "Guard",
  parry: "Parry",
  light: "Light",
  heavy: "Heavy",
  grab: "Grab",
  evade: "Evade",
  special: "Special",
};

const D_PAD = ["D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"];
const XBOX = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", ...D_PAD];
const PLAYSTATION = ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3", ...D_PAD];
const NINTENDO = ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS", ...D_PAD];
const HAT: Readonly<Record<Control, string>> = {
  hatUp: D_PAD[0],
  hatDown: D_PAD[1],
  hatLeft: D_PAD[2],
  hatRight: D_PAD[3],
};
const STICK = ["←", "→", "↑", "↓"];

type PadModel = Pick<Pad, "id" | "isStandard">;

/** The numbers are the makers' USB vendor ids. */
function legendsOf({ id, isStandard }: PadModel): readonly string[] {
  if (!isStandard) return [];
  if (/\b0?54c\b|dualshock|dualsense|playstation/i.test(id)) return PLAYSTATION;
  return /\b0?57e\b|nintendo|joy-con/i.test(id) ? NINTENDO : XBOX;
}

export function padLabel(pad: PadModel, control: Control): string {
  const [, part, digits, sign] = /^(button|axis)(\d+)([+-]?)$/.exec(control) ?? [];
  if (!part) return Object.hasOwn(HAT, control) ? HAT[control] : control;
  const index = Number(digits);
  if (part === "button") return legendsOf(pad)[index] ?? `Button ${index + 1}`;
  const arrow = STICK[(index % 2) * 2 + (sign === "+" ? 1 : 0)];
  if (index < 2) return `Stick ${arrow}`;
  return pad.isStandard && index < 4 ? `Right stick ${arrow}` : `Axis ${index + 1}${sign}`;
}

/** Without the vendor and product numbers that browsers add. */
export function padName({ id }: PadModel): string {
  return id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-|\s*\([^()]*(Vendor|STANDARD)[^()]*\)/gi, "").trim() || "Pad";
}

type Device = "keyboard" | "touch" | Pad;

/** Whether this is a phone or tablet in the hand, or a screen that was just touched. */
export function isTouching(): boolean {
  const last = lastDevice.value;
  return (
    last === "touch" || (last === undefined && globalThis.matchMedia?.("(pointer: coarse)").matches === true)
  );
}

export function deviceInUse(seat: Seat): Device {
  if (seat !== "solo") return seatedPads.value[seat] ?? (seat === 0 && isTouching() ? "touch" : "keyboard");
  return isTouching() ? "touch" : (lastDevice.value ?? "keyboard");
}

export function layoutOf(seat: Seat, device: "keyboard" | Pad): Layout {
  return device === "keyboard" ? keyLayout(sideOf(seat)) : padLayout(sideOf(seat), device);
}

export function controlLabel(device: "keyboard" | Pad, control: Control): string {
  return device === "keyboard" ? keyLabel(control) : padLabel(device, control);
}

/** What this seat presses for a button, such as "F" or "RT". A component that calls it keeps up with changes. */
export function buttonLabel(seat: Seat, name: ButtonName, device: Device = deviceInUse(seat)): string {
  if (device === "touch") return name === "left" ? "◀" : name === "right" ? "▶" : BUTTON_TITLES[name];
  const [control] = layoutOf(seat, device)[name];
  return control ? controlLabel(device, control) : "Not set";
}
