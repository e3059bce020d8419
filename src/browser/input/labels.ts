import { keyLabel } from "./key-labels.ts";
import type { Bindable, Control, Layout, Seat } from "./layouts.ts";
import { padLayout, seatedPads } from "./pads.ts";
import { isTouchAtHand, lastDevice, type Pad } from "./presses.ts";
import { isShared, keyLayout, ownsTouch, sideOf } from "./seats.ts";

export const BUTTON_TITLES: Readonly<Record<Bindable, string>> = {
  left: "Left",
  right: "Right",
  guard: "Guard",
  parry: "Parry",
  light: "Light",
  heavy: "Heavy",
  grab: "Grab",
  evade: "Evade",
  special: "Special",
  pause: "Pause",
};

const D_PAD = ["D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"];
const XBOX = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", ...D_PAD];
const PLAYSTATION = ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3", ...D_PAD];
const NINTENDO = ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "LS", "RS", ...D_PAD];
const UNMAPPED_XBOX = ["A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "LS", "RS"];
const XBOX_TRIGGERS: Readonly<Record<Control, string>> = { "axis2+": "LT", "axis5+": "RT" };
const HAT: Readonly<Record<Control, string>> = {
  hatUp: D_PAD[0],
  hatDown: D_PAD[1],
  hatLeft: D_PAD[2],
  hatRight: D_PAD[3],
};
const STICK = ["←", "→", "↑", "↓"];

type PadModel = Pick<Pad, "id" | "isStandard" | "isUnmappedXbox">;

/** The numbers are the makers' USB vendor ids. */
function legendsOf({ id, isStandard, isUnmappedXbox }: PadModel): readonly string[] {
  if (!isStandard) return isUnmappedXbox ? UNMAPPED_XBOX : [];
  if (/\b0?54c\b|dualshock|dualsense|playstation/i.test(id)) return PLAYSTATION;
  return /\b0?57e\b|nintendo|joy-con/i.test(id) ? NINTENDO : XBOX;
}

export function padLabel(pad: PadModel, control: Control): string {
  const [, part, digits, sign] = /^(button|axis)(\d+)([+-]?)$/.exec(control) ?? [];
  if (!part) return Object.hasOwn(HAT, control) ? HAT[control] : control;
  if (pad.isUnmappedXbox && control in XBOX_TRIGGERS) return XBOX_TRIGGERS[control];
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

/** Whether somebody is playing by touch. Of two players, the other may be on a pad. */
export function isTouching(): boolean {
  const isNeeded = isShared.value && seatedPads.value.includes(undefined);
  return isTouchAtHand() && (isNeeded || typeof lastDevice.value !== "object");
}

export function deviceInUse(seat: Seat): Device {
  if (seat !== "solo") return seatedPads.value[seat] ?? (isTouchAtHand() ? "touch" : "keyboard");
  return isTouching() ? "touch" : (lastDevice.value ?? "keyboard");
}

/** A screen has room for one player's thumbs, so on a phone the other needs a pad. */
export function needsPad(seat: Seat): boolean {
  return deviceInUse(seat) === "touch" && !ownsTouch(seat);
}

export function layoutOf(seat: Seat, device: "keyboard" | Pad): Layout {
  return device === "keyboard" ? keyLayout(sideOf(seat)) : padLayout(sideOf(seat), device);
}

export function controlLabel(device: "keyboard" | Pad, control: Control): string {
  return device === "keyboard" ? keyLabel(control) : padLabel(device, control);
}

/** What this seat presses for a button, such as "F" or "RT". A component that calls it keeps up with changes. */
export function buttonLabel(seat: Seat, name: Bindable, device: Device = deviceInUse(seat)): string {
  if (device === "touch") return name === "left" ? "◀" : name === "right" ? "▶" : BUTTON_TITLES[name];
  const [control] = layoutOf(seat, device)[name];
  return control ? controlLabel(device, control) : "Not set";
}
