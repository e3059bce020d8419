// What a tab keeps of its room, so that a reload goes back to the same seat in the same match.
import * as v from "valibot";
import { randomToken } from "../../netcode/transports/peerjs.ts";
import { type Rulebook, rulebookFrom } from "../content/rulebook.ts";
import { BadInput } from "../parsing/bad-input.ts";
import { toBase64Url } from "../parsing/link.ts";
import { placeIn } from "../parsing/place.ts";
import { checkTerms, type Lobby, LobbySchema, U32Schema } from "./lobby.ts";
import { KeySchema } from "./messages.ts";
import { markOf } from "./play.ts";
import { isPlaying, type Room } from "./room.ts";
import { watchCodeOf } from "./signalling/watch-code.ts";

const MemorySchema = v.object({
  version: v.literal(1),
  role: v.picklist(["host", "guest", "spectator"]),
  /** A spectator does not know it. */
  code: v.optional(v.string()),
  watchCode: v.string(),
  isQuick: v.boolean(),
  /** Shown to the other player. */
  key: KeySchema,
  /** Shown only to the signalling server, which keeps a host's code for it. */
  token: KeySchema,
  theirKey: v.optional(KeySchema),
  mark: v.optional(v.object({ matchId: U32Schema, frame: U32Schema, checksum: U32Schema })),
  hosted: v.optional(v.object({ lobby: LobbySchema, rules: v.unknown() })),
  /** The host's match so far, in base64url, for a guest who has reloaded too. */
  handover: v.optional(v.pipe(v.string(), v.regex(/^(?:[\w-]{4})*(?:[\w-]{2,3})?$/))),
  /** The finished match that was on screen, with its replay as a link holds it. */
  result: v.optional(v.object({ matchId: U32Schema, replay: v.string() })),
});
const StoredSchema = v.pipe(v.string(), v.parseJson(), MemorySchema);

export type Memory = Readonly<v.InferOutput<typeof MemorySchema>>;
export type Role = Memory["role"];

/** `code` is the one in the address: the room code for a player, and the watch code for a spectator. */
export function firstVisit(role: Role, code: string, isQuick = false): Memory {
  const codes = role === "spectator" ? { watchCode: code } : { code, watchCode: watchCodeOf(code) };
  return { version: 1, role, ...codes, isQuick, key: randomToken(), token: randomToken() };
}

/** The code in this page's address. */
export function addressedBy({ code, watchCode }: Memory): string {
  return code ?? watchCode;
}

export function withoutPast({ version, role, code, watchCode, isQuick, key, token }: Memory): Memory {
  return { version, role, code, watchCode, isQuick, key, token };
}

export function memoryOf(earlier: Memory, room: Room): Memory {
  const { side, theirKey, play, lobby, rulebook, closed } = room;
  if (closed) return withoutPast(earlier);
  return {
    ...withoutPast(earlier),
    theirKey,
    // A guest who reloads again before the host has answered has no match yet, only the last mark.
    mark: play && earlier.role !== "spectator" ? markOf(play) : earlier.mark,
    hosted: side === 0 ? { lobby, rules: rulebook.file } : undefined,
    handover: isPlaying(room) && !play?.bout ? earlier.handover : undefined,
  };
}

/** Only for a page that is going: handing the match over ends this page's part in it. */
export function lastMemoryOf(earlier: Memory, room: Room): Memory {
  const memory = memoryOf(earlier, room);
  const bout = room.side === 0 && isPlaying(room) && room.play?.bout;
  return bout ? { ...memory, handover: toBase64Url(bout.admitRejoin()) } : memory;
}

export function readMemory(text: string | null): Memory | undefined {
  const { success, output } = v.safeParse(StoredSchema, text);
  return success ? output : undefined;
}

/** Undefined if there is none, or the reload brought a version that cannot play by it. */
export function hostedIn({
  hosted,
}: Memory): { readonly lobby: Lobby; readonly rulebook: Rulebook } | undefined {
  if (!hosted) return undefined;
  const { lobby, rules } = hosted;
  try {
    const rulebook = rulebookFrom(rules, placeIn("The room's rules"));
    checkTerms(lobby, rulebook);
    return { lobby, rulebook };
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
