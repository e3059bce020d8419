import { deflateSync, Inflate } from "fflate";
import { pack } from "../format/msgpack.ts";
import sampleSetups from "./dictionary.json";

/** Deflate has seen these before it starts, so a setup like them costs little. Every link needs them as they are. */
const dictionary = pack(sampleSetups);
/** Deflate grows at most a thousandfold, so one of these cannot overshoot a limit by much. */
const PIECE_BYTES = 256;

export function squeeze(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 9, mem: 8, dictionary });
}

/** Stops soon after `maxBytes`. Throws if the bytes are not deflated. */
export function unsqueeze(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate({ dictionary }, (piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let start = 0; start < bytes.length && length <= maxBytes; start += PIECE_BYTES) {
    inflate.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
