// A message on the reliable channel is one line of JSON. Raw bytes may follow its line break.
import * as v from "valibot";
import { BadInput } from "../parsing/bad-input.ts";
import { LobbySchema, SeatSchema, U32Schema } from "./lobby.ts";

const MAX_LINE_BYTES = 16 * 1024;
const LINE_BREAK = 10;

/** A secret that shows, after a reload, that a page is the same player's. */
export const KeySchema = v.pipe(v.string(), v.minLength(16), v.maxLength(64));

/** Why one side ends the talk. */
const ByeSchema = v.picklist([
  "left",
  "full",
  "gallery-full",
  "version",
  "broken",
  "replaced",
  "claimed",
  "called-off",
]);
export type Bye = v.InferOutput<typeof ByeSchema>;

const message = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

const MessageSchema = v.variant("type", [
  // These two never change, so that any two versions can tell each other that they differ.
  // Whoever brings the room code asks for the seat, and anybody else to watch.
  message("hello", { version: v.string(), key: KeySchema, code: v.optional(v.string()) }),
  message("bye", { reason: ByeSchema }),

  message("welcome", { key: v.optional(KeySchema) }),
  message("ping", { id: U32Schema }),
  message("pong", { id: U32Schema }),
  /** Its bytes are the rule file, or a built-in rule set's id, as JSON. */
  message("rules", {}),
  message("lobby", { lobby: LobbySchema }),
  message("seat", { seat: SeatSchema }),
  /** The guest took back their ready while the ticket was on its way. */
  message("decline", { matchId: U32Schema }),
  /**
   * Said by both on a new connection in mid-match. Whoever no longer holds the match gets a "rejoin".
   * A handover is in its bytes, and stands in for that when both have reloaded.
   */
  message("resume", { matchId: U32Schema, holds: v.picklist(["match", "handover", "nothing"]) }),
  message("rejoin", { matchId: U32Schema }),
  /** Its bytes are for the other side's bout. */
  message("bout", { matchId: U32Schema }),
]);

const LineSchema = v.pipe(v.string(), v.parseJson(), MessageSchema);

export type Message = v.InferOutput<typeof MessageSchema>;
export type Received = Message & { readonly bytes: Uint8Array };

export function encodeMessage(message: Message, bytes: Uint8Array = new Uint8Array()): Uint8Array {
  const line = new TextEncoder().encode(`${JSON.stringify(message)}\n`);
  const whole = new Uint8Array(line.length + bytes.length);
  whole.set(line);
  whole.set(bytes, line.length);
  return whole;
}

/** Throws `BadInput` for whatever is not a message. */
export function decodeMessage(whole: Uint8Array): Received {
  const end = whole.subarray(0, MAX_LINE_BYTES).indexOf(LINE_BREAK);
  if (end < 0) throw new BadInput("A message is too long, or cut short.");
  const line = new TextDecoder().decode(whole.subarray(0, end));
  const { success, output } = v.safeParse(LineSchema, line, { abortEarly: true });
  if (!success) throw new BadInput("A message has the wrong shape.");
  return { ...output, bytes: whole.subarray(end + 1) };
}
