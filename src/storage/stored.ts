import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { BadInput } from "../content/bad-input.ts";
import { placeIn } from "../content/reading/place.ts";
import { validate } from "../content/reading/validate.ts";
import { notify } from "./notices.ts";

export interface StoredFormat<Value> {
  /** The key in the browser's storage, after "maai.", and in an export. */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: () => Value;
  /** The first turns version 1 into version 2, and so on. Their number sets the present version. */
  readonly migrations?: readonly ((older: unknown) => unknown)[];
}

export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

/** One versioned value in the browser's storage, kept level across tabs. */
export interface Stored<Value> {
  readonly name: string;
  readonly current: ReadonlySignal<Value>;
  /** Applies `change` to what is stored at this moment, so that another tab's changes are kept. */
  update(change: (value: Value) => Value): void;
  /** The value as it is stored and exported. */
  seal(): Envelope;
  /** Reads an envelope of this version or an older one, or throws `BadInput`. */
  open(envelope: unknown): Value;
}

const EnvelopeSchema = v.object(
  {
    version: v.pipe(v.number("a version"), v.integer("a version"), v.minValue(1, "a version")),
    data: v.unknown(),
  },
  "a version with its data",
);

class FromNewerVersion extends BadInput {}

export function stored<Value>({
  name,
  schema,
  initial,
  migrations = [],
}: StoredFormat<Value>): Stored<Value> {
  const key = `maai.${name}`;
  const version = migrations.length + 1;
  /** The text last read or written. While storage refuses writes, the value lives on in memory. */
  let knownText: string | null = null;
  /** True while the key holds something that we cannot read, and have not moved to safety. */
  let mustNotWrite = false;
  const current = signal(initial());

  function open(envelope: unknown): Value {
    const place = placeIn(`Your ${name}`);
    const sealed = validate(EnvelopeSchema, envelope, place);
    if (sealed.version > version)
      throw new FromNewerVersion(`Your ${name} came from a newer Maai. Update this one.`);
    const data = migrations.slice(sealed.version - 1).reduce((older, migrate) => migrate(older), sealed.data);
    return validate(schema, data, place);
  }

  function setAside(text: string): void {
    const safeKey = `${key}.unreadable.${Date.now()}`;
    try {
      localStorage.setItem(safeKey, text);
      localStorage.removeItem(key);
      knownText = null;
    } catch {
      mustNotWrite = true;
    }
    const where = mustNotWrite ? "left as it is" : `set aside in this browser's storage, as "${safeKey}"`;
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
    mustNotWrite = false;
    if (text === null) return;
    try {
      current.value = open(JSON.parse(text));
    } catch (error) {
      // A tab that has not updated yet must not move what the new version relies on.
      mustNotWrite = error instanceof FromNewerVersion;
      if (mustNotWrite) notify({ text: (error as Error).message, isProblem: true });
      else setAside(text);
    }
  }

  const seal = (): Envelope => ({ version, data: current.peek() });

  function update(change: (value: Value) => Value): void {
    refresh();
    current.value = change(current.peek());
    if (mustNotWrite) return;
    try {
      const text = JSON.stringify(seal());
      localStorage.setItem(key, text);
      knownText = text;
    } catch {
      notify({
        text: `This browser's storage is full or blocked, so changes to your ${name} last only until you close the page.`,
        isProblem: true,
      });
    }
  }

  refresh();
  globalThis.addEventListener?.("storage", (event) => event.key === key && refresh());
  return { name, current, update, seal, open };
}
