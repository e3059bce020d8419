import { type Signal, signal } from "@preact/signals";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";
import type { ViewerMode } from "./mode.ts";
import { goToFrame, jumpToHighlight, jumpToRound, markLoop, toggleLoop } from "./navigation.ts";
import { changeSpeed, pause, skip, stepBy, type Transport, togglePlay, toggleReverse } from "./transport.ts";

/** They stay as they are from one replay to the next. */
export const switches = {
  inputs: signal(false),
  boxes: signal(false),
  meter: signal(false),
  stats: signal(false),
  muted: signal(false),
};

export type DialogName = "takeOver" | "share" | "video" | "keys";

export interface Viewing {
  readonly transport: Transport;
  readonly mode: ViewerMode;
  readonly dialog: Signal<DialogName | undefined>;
}

export interface Command {
  readonly title: string;
  /** As `KeyboardEvent.key` has them, so that they follow the keyboard's layout. */
  readonly keys: readonly string[];
  /** Whether it goes on while the key is held. */
  readonly repeats?: boolean;
  run(viewing: Viewing, key?: string): void;
}

function moving(
  title: string,
  keys: string[],
  move: (transport: Transport) => void,
  repeats = true,
): Command {
  return { title, keys, repeats, run: ({ transport }) => move(transport) };
}

function skipping(seconds: number, ...keys: string[]): Command {
  const title = `${seconds < 0 ? "Back" : "Forward"} ${Math.abs(seconds)} s`;
  return moving(title, keys, (transport) => skip(transport, seconds * FRAMES_PER_SECOND));
}

function flipping(title: string, key: string, on: Signal<boolean>): Command {
  return {
    title,
    keys: [key],
    run() {
      on.value = !on.value;
    },
  };
}

function opening(title: string, key: string, name: DialogName): Command {
  return {
    title,
    keys: [key],
    run({ transport, dialog }) {
      pause(transport);
      dialog.value = name;
    },
  };
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // A browser may refuse, and says so itself.
  change?.catch(() => {});
}

/** All that the viewer can do. Its keys, its buttons and its list of keys are made from this. */
export const COMMANDS = {
  play: moving("Play or pause", [" ", "k"], togglePlay, false),
  reverse: moving("Play in reverse", ["r"], toggleReverse, false),
  stepBack: moving("Back one frame", [","], (transport) => stepBy(transport, -1)),
  stepOn: moving("Forward one frame", ["."], (transport) => stepBy(transport, 1)),
  nudgeBack: skipping(-1, "Shift+ArrowLeft"),
  nudgeOn: skipping(1, "Shift+ArrowRight"),
  back: skipping(-5, "ArrowLeft"),
  on: skipping(5, "ArrowRight"),
  farBack: skipping(-10, "j"),
  farOn: skipping(10, "l"),
  slower: moving("Slower", ["<", "-"], (transport) => changeSpeed(transport, -1)),
  faster: moving("Faster", [">", "+", "="], (transport) => changeSpeed(transport, 1)),
  lastHighlight: moving("Previous highlight", ["["], (transport) => jumpToHighlight(transport, -1)),
  nextHighlight: moving("Next highlight", ["]"], (transport) => jumpToHighlight(transport, 1)),
  lastRound: moving("Previous round", ["p", "PageUp"], (transport) => jumpToRound(transport, -1)),
  nextRound: moving("Next round", ["n", "PageDown"], (transport) => jumpToRound(transport, 1)),
  start: moving("To the start", ["Home"], (transport) => goToFrame(transport, 0)),
  end: moving("To the end", ["End"], (transport) => goToFrame(transport, transport.frames)),
  loopFrom: moving("Loop from here", ["i"], (transport) => markLoop(transport, "from"), false),
  loopTo: moving("Loop up to here", ["o"], (transport) => markLoop(transport, "to"), false),
  loop: moving("Loop this round, or stop looping", ["x"], toggleLoop, false),
  tenth: {
    title: "To that tenth of the match",
    keys: [..."0123456789"],
    run: ({ transport }, key) => goToFrame(transport, (transport.frames * Number(key)) / 10),
  },
  inputs: flipping("Inputs", "u", switches.inputs),
  boxes: flipping("Hitboxes and hurtboxes", "b", switches.boxes),
  meter: flipping("Frame meter", "v", switches.meter),
  stats: flipping("Statistics", "s", switches.stats),
  mute: flipping("Mute", "m", switches.muted),
  fullScreen: { title: "Full screen", keys: ["f"], run: toggleFullScreen },
  takeOver: opening("Take over", "t", "takeOver"),
  share: opening("Share", "c", "share"),
  video: opening("Export a video", "e", "video"),
  keys: opening("List the keys", "?", "keys"),
} satisfies Record<string, Command>;

const REAL_TIME_ONLY: readonly Command[] = [
  COMMANDS.inputs,
  COMMANDS.boxes,
  COMMANDS.meter,
  COMMANDS.takeOver,
];

export function isOffered(command: Command, mode: ViewerMode): boolean {
  return mode.isRealTime || !REAL_TIME_ONLY.includes(command);
}

type Stroke = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** On a keyboard with no Latin letters, a letter is known by where it is. */
export function keyOf({ key, code, shiftKey }: Stroke): string {
  if (key.startsWith("Arrow")) return shiftKey ? `Shift+${key}` : key;
  if (/^\P{ASCII}$/u.test(key) && code.startsWith("Key")) return code.slice(-1).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

export function commandFor(key: string, mode: ViewerMode): Command | undefined {
  return Object.values<Command>(COMMANDS).find(
    (command) => command.keys.includes(key) && isOffered(command, mode),
  );
}

const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", PageUp: "PgUp", PageDown: "PgDn" };

export function keyNamesOf({ keys }: Command): string[] {
  if (keys[0] === "0") return ["0–9"];
  return keys.map(
    (key) =>
      KEY_NAMES[key] ??
      (key.length === 1 ? key.toUpperCase() : key.replace("ArrowLeft", "←").replace("ArrowRight", "→")),
  );
}
