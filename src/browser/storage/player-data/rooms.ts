import * as v from "valibot";
import { figure, LATEST_TIME } from "../../../parsing/fields.ts";
import { stored } from "../stored.ts";

const ROOMS_KEPT = 30;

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

/** The first always stays, since it may be open now. */
function withinLimit(all: readonly RoomEntry[]): RoomEntry[] {
  const distinct = all.filter((room, index) => all.findIndex(({ id }) => id === room.id) === index);
  const byWorth = distinct.slice(1).sort((a, b) => worthOf(b) - worthOf(a));
  return distinct.filter((room) => byWorth.indexOf(room) < ROOMS_KEPT - 1);
}

export function keepRoom(room: RoomEntry): void {
  rooms.update((kept) => withinLimit([room, ...kept]));
}

export function forgetRoom({ id }: RoomEntry): void {
  rooms.update((kept) => kept.filter((room) => room.id !== id));
}
