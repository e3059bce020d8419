import { type ReadonlySignal, signal } from "@preact/signals";
import type { Fields } from "../../parsing/tidy.ts";
import { notify } from "../notices.ts";
import { type Envelope, FromNewerMaai, type StoredFormat, seal, unseal } from "./envelope.ts";
import { askToPersist } from "./persistence.ts";

export const NO_STORAGE = "This browser's storage is full or blocked";

/** One versioned value in the browser's storage, kept level across tabs. */
export interface Stored<Value> {
  readonly name: string;
  readonly current: ReadonlySignal<Value>;
  /** Applies `change` to what is stored at this moment, so that another tab's changes are kept. */
  update(change: (value: Value) => Value): void;
  /** Whether the last change reached storage. If not, it lasts until the page is closed. */
  isSaved(): boolean;
  /** What a backup holds of it. */
  backUp(): Envelope;
  /** Throws `BadInput` now if a backup's envelope cannot be taken in. Otherwise gives what takes it in. */
  prepareRestore(envelope: unknown): () => void;
}

export function stored<Value>(format: StoredFormat<Value>): Stored<Value> {
  const { name, initial, merge = (_ours, theirs) => theirs } = format;
  const key = `maai.${name}`;
  const current = signal(initial());
  let unread: Fields = {};
  /** The text last read or written. While storage refuses writes, the value lives on in memory. */
  let knownText: string | null = null;
  /** Set while the key holds something that we cannot read, and have not moved to safety. */
  let obstacle: FromNewerMaai | "unreadable" | undefined;
  const isSaved = signal(true);

  function setAside(text: string): void {
    const safeKey = `${key}.unreadable.${Date.now()}`;
    try {
      localStorage.setItem(safeKey, text);
      localStorage.removeItem(key);
      knownText = null;
    } catch {
      obstacle = "unreadable";
    }
    const where = obstacle ? "left as it is" : `set aside in this browser's storage, as "${safeKey}"`;
    notify({ text: `What was saved as your ${name} could not be read. It is ${where}.`, isProblem: true });
  }

  function storedText(): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return knownText;
    }
  }

  function refresh(): void {
    const text = storedText();
    if (text === knownText) return;
    knownText = text;
    obstacle = undefined;
    if (text === null) return;
    try {
      const opened = unseal(format, JSON.parse(text));
      unread = opened.unread;
      current.value = opened.value;
    } catch (error) {
      if (error instanceof FromNewerMaai) {
        // A tab that has not updated yet must not move what the new version relies on.
        obstacle = error;
        notify({ text: `${error.message} Until then, changes are not saved.`, isProblem: true });
      } else {
        setAside(text);
      }
    }
  }

  const sealed = (): Envelope => seal(format, { value: current.peek(), unread });

  function write(change: (value: Value) => Value): void {
    refresh();
    current.value = change(current.peek());
    isSaved.value = false;
    if (obstacle) return;
    // What a backup merges is built up over time, unlike a setting, and so is worth the question.
    if (format.merge) void askToPersist();
    try {
      const text = JSON.stringify(sealed());
      localStorage.setItem(key, text);
      knownText = text;
      isSaved.value = true;
    } catch {
      // The value lives on in memory.
    }
  }

  function update(change: (value: Value) => Value): void {
    write(change);
    if (isSaved.peek() || obstacle instanceof FromNewerMaai) return;
    notify({
      text: `${NO_STORAGE}, so changes to your ${name} last only until you close the page.`,
      isProblem: true,
    });
  }

  function backUp(): Envelope {
    refresh();
    return obstacle instanceof FromNewerMaai ? obstacle.envelope : sealed();
  }

  function prepareRestore(envelope: unknown): () => void {
    refresh();
    if (obstacle instanceof FromNewerMaai) throw obstacle;
    const theirs = unseal(format, envelope);
    // A merge may refuse, and must do so before anything has changed.
    merge(current.peek(), theirs.value);
    return () =>
      write((ours) => {
        unread = { ...unread, ...theirs.unread };
        return merge(ours, theirs.value);
      });
  }

  refresh();
  globalThis.addEventListener?.("storage", (event) => event.key === key && refresh());
  return { name, current, update, isSaved: () => isSaved.value, backUp, prepareRestore };
}
