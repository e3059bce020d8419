import * as v from "valibot";
import { figure, LATEST_TIME } from "../../../parsing/fields.ts";
import { type Fields, isFields } from "../../../parsing/validate.ts";
import { stored } from "../stored.ts";

// A browser may give a site as little as 2.5 million characters. Rooms take up to two million of them.
const ROOMS_KEPT = 30;
/** In all rooms together, at some 600 characters each. */
const RESULTS_KEPT = 2500;
/** For all else of the rooms that are not in use. Only a huge rule file makes one larger than its share. */
const STATE_CHARACTERS_KEPT = 500_000;

const RoomEntrySchema = v.object(
  {
    /** It stays the same when the link is renewed. */
    id: v.string("a room's id"),
    code: v.string("a room's code"),
    name: v.nullable(v.string("a room's name")),
    /** Between friends. A room from quick match has none worth coming back for. */
    matches: v.number("a count of matches"),
    usedAt: figure("A date.", 0, LATEST_TIME),
    /** A `SavedRoom`. It is checked when it is opened, so that one bad room cannot cost the rest. */
    saved: v.unknown(),
  },
  "a room",
);

export type RoomEntry = v.InferOutput<typeof RoomEntrySchema>;

/** The rooms that this player has been in, the last used first. */
export const rooms = stored({
  name: "rooms",
  schema: v.array(RoomEntrySchema, "a list of rooms"),
  initial: (): RoomEntry[] => [],
  merge: (ours, theirs) => withinLimit([...ours, ...theirs].sort((a, b) => b.usedAt - a.usedAt)),
});

/** A named room is dropped last, and one where nothing happened first. */
export function worthOf({ name, matches }: RoomEntry): number {
  return name === null ? Math.sign(matches) : 2;
}

const resultsIn = ({ saved }: RoomEntry): unknown[] =>
  isFields(saved) && Array.isArray(saved.results) ? saved.results : [];

function withNewestResults(room: RoomEntry, most: number): RoomEntry {
  const results = resultsIn(room);
  if (results.length <= most) return room;
  return { ...room, saved: { ...(room.saved as Fields), results: results.slice(results.length - most) } };
}

/** The rooms with most results give up their oldest. Any member who still has them brings them back. */
function withinResultsKept(all: readonly RoomEntry[]): RoomEntry[] {
  const counts = all.map((room) => resultsIn(room).length);
  let most = Math.min(RESULTS_KEPT, Math.max(0, ...counts));
  while (counts.reduce((sum, count) => sum + Math.min(count, most), 0) > RESULTS_KEPT) most--;
  return all.map((room) => withNewestResults(room, most));
}

function withoutTheLargest(all: readonly RoomEntry[]): RoomEntry[] {
  let characters = 0;
  return all
    .map((room) => ({ room, size: JSON.stringify(withNewestResults(room, 0)).length }))
    .sort((a, b) => a.size - b.size)
    .flatMap(({ room, size }) => {
      characters += size;
      return characters <= STATE_CHARACTERS_KEPT ? [room] : [];
    });
}

/** The first always stays, since it may be open now. */
function withinLimit(all: readonly RoomEntry[]): RoomEntry[] {
  const distinct = all.filter((room, index) => all.findIndex(({ id }) => id === room.id) === index);
  const byWorth = distinct.slice(1).sort((a, b) => worthOf(b) - worthOf(a));
  const others = withoutTheLargest(byWorth.slice(0, ROOMS_KEPT - 1));
  return withinResultsKept(distinct.filter((room, index) => index === 0 || others.includes(room)));
}

export function keepRoom(room: RoomEntry): void {
  rooms.update((kept) => withinLimit([room, ...kept]));
}

export function forgetRoom({ id }: RoomEntry): void {
  rooms.update((kept) => kept.filter((room) => room.id !== id));
}
