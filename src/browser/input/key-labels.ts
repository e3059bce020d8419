import { signal } from "@preact/signals";
import type { Control } from "./layouts.ts";

type Legends = Readonly<Record<Control, string>>;

const QWERTY: Legends = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "<",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
const AZERTY: Legends = {
  KeyQ: "a",
  KeyW: "z",
  KeyA: "q",
  KeyZ: "w",
  Semicolon: "m",
  KeyM: ",",
  Comma: ";",
  Period: ":",
  Slash: "!",
};
const QWERTZ: Legends = { KeyY: "z", KeyZ: "y", Slash: "-" };

const NAMED: Legends = {
  Escape: "Esc",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num -",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};

/** On screen these marks are specks that look alike. */
const SPELLED_OUT: Legends = { ",": "Comma", ".": "Period" };

/** What each key prints, as the browser told us or as a press showed. */
const knownLegends = signal<Legends>({});

const isPrinting = (code: Control): boolean => /^Key[A-Z]$/.test(code) || Object.hasOwn(QWERTY, code);

/** One pressed key can give away the whole layout. Until then, the language is the best guess. */
function likelyLayout(known: Legends, language: string): Legends {
  const usual = /^fr(-FR|-BE)?$/i.test(language)
    ? [AZERTY]
    : /^(de|fr-CH|hu|hr|sl)\b/i.test(language)
      ? [QWERTZ]
      : [];
  const fits = (layout: Legends): boolean =>
    Object.entries(known).every(
      ([code, legend]) => !code.startsWith("Key") || legendIn(layout, code) === legend,
    );
  return [...usual, QWERTY, AZERTY, QWERTZ].find(fits) ?? QWERTY;
}

function legendIn(layout: Legends, code: Control): string {
  return layout[code] ?? QWERTY[code] ?? code.slice("Key".length).toLowerCase();
}

/** What is printed on a key of this player's keyboard. */
export function keyLabel(code: Control, language = globalThis.navigator?.language ?? "en"): string {
  if (Object.hasOwn(NAMED, code)) return NAMED[code];
  if (!isPrinting(code)) {
    const words = code
      .replace(/^Digit/, "")
      .replace(/^Numpad/, "Num ")
      .replace("Control", "Ctrl");
    return words.replace(/^(.+)(Left|Right)$/, "$2 $1").replace(/([a-z])([A-Z])/g, "$1 $2");
  }
  const known = knownLegends.value;
  const legend = known[code] ?? legendIn(likelyLayout(known, language), code);
  if (Object.hasOwn(SPELLED_OUT, legend)) return SPELLED_OUT[legend];
  // "ß" would become "SS".
  return legend.toUpperCase().length === legend.length ? legend.toUpperCase() : legend;
}

type KeyPress = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

export function learnKeyLabel({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyPress): void {
  if (shiftKey || altKey || ctrlKey || metaKey || key.length !== 1 || !isPrinting(code)) return;
  const legend = key.toLowerCase();
  if (knownLegends.peek()[code] !== legend) knownLegends.value = { ...knownLegends.peek(), [code]: legend };
}

interface NavigatorWithKeyboard {
  readonly keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

/** Only Chromium answers, only on a secure page, and not in a frame. */
export async function askForKeyLabels(): Promise<void> {
  const layout = await (navigator as NavigatorWithKeyboard).keyboard?.getLayoutMap?.().catch(() => undefined);
  if (layout) knownLegends.value = { ...Object.fromEntries(layout), ...knownLegends.peek() };
}
