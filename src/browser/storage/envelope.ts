// A stored value with its version: what lies under a key of the browser's storage, and in a backup.

import * as v from "valibot";
import { BadInput } from "../../parsing/bad-input.ts";
import { placeIn } from "../../parsing/place.ts";
import { type Fields, isFields } from "../../parsing/tidy.ts";
import { validate } from "../../parsing/validate.ts";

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
export function unseal<Value>(
  { name, schema, migrations = [] }: StoredFormat<Value>,
  sealed: unknown,
): Opened<Value> {
  const place = placeIn(`Your ${name}`);
  const envelope = validate(EnvelopeSchema, sealed, place);
  if (envelope.version > migrations.length + 1) throw new FromNewerMaai(name, envelope);
  const data = migrations
    .slice(envelope.version - 1)
    .reduce((older, migrate) => migrate(older), envelope.data);
  const value = validate(schema, data, place);
  const unread =
    isFields(data) && isFields(value) ? Object.entries(data).filter(([field]) => !(field in value)) : [];
  return { value, unread: Object.fromEntries(unread) };
}

export function seal<Value>(
  { migrations = [] }: StoredFormat<Value>,
  { value, unread }: Opened<Value>,
): Envelope {
  return { version: migrations.length + 1, data: isFields(value) ? { ...value, ...unread } : value };
}
