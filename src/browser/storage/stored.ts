// Versioned values in localStorage. Each file of player-data/ declares one.

import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { BadInput, placeIn } from "../../parsing/bad-input.ts";
import { type Fields, isFields, validate } from "../../parsing/validate.ts";
import { notify } from "../notices.ts";

/**
 * A new top-level field with a default needs no new version, because older pages carry it along unread.
 * Any other change does, even one more value in a list of choices: older pages would take it for damage.
 */
export interface StoredFormat<Value> {
  /** The key in the browser's storage, after "maai.", and in a backup. */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: () => Value;
  /** The first turns version 1 into version 2, and so on. Their number sets the present version. */
  readonly migrations?: readonly ((older: unknown) => unknown)[];
  /** How a backup's value joins the one here. Left out, it replaces it. */
  readonly merge?: (ours: Value, theirs: Value) => Value;
}

/** What lies under a key of the browser's storage, and in a backup. */
export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

export interface Opened<Value> {
  readonly value: Value;
  /** The fields that this Maai does not know. */
  readonly unread: Fields;
}

const EnvelopeSchema = v.object(
  {
    version: v.pipe(v.number("a version"), v.integer("a version"), v.minValue(1, "a version")),
    data: v.unknown(),
  },
  "a version with its data",
);

export class FromNewerMaai extends BadInput {
  readonly envelope: Envelope;

  constructor(name: string, envelope: Envelope) {
    super(`Your ${name} came from a newer Maai. Update this one.`);
    this.envelope = envelope;
  }
}

/** Reads an envelope of the present version or an older one, or throws `BadInput`. */
export function unwrap<Value>(
  { name, schema, migrations = [] }: StoredFormat<Value>,
  wrapped: unknown,
): Opened<Value> {
  const place = placeIn(`Your ${name}`);
  const envelope = validate(EnvelopeSchema, wrapped, place);
  if (envelope.version > migrations.length + 1) throw new FromNewerMaai(name, envelope);
  const data = migrations
    .slice(envelope.version - 1)
    .reduce((older, migrate) => migrate(older), envelope.data);
  const value = validate(schema, data, place);
  const unread =
    isFields(data) && isFields(value) ? Object.entries(data).filter(([field]) => !(field in value)) : [];
  return { value, unread: Object.fromEntries(unread) };
}

export function wrap<Value>(
  { migrations = [] }: StoredFormat<Value>,
  { value, unread }: Opened<Value>,
): Envelope {
  return { version: migrations.length + 1, data: isFields(value) ? { ...value, ...unread } : value };
}

/** Whether the browser has agreed not to clear our storage. Undefined until it has answered. */
export const isPersistent = signal<boolean | undefined>(undefined);

let hasAsked = false;

/** Call it when there is something to lose, and no sooner: Firefox puts the question to the player. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  // A plain-HTTP page has no `navigator.storage`.
  const storage = globalThis.navigator?.storage;
  isPersistent.value = (await storage?.persisted?.().catch(() => false)) ?? false;
  isPersistent.value ||= (await storage?.persist?.().catch(() => false)) ?? false;
}

/** Made without `crypto.randomUUID`, which a plain-HTTP page lacks. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export const NO_STORAGE = "This browser's storage is full or blocked";

/** One versioned value in the browser's storage, kept in step across tabs. */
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
      const opened = unwrap(format, JSON.parse(text));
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

  const wrapped = (): Envelope => wrap(format, { value: current.peek(), unread });

  function write(change: (value: Value) => Value): void {
    refresh();
    current.value = change(current.peek());
    isSaved.value = false;
    if (obstacle) return;
    // Values that merge, such as fighters, take time to build up, so losing them would hurt.
    if (format.merge) void askToPersist();
    try {
      const text = JSON.stringify(wrapped());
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
    return obstacle instanceof FromNewerMaai ? obstacle.envelope : wrapped();
  }

  function prepareRestore(envelope: unknown): () => void {
    refresh();
    if (obstacle instanceof FromNewerMaai) throw obstacle;
    const theirs = unwrap(format, envelope);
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
