import { signal } from "@preact/signals";
import { BadInput } from "../parsing/bad-input.ts";

export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed. Anything else fades. */
  readonly isProblem?: boolean;
  /** Set by `offerUndo`. */
  readonly isUndo?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const FADE_AFTER_MS = 8_000;
const MOST_SHOWN = 4;

/** Messages that outlive the screen that raised them. */
export const notices = signal<readonly Notice[]>([]);

/** Takes the place of the tab's title, for a player who is in another tab or window. */
export const titleNews = signal<string | undefined>(undefined);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

/** For when the page or menu that they were about is left. */
export function dismissUndos(): void {
  notices.value = notices.value.filter(({ isUndo }) => !isUndo);
}

/** Leaves only the problems, and whatever offers something to do next. */
export function dismissNews(): void {
  notices.value = notices.value.filter(({ isProblem, isUndo, action }) => isProblem || (action && !isUndo));
}

export function notify(notice: Notice): void {
  const others = notices.value.filter(({ text, isUndo }) => !isUndo && text !== notice.text);
  const shown = others.slice(1 - MOST_SHOWN);
  notices.value = [...notices.value.filter((each) => each.isUndo || shown.includes(each)), notice];
  if (!notice.isProblem) setTimeout(() => dismiss(notice), FADE_AFTER_MS);
}

/** Tells of a delete. It never fades, and no other notice replaces it, even one with the same words. */
export function offerUndo(text: string, undo: () => void): void {
  notices.value = [...notices.value, { text, isUndo: true, action: { label: "Undo", run: undo } }];
}

/** Takes back the change from `before` to `after`, but leaves every field that has been changed since. */
export function undone<Value extends object>(present: Value, before: Value, after: Value): Value {
  const result = { ...present };
  for (const field of Object.keys(after) as (keyof Value)[]) {
    if (JSON.stringify(present[field]) === JSON.stringify(after[field])) result[field] = before[field];
  }
  return result;
}

/** Runs something that reads a user's input, and shows them what was wrong with it. */
export async function explainingBadInput(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    notify({ text: error.message, isProblem: true });
  }
}
