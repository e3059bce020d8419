import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  /** A problem stays until it is dismissed. Anything else fades. */
  readonly isProblem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const FADE_AFTER_MS = 8_000;
const MOST_SHOWN = 4;

/** Messages that outlive the screen that raised them. */
export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

/** Leaves only the problems, and whatever offers something to do. */
export function dismissNews(): void {
  notices.value = notices.value.filter(({ isProblem, action }) => isProblem || action);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
  if (!notice.isProblem) setTimeout(() => dismiss(notice), FADE_AFTER_MS);
}
