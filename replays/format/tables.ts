// Most of a setup's bytes would be field names said again and again. Two foldings say each once, and
// leave it readable. Neither knows any field, so the setup's schema is free to grow.

import type { MatchSetup } from "../../src/content/setup.ts";
import { type Fields, isMap } from "./msgpack.ts";

const ROWS = "$rows";
/** Far above any real table. It keeps a small file from unfolding into a huge one. */
const MAX_ROWS = 64;

function mapValues(fields: Fields, change: (value: unknown) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));
}

/** In a column or a pair, nil stands for a field that is left out. */
function withoutNil(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

function hasNullField(value: unknown): boolean {
  return isMap(value) && Object.values(value).some((field) => field === null || hasNullField(field));
}

function namesIn(rows: readonly Fields[]): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row)))];
}

/** `{ light: { damage: 8 }, heavy: { damage: 15 } }` becomes `{ $rows: [light, heavy], damage: [8, 15] }`. */
function foldTables(value: unknown): unknown {
  if (!isMap(value)) return value;
  const rows = Object.values(value);
  if (rows.length <= MAX_ROWS && rows.every(isMap) && !hasNullField(value)) {
    const names = namesIn(rows);
    const cells = rows.reduce((sum, row) => sum + Object.keys(row).length, 0);
    if (cells > 2 * names.length) {
      const columns = names.map((name) => [name, rows.map((row) => row[name] ?? null)]);
      return { [ROWS]: Object.keys(value), ...Object.fromEntries(columns) };
    }
  }
  return mapValues(value, foldTables);
}

function unfoldTables(value: unknown): unknown {
  if (!isMap(value)) return value;
  const { [ROWS]: rows, ...columns } = value;
  const isTable =
    Array.isArray(rows) && rows.length <= MAX_ROWS && rows.every((row) => typeof row === "string");
  if (!isTable) return mapValues(value, unfoldTables);
  const rowAt = (index: number): Fields =>
    withoutNil(mapValues(columns, (column) => (Array.isArray(column) ? column[index] : null) ?? null));
  return Object.fromEntries(rows.map((name, index) => [name, rowAt(index)]));
}

/** `{ name: "A" }` and `{ name: "B" }` become `{ name: ["A", "B"] }`. */
function foldPair(first: unknown, second: unknown): unknown {
  if (!isMap(first) || !isMap(second)) return [first ?? null, second ?? null];
  return Object.fromEntries(
    namesIn([first, second]).map((name) => [name, foldPair(first[name], second[name])]),
  );
}

function sideOf(pair: unknown, side: number): unknown {
  if (isMap(pair)) return withoutNil(mapValues(pair, (field) => sideOf(field, side)));
  return Array.isArray(pair) ? (pair[side] ?? null) : null;
}

/** For a link, where a whole player can be found in the dictionary. */
export function foldUnpaired({ players, ...rest }: MatchSetup): Fields & { readonly players: unknown[] } {
  return { ...mapValues(rest, foldTables), players: players.map(foldTables) };
}

export function foldSetup(setup: MatchSetup): Fields {
  const folded = foldUnpaired(setup);
  const [first, second] = folded.players;
  return setup.players.some(hasNullField) ? folded : { ...folded, players: foldPair(first, second) };
}

/** Takes anything. What it gives has yet to be checked. */
export function unfoldSetup(folded: unknown): unknown {
  if (!isMap(folded)) return folded;
  const { players, ...rest } = folded;
  return {
    ...mapValues(rest, unfoldTables),
    players: [0, 1].map((side) => unfoldTables(sideOf(players, side))),
  };
}
