import type * as v from "valibot";
import { faultAt, type Place, within } from "../parsing/bad-input.ts";
import { identifier } from "../parsing/fields.ts";
import { findName, foldName, quote, suggest } from "../parsing/names.ts";
import { type Fields, isFields, requireFields, tidy, validate } from "../parsing/validate.ts";

/** Fighters, specials or stages by id, in the order that they are offered. */
export type Catalogue<Entry> = ReadonlyMap<string, Entry>;

const MAX_ENTRIES = 64;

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

/** Splits a file into the name that it `extends`, if any, and its own fields. */
function splitParent(file: unknown, place: Place): [parent: unknown, changes: Fields] {
  const fields = Object.entries(requireFields(file, place));
  const isParent = ([name]: [string, unknown]): boolean => foldName(name) === "extends";
  return [fields.find(isParent)?.[1], Object.fromEntries(fields.filter((field) => !isParent(field)))];
}

/** Adds files to a catalogue. Each is read on top of the entry that it extends, or else whose id it has. */
export function extendCatalogue<Entry>(
  schema: v.GenericSchema<Entry>,
  base: Catalogue<Entry>,
  files: Iterable<readonly [string, unknown]>,
  placeOf: (id: string) => Place,
): Catalogue<Entry> {
  const ids = [...base.keys()];
  const unread = new Map<string, unknown>();
  for (const [typed, file] of files) {
    const id = findName(typed, ids) ?? validate(identifier("An id."), typed.trim(), placeOf(typed));
    if (unread.has(id)) throw faultAt(placeOf(typed), "is given twice.");
    if (unread.size === MAX_ENTRIES)
      throw faultAt(placeOf(id), `is past the limit of ${MAX_ENTRIES} entries.`);
    if (!base.has(id)) ids.push(id);
    unread.set(id, file);
  }

  const read = new Map(base);
  function entryOf(id: string, descendants: readonly string[]): Entry {
    if (!unread.has(id)) return read.get(id) as Entry;
    const place = placeOf(id);
    const [parent, changes] = splitParent(unread.get(id), place);
    const parentPlace = within(place, "extends");
    const parentId =
      parent === undefined
        ? id
        : idIn(new Map(ids.map((each) => [each, base.get(each)])), parent, parentPlace);
    if (descendants.includes(parentId)) throw faultAt(parentPlace, "goes round in a circle.");
    const start =
      parentId === id
        ? (base.get(id) ?? {})
        : { ...entryOf(parentId, [...descendants, id]), name: id, description: undefined };
    const entry = validate(schema, overlay(start, tidy(schema, changes, place)), place);
    read.set(id, entry);
    unread.delete(id);
    return entry;
  }
  return new Map(ids.map((id) => [id, entryOf(id, [])]));
}
