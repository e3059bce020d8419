import * as v from "valibot";
import { quote } from "./names.ts";
import { faultAt, type Place, within } from "./place.ts";
import { tidy } from "./tidy.ts";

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
  throw faultAt(field, input === undefined ? "is missing." : `must be ${wanted}, not ${quote(input)}.`);
}

/** Checks a value that a person typed, forgiving how its names are spelt. */
export function validateTyped<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: Place,
): v.InferOutput<Schema> {
  return validate(schema, tidy(schema, value, place), place);
}
