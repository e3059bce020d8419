// What a room keeps in this browser, and who this player is in it.
import * as v from "valibot";
import { NOBODY, otherSide, SIDES } from "../../engine/index.ts";
import { SavedMatchSchema } from "../../online/match/online-match.ts";
import type { Result } from "../../online/match/result.ts";
import { EVENING_ENDS_AFTER_MS } from "../../online/room/actions.ts";
import { type RoomStorage, type SavedRoom, SavedRoomSchema } from "../../online/room/room.ts";
import { counts } from "../../online/room/standings.ts";
import type { Identity } from "../../online/signalling/keys.ts";
import type { World } from "../../online/world.ts";
import { orUndefined } from "../../parsing/bad-input.ts";
import { endings, keepEnding } from "../storage/player-data/endings.ts";
import { ownSecrets } from "../storage/player-data/identity.ts";
import { countAgainst } from "../storage/player-data/rivals.ts";
import { keepRoom, rooms } from "../storage/player-data/rooms.ts";
import type { TextStore } from "./tab-slots.ts";

export function loadRoom(code: string): SavedRoom | undefined {
  const entry = rooms.current.peek().find((room) => room.code === code);
  return orUndefined(() => v.parse(SavedRoomSchema, entry?.saved));
}

/** The key in use, except in a room that knows this player only by one from before a backup was imported. */
export function identityIn({ cryptography, randomToken }: World, slot: number, room?: SavedRoom): Identity {
  const identities = ownSecrets(randomToken).map((secret) => cryptography.identityFrom(`${secret} ${slot}`));
  const isKnown = ({ key }: Identity): boolean | undefined =>
    room?.state.founder === key || room?.results.some(({ result }) => result.match.players.includes(key));
  return identities.find(isKnown) ?? identities[0];
}

interface Owner {
  readonly key: string;
  readonly slot: number;
  /** A match that this player had left without a result has now got one. */
  onLateResult(result: Result): void;
}

const MATCH_PREFIX = "maai.match.";
const MATCH_VERSION = 1;
const MATCHES_KEPT = 16;
const KeptMatchSchema = v.object({
  version: v.literal(MATCH_VERSION),
  savedAt: v.number(),
  data: v.unknown(),
});

function keptMatchAt(store: TextStore, key: string): v.InferOutput<typeof KeptMatchSchema> | undefined {
  return orUndefined(() => v.parse(KeptMatchSchema, JSON.parse(store.read(key) ?? "")));
}

/** A match cannot be resumed once its evening is over. What a newer Maai has saved is left to it. */
function forgetOldMatches(store: TextStore, nowMs: number): void {
  const newestFirst = store
    .keys()
    .filter((key) => key.startsWith(MATCH_PREFIX))
    .flatMap((key) => {
      const kept = keptMatchAt(store, key);
      return kept ? [{ key, ageMs: nowMs - kept.savedAt }] : [];
    })
    .sort((a, b) => a.ageMs - b.ageMs);
  for (const [index, { key, ageMs }] of newestFirst.entries())
    if (index >= MATCHES_KEPT || ageMs >= EVENING_ENDS_AFTER_MS) store.write(key, undefined);
}

/**
 * Each tab's match in each room has a key of its own in `store`, so that no tab writes over another's.
 * It stays out of the backup: on another machine it could be signed twice.
 */
export function createRoomStorage({ date }: World, store: TextStore, owner: Owner): RoomStorage {
  const matchKey = (roomId: string): string => `${MATCH_PREFIX}${roomId}.${owner.slot}`;
  forgetOldMatches(store, date());
  return {
    loadRoom,
    saveRoom(saved) {
      const { code, state, isQuick, results } = saved;
      const [name, matches] = isQuick ? [null, 0] : [state.settings.name, results.length];
      keepRoom({ id: state.id, code, name, matches, usedAt: date(), saved });
    },
    loadMatch: (roomId) =>
      orUndefined(() => v.parse(SavedMatchSchema, keptMatchAt(store, matchKey(roomId))?.data)),
    saveMatch: (data) =>
      store.write(
        matchKey(data.ticket.room),
        JSON.stringify({ version: MATCH_VERSION, savedAt: date(), data }),
      ),
    noteResult({ result }) {
      const { match, winner, reason } = result;
      const side = SIDES.find((each) => match.players[each] === owner.key);
      if (side === undefined) return;
      const ending = endings.current.peek().find((each) => each.match === match.id);
      if (ending && !ending.verdict?.isSigned) {
        keepEnding({ ...ending, verdict: { winner, reason, isSigned: true } });
        owner.onLateResult(result);
      }
      // Whoever plays in a second tab is not the owner of this profile.
      if (owner.slot > 0 || !counts(result)) return;
      const [key, name] = [match.players[otherSide(side)], match.names[otherSide(side)]];
      const outcome = winner === NOBODY ? "drawn" : winner === side ? "won" : "lost";
      countAgainst({ key, name, playedAt: match.at }, match.id, outcome);
    },
  };
}
