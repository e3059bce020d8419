// What a room keeps in this browser, and who this player is in it.
import * as v from "valibot";
import { NOBODY, otherSide, SIDES } from "../../engine/index.ts";
import { SavedMatchSchema } from "../../online/match/online-match.ts";
import type { Result } from "../../online/match/result.ts";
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

/** A match is kept in `store`, and so stays out of the backup: on another machine it could be signed twice. */
export function createRoomStorage({ date }: World, store: TextStore, owner: Owner): RoomStorage {
  const matchKey = `maai.match.${owner.slot}`;
  return {
    loadRoom,
    saveRoom(saved) {
      const { code, state, isQuick, results } = saved;
      const [name, matches] = isQuick ? [null, 0] : [state.settings.name, results.length];
      keepRoom({ id: state.id, code, name, matches, usedAt: date(), saved });
    },
    loadMatch: () => orUndefined(() => v.parse(SavedMatchSchema, JSON.parse(store.read(matchKey) ?? ""))),
    saveMatch: (match) => store.write(matchKey, JSON.stringify(match)),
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
