// What a tab keeps of its room, so that a reload goes back to the same seat in the same match.
import * as v from "valibot";
import { randomToken } from "../../netcode/transports/peerjs.ts";
import { BadInput } from "../content/bad-input.ts";
import { placeIn } from "../content/reading/place.ts";
import { type Rulebook, rulebookFrom } from "../content/rulebook.ts";
import { checkTerms, type Lobby, LobbySchema, U32Schema } from "./lobby.ts";
import { KeySchema } from "./messages.ts";
import { markOf } from "./play.ts";
import type { Room } from "./room.ts";

const MemorySchema = v.object({
  version: v.literal(1),
  code: v.string(),
  role: v.picklist(["host", "guest", "spectator"]),
  isQuick: v.boolean(),
  /** Shown to the other player. */
  key: KeySchema,
  /** Shown only to the signalling server, which keeps a host's code for it. */
  token: KeySchema,
  theirKey: v.optional(KeySchema),
  mark: v.optional(v.object({ matchId: U32Schema, frame: U32Schema, checksum: U32Schema })),
  hosted: v.optional(v.object({ lobby: LobbySchema, rules: v.unknown() })),
});
const StoredSchema = v.pipe(v.string(), v.parseJson(), MemorySchema);

export type Memory = Readonly<v.InferOutput<typeof MemorySchema>>;
export type Role = Memory["role"];

export function firstVisit(role: Role, code: string, isQuick = false): Memory {
  return { version: 1, code, role, isQuick, key: randomToken(), token: randomToken() };
}

export function withoutPast(memory: Memory): Memory {
  return { ...memory, theirKey: undefined, mark: undefined, hosted: undefined };
}

export function memoryOf(earlier: Memory, room: Room): Memory {
  const { side, theirKey, play, lobby, rulebook, closed } = room;
  if (closed) return withoutPast(earlier);
  return {
    ...earlier,
    theirKey,
    // A guest who reloads again before the host has answered has no match yet, only the last mark.
    mark: play && earlier.role !== "spectator" ? markOf(play) : earlier.mark,
    hosted: side === 0 ? { lobby, rules: rulebook.file } : undefined,
  };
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
