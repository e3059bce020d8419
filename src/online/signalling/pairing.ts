import * as v from "valibot";
import { readRoomCode } from "./room-code.ts";

/** How many failed pairings a seeker may name, so as not to meet those players again. */
export const MAX_DECLINED = 16;

/** The one message that quick match sends: which room to meet in, and who opens it. */
export const PairingSchema = v.object({
  role: v.picklist(["host", "guest"]),
  code: v.pipe(
    v.string(),
    v.check((code) => readRoomCode(code) === code),
  ),
});

export type Pairing = v.InferOutput<typeof PairingSchema>;

/** The WebSocket close code of a server that is over a limit. */
export const TRY_AGAIN_LATER = 1013;
