// Checks a value against its schema. What a person typed is first respelt as the schema spells it.

import * as v from "valibot";
import { faultAt, type Place, within } from "./bad-input.ts";
import { findName, quote, suggest } from "./names.ts";

export type Fields = Record<string, unknown>;

/** The parts of a schema that tell its shape. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly options?: readonly string[];
}

const NUMBER_AS_TEXT = /^[+-]?(\d+\.?\d*|\.\d+)$/;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function requireFields(value: unknown, place: Place): Fields {
  if (isFields(value)) return value;
  throw faultAt(place, `must be a group of fields in { }, not ${quote(value)}.`);
}

/** Renames each field to its proper spelling among `names`. An unknown or repeated one is an error. */
export function tidyNames(fields: Fields, names: readonly string[], place: Place): Fields {
  const tidied: Fields = {};
  for (const [typed, value] of Object.entries(fields)) {
    // Editors read this one; we do not.
    if (typed === "$schema") continue;
    const name = findName(typed, names);
    if (name === undefined)
      throw faultAt(within(place, typed), `is not a known field. ${suggest(typed, names)}`);
    if (Object.hasOwn(tidied, name)) throw faultAt(within(place, name), "is given twice.");
    tidied[name] = value;
  }
  return tidied;
}

function tidyText(shape: Shape, typed: string): unknown {
  const trimmed = typed.trim().normalize("NFC");
  if (shape.type === "picklist") return findName(trimmed, shape.options ?? []) ?? trimmed;
  if (shape.type === "number" && NUMBER_AS_TEXT.test(trimmed)) return Number(trimmed);
  if (shape.type === "boolean" && /^(true|false)$/i.test(trimmed)) return trimmed.toLowerCase() === "true";
  return trimmed;
}

/** Respells a typed value as its schema spells it. It may still be partial, or out of range. */
export function tidy(shape: Shape, value: unknown, place: Place): unknown {
  const { wrapped, entries, item } = shape;
  if (wrapped) return tidy(wrapped, value, place);
  if (typeof value === "string") return tidyText(shape, value);
  if (item && Array.isArray(value)) return value.map((each, index) => tidy(item, each, within(place, index)));
  if (!entries || value === null || value === undefined) return value;
  const named = Object.entries(tidyNames(requireFields(value, place), Object.keys(entries), place));
  return Object.fromEntries(
    named.map(([name, each]) => {
      // In a rule file null removes a field, which would then only be said to be missing.
      if (each === null && !entries[name].wrapped)
        throw faultAt(within(place, name), "needs a value, not null.");
      return [name, tidy(entries[name], each, within(place, name))];
    }),
  );
}

/** Checks a value as it stands, and names the first field that is wrong. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: Place,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, expected, message, type }] = result.issues;
  const field = within(place, ...path.map(({ key }) => (typeof key === "number" ? key : String(key))));
  if (expected === "never") throw faultAt(field, "is not a known field.");
  // A schema with no words of its own gets valibot's, which are a whole sentence.
  const wanted = message.startsWith("Invalid ") ? (expected ?? type) : message;
  if (input === undefined) throw faultAt(field, "is missing.");
  // A check on a whole group names one of its fields, but has the group as its input.
  const given = type === "check" && path.length > 0 ? path[path.length - 1].value : input;
  throw faultAt(field, `must be ${wanted}${given === undefined ? "" : `, not ${quote(given)}`}.`);
}

/** Checks a value that a person typed, forgiving how its names are spelt. */
export function validateTyped<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: Place,
): v.InferOutput<Schema> {
  return validate(schema, tidy(schema, value, place), place);
}
