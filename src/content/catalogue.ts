import type * as v from "valibot";
import { findName, quote, suggest } from "./reading/names.ts";
import { faultAt, type Place, within } from "./reading/place.ts";
import { type Fields, isFields, tidy } from "./reading/tidy.ts";
import { validate } from "./reading/validate.ts";
import { identifier } from "./schemas/fields.ts";

/** Fighters, specials or stages by id, in the order that they are offered. */
export type Catalogue<Entry> = ReadonlyMap<string, Entry>;

export const MAX_ENTRIES = 64;

/** The id meant by a typed id or display name. */
export function idIn(catalogue: Catalogue<unknown>, typed: unknown, place: Place): string {
  const ids = [...catalogue.keys()];
  if (typeof typed !== "string")
    throw faultAt(place, `must be one of ${ids.join(", ")}, not ${quote(typed)}.`);
  const isNamed = (entry: unknown): boolean =>
    isFields(entry) && findName(typed, [String(entry.name)]) !== undefined;
  const id = findName(typed, ids) ?? ids.find((each) => isNamed(catalogue.get(each)));
  if (id === undefined)
    throw faultAt(place, `names ${quote(typed)}, which does not exist. ${suggest(typed, ids)}`);
  return id;
}

export function entryIn<Entry>(catalogue: Catalogue<Entry>, typed: unknown, place: Place): Entry {
  return catalogue.get(idIn(catalogue, typed, place)) as Entry;
}

/** Groups merge field by field, `null` removes a field, and anything else replaces what was there. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isFields(base) || !isFields(changes)) return changes;
  const merged: Fields = { ...base };
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) delete merged[name];
    else merged[name] = overlay(base[name], change);
  }
  return merged;
}

export function requireFields(value: unknown, place: Place): Fields {
  if (isFields(value)) return value;
  throw faultAt(place, `must be a group of fields in { }, not ${quote(value)}.`);
}

/** Reads one entry, on top of the one that it `extends` or else the one whose id it has. */
function readEntry<Entry>(
  schema: v.GenericSchema<Entry>,
  known: Catalogue<Entry>,
  id: string,
  file: unknown,
  place: Place,
): Entry {
  const changes = { ...requireFields(file, place) };
  const extendsName = Object.keys(changes).find((name) => findName(name, ["extends"]));
  let base: object = known.get(id) ?? {};
  if (extendsName !== undefined) {
    const parent = entryIn(known, changes[extendsName], within(place, "extends"));
    base = { ...parent, name: id, description: undefined };
    delete changes[extendsName];
  }
  return validate(schema, overlay(base, tidy(schema, changes, place)), place);
}

/** Adds files to a catalogue, or changes the entries whose ids they have. */
export function extendCatalogue<Entry>(
  schema: v.GenericSchema<Entry>,
  base: Catalogue<Entry>,
  files: Iterable<readonly [string, unknown]>,
  placeOf: (id: string) => Place,
): Catalogue<Entry> {
  const catalogue = new Map(base);
  // Those that extend nothing come first, so that a file may extend one that is listed after it.
  const extendsAnother = ([, file]: readonly [string, unknown]): number =>
    Number(isFields(file) && "extends" in file);
  for (const [typed, file] of [...files].sort((a, b) => extendsAnother(a) - extendsAnother(b))) {
    const place = placeOf(typed);
    const id = findName(typed, [...catalogue.keys()]) ?? validate(identifier("An id."), typed.trim(), place);
    catalogue.set(id, readEntry(schema, catalogue, id, file, place));
    if (catalogue.size > MAX_ENTRIES) throw faultAt(place, `is past the limit of ${MAX_ENTRIES} entries.`);
  }
  return catalogue;
}
