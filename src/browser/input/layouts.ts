import { BUTTON_NAMES, Button, type ButtonName, type Buttons, type Pair } from "../../engine/index.ts";

/** Who reads the devices: one person with all of them, or one of two players who share them. */
export type Seat = "solo" | 0 | 1;

/**
 * A key, by its `KeyboardEvent.code`, which is its place on the keyboard and not its letter.
 * Or a part of a pad: "button3", "axis0-", "hatUp".
 */
export type Control = string;

/** What a control can be bound to. */
export type Bindable = ButtonName | "pause";
export const BINDABLES: readonly Bindable[] = [...BUTTON_NAMES, "pause"];

export type Layout = Readonly<Record<Bindable, readonly Control[]>>;

/** Both players' attack keys make the same shape, and a laptop has them all. */
export const DEFAULT_KEYS: Pair<Layout> = [
  {
    left: ["KeyA"],
    right: ["KeyD"],
    guard: ["KeyS"],
    parry: ["KeyW"],
    light: ["KeyF"],
    heavy: ["KeyG"],
    grab: ["KeyH"],
    evade: ["KeyT"],
    special: ["KeyR"],
    pause: ["Escape"],
  },
  {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    guard: ["ArrowDown"],
    parry: ["ArrowUp"],
    light: ["Comma"],
    heavy: ["Period"],
    grab: ["Slash"],
    evade: ["KeyL"],
    special: ["KeyK"],
    pause: ["Escape"],
  },
];

export const STANDARD_PAD: Layout = {
  left: ["button14", "axis0-"],
  right: ["button15", "axis0+"],
  guard: ["button13", "axis1+"],
  parry: ["button12", "axis1-"],
  light: ["button2"],
  heavy: ["button3"],
  grab: ["button1"],
  evade: ["button0"],
  special: ["button7"],
  pause: ["button9"],
};

/** For a pad that the browser has no map of. Most arcade sticks number their buttons this way. */
export const UNMAPPED_PAD: Layout = {
  left: ["hatLeft", "axis0-"],
  right: ["hatRight", "axis0+"],
  guard: ["hatDown", "axis1+"],
  parry: ["hatUp", "axis1-"],
  light: ["button0"],
  heavy: ["button3"],
  grab: ["button2"],
  evade: ["button1"],
  special: ["button7"],
  pause: ["button9"],
};

/** An Xbox pad as its driver numbers it. The right trigger is an axis, and Start is button 7. */
export const UNMAPPED_XBOX_PAD: Layout = {
  ...UNMAPPED_PAD,
  light: ["button2"],
  grab: ["button1"],
  evade: ["button0"],
  special: ["axis5+", "button5"],
  pause: ["button7"],
};

/** A layout that was saved without Pause has the usual one. */
export function withDefaults(usual: Layout, saved?: Partial<Layout>): Layout {
  if (!saved) return usual;
  const layout = { ...usual, ...saved };
  return { ...layout, pause: saved.pause ?? usual.pause.filter((control) => !buttonsFor(layout, control)) };
}

export function buttonsFor(layout: Layout, control: Control): Buttons {
  let buttons = 0;
  for (const name of BUTTON_NAMES) if (layout[name].includes(control)) buttons |= Button[name];
  return buttons;
}

const isDirectionOfStick = (control: Control): boolean => /^axis[01][+-]$/.test(control);

/** A pad's stick and its other controls are replaced apart, so that moving the one keeps the other. */
export function rebound(layout: Layout, name: Bindable, control: Control): Layout {
  const kept = layout[name].filter((old) => isDirectionOfStick(old) !== isDirectionOfStick(control));
  const controls = isDirectionOfStick(control) ? [...kept, control] : [control, ...kept];
  return { ...layout, [name]: controls };
}

/** The buttons that share a control with `name`: in its own layout, or else in the `other` player's. */
export function conflictsOf(layout: Layout, name: Bindable, other?: Layout): Bindable[] {
  // Both players may pause with one key.
  const rivals = BINDABLES.filter((each) => each !== name || (other && name !== "pause"));
  return rivals.filter((each) => (other ?? layout)[each].some((control) => layout[name].includes(control)));
}
