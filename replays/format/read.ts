import { describeOtherKind } from "../../src/content/file-kind.ts";
import { orUndefined } from "../../src/parsing/bad-input.ts";
import { describeDifference, firstDifference } from "../check.ts";
import { ReplayFault } from "../fault.ts";
import type { Replay } from "../replay.ts";
import { clockTime } from "../summary.ts";
import { endsWithDigest, holdsAt, isSealed } from "./digest.ts";
import { pastLimits, refuseNewer, replayFrom } from "./fields.ts";
import { headerAt, MAX_DEPTH, MAX_OBJECTS, measureValue } from "./measure.ts";
import { type Fields, isMap, pack, unpack } from "./msgpack.ts";
import { intactPart, wholeFields } from "./salvage.ts";
import { FORMAT_VERSION } from "./write.ts";

/** Room for the longest match with a new run of 4 bytes from both players on every frame. */
export const MAX_REPLAY_BYTES = 7_200_000;

const MAGIC = pack("maai");
/** What editors, mail and disk tools add to a file's end: zeros, blanks, line ends and the end mark of DOS. */
const PADDING = [0x00, 0x09, 0x0a, 0x0d, 0x1a, 0x20];

/** A replay is a map whose first field is `maai`, in every version. This gives that field's value. */
function formatVersionOf(bytes: Uint8Array, source: string): unknown {
  const isMapHeader = bytes[0] >> 4 === 8 || bytes[0] === 0xde || bytes[0] === 0xdf;
  const start = headerAt(bytes, 0)?.end ?? 0;
  if (!isMapHeader || !holdsAt(bytes, start, MAGIC)) {
    const what = bytes.length === 0 ? "is empty, so it is not a replay" : "is not a Maai replay";
    const message = describeOtherKind(bytes, source, "replay") ?? `${source} ${what}. Choose a .maai file.`;
    throw new ReplayFault("not-a-replay", message);
  }
  const head = bytes.subarray(start + MAGIC.length, start + MAGIC.length + 9);
  const end = measureValue(head, 0);
  return typeof end === "number" ? decode(head.subarray(0, end)) : undefined;
}

/** msgpackr refuses some well-formed values, such as a map with a list for a name. */
function decode(bytes: Uint8Array): unknown {
  return orUndefined(() => unpack(bytes));
}

function cutShort(bytes: Uint8Array, source: string): ReplayFault {
  const intact = intactPart(orUndefined(() => wholeFields(bytes)) ?? {}, source);
  const left = intact ? `Its first ${clockTime(intact.frames)} is intact.` : "None of the match is left.";
  return new ReplayFault("cut", `${source} is cut short. ${left} Ask for the file again.`, { intact });
}

function changed(fields: Fields | undefined, source: string): ReplayFault {
  const frame = fields && orUndefined(() => firstDifference(replayFrom(fields, source)));
  const where = frame === undefined ? "Ask for the file again." : describeDifference(frame);
  return new ReplayFault("damaged", `${source} is damaged: it has changed since it was written. ${where}`, {
    frame,
  });
}

/** The file as it was written, which ends in its digest. Anything else after that is left on, as damage. */
function withoutPadding(bytes: Uint8Array): Uint8Array {
  const end = measureValue(bytes, 0);
  const isPadded = typeof end === "number" && bytes.subarray(end).every((byte) => PADDING.includes(byte));
  return isPadded ? bytes.subarray(0, end) : bytes;
}

/**
 * Reads a `.maai` file, or throws a `ReplayFault` that begins with `source`. It does not play the
 * match: `checkPlayback` does.
 */
export function readReplay(bytes: Uint8Array, source: string): Replay {
  const version = formatVersionOf(bytes, source);
  refuseNewer(source, "format", version, FORMAT_VERSION);
  if (bytes.length > MAX_REPLAY_BYTES)
    throw pastLimits(source, `it is larger than ${MAX_REPLAY_BYTES / 1e6} MB`);

  const end = measureValue(bytes, 0);
  if (end === "too-deep") throw pastLimits(source, `it is nested more than ${MAX_DEPTH} deep`);
  if (end === "too-many") throw pastLimits(source, `it has more than ${MAX_OBJECTS} lists, fields and texts`);
  if (end === "cut" && !endsWithDigest(bytes)) throw cutShort(bytes, source);

  const unpadded = withoutPadding(bytes);
  const fields = end === unpadded.length ? decode(unpadded) : undefined;
  if (!isMap(fields)) throw changed(undefined, source);
  if (version !== FORMAT_VERSION || !isSealed(unpadded)) throw changed(fields, source);
  return replayFrom(fields, source);
}
