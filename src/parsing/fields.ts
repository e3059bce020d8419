// The kinds of field that content files are made of. Each carries its explanation, for editors, and
// the words that finish the sentence "this field must be ...".

import * as v from "valibot";

type NumberField = v.GenericSchema<number>;

export function explained<Schema extends v.GenericSchema>(description: string, schema: Schema) {
  return v.pipe(schema, v.description(description));
}

export function figure(description: string, min: number, max: number): NumberField {
  const allowed = `a number from ${min} to ${max}`;
  return v.pipe(
    v.number(allowed),
    v.minValue(min, allowed),
    v.maxValue(max, allowed),
    v.description(description),
  );
}

export function aboveZero(description: string, max: number): NumberField {
  const allowed = `a number above 0, up to ${max}`;
  return v.pipe(
    v.number(allowed),
    v.gtValue(0, allowed),
    v.maxValue(max, allowed),
    v.description(description),
  );
}

export function whole(description: string, min: number, max: number): NumberField {
  const allowed = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(allowed),
    v.integer(allowed),
    v.minValue(min, allowed),
    v.maxValue(max, allowed),
    v.description(description),
  );
}

const MAX_ACTION_FRAMES = 120;

export function frames(description: string, min = 1): NumberField {
  return whole(description, min, MAX_ACTION_FRAMES);
}

export function flag(description: string): v.GenericSchema<boolean> {
  return explained(description, v.boolean("true or false"));
}

export function text(description: string, maxLength: number): v.GenericSchema<string> {
  const allowed = `text of 1 to ${maxLength} characters`;
  return v.pipe(
    v.string(allowed),
    v.minLength(1, allowed),
    v.maxLength(maxLength, allowed),
    v.description(description),
  );
}

export function oneOf<const Options extends readonly string[]>(
  description: string,
  options: Options,
): v.GenericSchema<Options[number]> {
  return explained(description, v.picklist(options, `one of ${options.join(", ")}`));
}

export function listOf<Item>(
  description: string,
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<Item[]> {
  const allowed = `a list of ${min === max ? min : `${min} to ${max}`} items`;
  return v.pipe(
    v.array(item, allowed),
    v.minLength(min, allowed),
    v.maxLength(max, allowed),
    v.description(description),
  );
}

export function group<const Entries extends v.ObjectEntries>(description: string, entries: Entries) {
  return explained(description, v.strictObject(entries, "a group of fields in { }"));
}

export const MAX_NAME_LENGTH = 64;

export const identifier = (description: string): v.GenericSchema<string> =>
  text(description, MAX_NAME_LENGTH);

export const titleFields = {
  name: text("The name that players see.", MAX_NAME_LENGTH),
  description: v.optional(text("One line about it, shown when choosing.", 200)),
};

export const timingFields = {
  startup: frames("Frames before the first active one."),
  active: frames("Frames in which it works."),
  recovery: frames("Frames after the last active one."),
};

// Messages and stored values are written by programs, so their fields need no explanation.

export const upTo = (most: number): NumberField => whole("A count.", 0, most);
export const CountSchema = upTo(Number.MAX_SAFE_INTEGER);
/** A date that every browser can write out. */
export const LATEST_TIME = Date.UTC(9999, 0);
export const TimeSchema = upTo(LATEST_TIME);

export const listUpTo = <Item>(most: number, item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  listOf("A list.", item, 0, most);

export const pairSchema = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly [Item, Item]> =>
  v.strictTuple([item, item], "a list of 2");
