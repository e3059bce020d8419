import type { Control } from "./layouts.ts";

/** The part of a `Gamepad` that says what is pressed. */
interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[];
}

/** A pad without the standard mapping does not say what its axes are. Their values give it away. */
export type AxisKind = "stick" | "trigger" | "hat" | "digital";

const TRIGGER_PULL = 0.3;
const STICK_PUSH = 0.5;
/** A held stick lets go nearer the centre than it took hold, so that it cannot chatter. */
const STICK_RELEASE = 0.4;
/** A thumb that means to walk drifts upward, and a stray parry is costly. */
const LEAST_UPWARD_SLOPE = 0.75;

/** A hat's eight directions, clockwise from up, lie evenly from -1 to 1. It rests above 1. */
const HAT_DIRECTIONS: readonly (readonly Control[])[] = [
  ["hatUp"],
  ["hatUp", "hatRight"],
  ["hatRight"],
  ["hatDown", "hatRight"],
  ["hatDown"],
  ["hatDown", "hatLeft"],
  ["hatLeft"],
  ["hatUp", "hatLeft"],
];

function hatControls(value: number): readonly Control[] {
  const position = (value + 1) * 3.5;
  // Some hats read 0 until they first move, which lies between two directions.
  return Math.abs(position - Math.round(position)) < 0.25 ? (HAT_DIRECTIONS[Math.round(position)] ?? []) : [];
}

function kindOf(value: number, known: AxisKind | undefined): AxisKind {
  if (value > 1.05 || known === "hat") return "hat";
  if (known === undefined && value < -0.9) return "trigger";
  // It looked like a trigger only because it was held when the pad was first seen.
  if (known === "trigger") return value === 0 ? "digital" : "trigger";
  return known !== "stick" && Number.isInteger(value) ? "digital" : "stick";
}

/** Updates `kinds` with what this reading shows. The first two axes are always the main stick. */
export function learnAxes({ mapping, axes }: PadState, kinds: AxisKind[]): void {
  axes.forEach((value, index) => {
    kinds[index] = mapping === "standard" || index < 2 ? "stick" : kindOf(value, kinds[index]);
  });
}

/** Linux reports a hat as the last two of six or eight axes. Gives the first of them, or -1. */
function splitHatAt(kinds: readonly AxisKind[]): number {
  const first = kinds.length - 2;
  const isHat = (first === 4 || first === 6) && kinds[first] === "digital" && kinds[first + 1] === "digital";
  return isHat ? first : -1;
}

type Before = Pick<ReadonlySet<Control>, "has">;

function stickControl({ axes }: PadState, index: number, before: Before): Control | undefined {
  const control = `axis${index}${axes[index] < 0 ? "-" : "+"}`;
  const push = Math.abs(axes[index]);
  if (before.has(control)) return push > STICK_RELEASE ? control : undefined;
  if (control === "axis1-" && push < Math.abs(axes[0]) * LEAST_UPWARD_SLOPE) return undefined;
  return push > STICK_PUSH ? control : undefined;
}

/** What is pressed now, given what was pressed `before`. */
export function heldControls(pad: PadState, kinds: readonly AxisKind[], before: Before): Set<Control> {
  const held = new Set<Control>();
  pad.buttons.forEach(({ pressed, value }, index) => {
    if (pressed || value > TRIGGER_PULL) held.add(`button${index}`);
  });
  const splitHat = splitHatAt(kinds);
  pad.axes.forEach((value, index) => {
    if (kinds[index] === "hat") {
      for (const control of hatControls(value)) held.add(control);
    } else if (kinds[index] === "trigger") {
      if (value > TRIGGER_PULL * 2 - 1) held.add(`axis${index}+`);
    } else if (splitHat >= 0 && index >= splitHat) {
      const [negative, positive] = index === splitHat ? ["hatLeft", "hatRight"] : ["hatUp", "hatDown"];
      if (value !== 0) held.add(value < 0 ? negative : positive);
    } else {
      const control = stickControl(pad, index, before);
      if (control) held.add(control);
    }
  });
  return held;
}
