import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isTextField, openMenu } from "../../browser/input/devices.ts";
import { onPress } from "../../browser/input/presses.ts";
import {
  changeSpeed,
  goToFrame,
  jumpToHighlight,
  jumpToRound,
  markLoop,
  type Playback,
  pause,
  skip,
  stepBy,
  toggleLoop,
  togglePlay,
  toggleReverse,
} from "../../browser/replay/playback.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";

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
  readonly playback: Playback;
  readonly showsReview: Signal<boolean>;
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

function moving(title: string, keys: string[], move: (playback: Playback) => void, repeats = true): Command {
  return { title, keys, repeats, run: ({ playback }) => move(playback) };
}

function skipping(seconds: number, ...keys: string[]): Command {
  const title = `${seconds < 0 ? "Back" : "Forward"} ${Math.abs(seconds)} s`;
  return moving(title, keys, (playback) => skip(playback, seconds * FRAMES_PER_SECOND));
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
    run({ playback, dialog }) {
      pause(playback);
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
  stepBack: moving("Back one frame", [","], (playback) => stepBy(playback, -1)),
  stepOn: moving("Forward one frame", ["."], (playback) => stepBy(playback, 1)),
  nudgeBack: skipping(-1, "Shift+ArrowLeft"),
  nudgeOn: skipping(1, "Shift+ArrowRight"),
  back: skipping(-5, "ArrowLeft"),
  on: skipping(5, "ArrowRight"),
  farBack: skipping(-10, "j"),
  farOn: skipping(10, "l"),
  slower: moving("Slower", ["<", "-"], (playback) => changeSpeed(playback, -1)),
  faster: moving("Faster", [">", "+", "="], (playback) => changeSpeed(playback, 1)),
  lastHighlight: moving("Previous highlight", ["["], (playback) => jumpToHighlight(playback, -1)),
  nextHighlight: moving("Next highlight", ["]"], (playback) => jumpToHighlight(playback, 1)),
  lastRound: moving("Previous round", ["p", "PageUp"], (playback) => jumpToRound(playback, -1)),
  nextRound: moving("Next round", ["n", "PageDown"], (playback) => jumpToRound(playback, 1)),
  start: moving("To the start", ["Home"], (playback) => goToFrame(playback, 0)),
  end: moving("To the end", ["End"], (playback) => goToFrame(playback, playback.frames)),
  loopFrom: moving("Loop from here", ["i"], (playback) => markLoop(playback, "from"), false),
  loopTo: moving("Loop up to here", ["o"], (playback) => markLoop(playback, "to"), false),
  loop: moving("Loop this round, or stop looping", ["x"], toggleLoop, false),
  tenth: {
    title: "To that tenth of the match",
    keys: [..."0123456789"],
    run: ({ playback }, key) => goToFrame(playback, (playback.frames * Number(key)) / 10),
  },
  inputs: flipping("Inputs", "u", switches.inputs),
  boxes: flipping("Hitboxes and hurtboxes", "b", switches.boxes),
  meter: flipping("Frame meter", "v", switches.meter),
  // These two share one place beside the picture.
  stats: {
    title: "Statistics",
    keys: ["s"],
    run({ showsReview }) {
      switches.stats.value = showsReview.value || !switches.stats.value;
      showsReview.value = false;
    },
  },
  review: {
    title: "Review",
    keys: ["a"],
    run({ showsReview }) {
      showsReview.value = !showsReview.value;
    },
  },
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

export function isOffered(command: Command, { rules }: MatchSetup): boolean {
  return !rules.reads || !REAL_TIME_ONLY.includes(command);
}

type Stroke = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** On a keyboard with no Latin letters, a letter is known by where it is. */
export function keyOf({ key, code, shiftKey }: Stroke): string {
  if (key.startsWith("Arrow")) return shiftKey ? `Shift+${key}` : key;
  if (/^\P{ASCII}$/u.test(key) && code.startsWith("Key")) return code.slice(-1).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

export function commandFor(key: string, setup: MatchSetup): Command | undefined {
  return Object.values<Command>(COMMANDS).find(
    (command) => command.keys.includes(key) && isOffered(command, setup),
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

/** On the standard mapping: X, Y and the two triggers. */
const PAD_COMMANDS: Readonly<Record<string, Command>> = {
  button2: COMMANDS.play,
  button3: COMMANDS.nextHighlight,
  button6: COMMANDS.stepBack,
  button7: COMMANDS.stepOn,
};

/** While a button has the focus, these keys press it or move on from it. */
const BUTTONS_KEYS = [" ", "ArrowLeft", "ArrowRight"];

function answerKey(event: KeyboardEvent, viewing: Viewing): void {
  // AltGr, which some layouts need for brackets, reports Ctrl and Alt together.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (isShortcut || event.defaultPrevented || openMenu() || isTextField(document.activeElement)) return;
  if (document.activeElement?.matches("button, a") && BUTTONS_KEYS.includes(event.key)) return;
  // A pad's directions arrive as keys that no keyboard sent. They repeat, so they take the short skip.
  const key = keyOf({ key: event.key, code: event.code, shiftKey: event.shiftKey || !event.isTrusted });
  const command = commandFor(key, viewing.playback.setup);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) command.run(viewing, key);
}

export function useKeys(viewing: Viewing): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => answerKey(event, viewing);
    document.addEventListener("keydown", onKey);
    const stopHearingPads = onPress((press) => {
      if (press.kind === "pad" && press.pad.isStandard && !openMenu())
        PAD_COMMANDS[press.control]?.run(viewing);
    });
    return () => {
      document.removeEventListener("keydown", onKey);
      stopHearingPads();
    };
  }, [viewing]);
}
