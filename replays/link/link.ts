// A link's code is `version.length.frame.data`. The length comes first so that a cut is known for what it is.

import { concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, Inflate } from "fflate";
import { pairOf, SIDES } from "../../src/engine/index.ts";
import { orUndefined } from "../../src/parsing/bad-input.ts";
import { fromBase64Url, toBase64Url, withoutGaps } from "../../src/parsing/link.ts";
import { ReplayFault } from "../fault.ts";
import { isSealed, packSealed } from "../format/digest.ts";
import { headFrom, pastLimits, refuseNewer } from "../format/fields.ts";
import { measureValue } from "../format/measure.ts";
import { type Fields, isMap, pack, unpack } from "../format/msgpack.ts";
import { MAX_REPLAY_BYTES } from "../format/read.ts";
import { expandRuns, runsOf } from "../format/runs.ts";
import { foldUnpaired } from "../format/tables.ts";
import { recordInputs } from "../recorder.ts";
import { PART_FRAMES, type Replay } from "../replay.ts";
import { clockTime } from "../summary.ts";
import firstSamples from "./dictionary.json";
import secondSamples from "./dictionary-2.json";

export const LINK_VERSION = 2;
/** About an hour of busy play. */
const MAX_LINK_CHARACTERS = 64_000;
const SOURCE = "This link";

/** The whole match as text for an address, or undefined if it is too long for one. */
export function writeLinkCode(
  { engine, setup, frames, inputs, checkpoints }: Replay,
  frame = 0,
): string | undefined {
  const fields = { engine, setup: foldUnpaired(setup), frames, inputs: inputs.map(runsOf), checkpoints };
  const data = toBase64Url(compress(packSealed(fields)));
  if (data.length > MAX_LINK_CHARACTERS) return undefined;
  // Chat programs take a last dash or underscore for punctuation.
  return `${LINK_VERSION}.${data.length}.${frame}.${data}${/[-_]$/.test(data) ? "A" : ""}`;
}

/** The same link, opening at another frame. */
export function openingAt(code: string, frame: number): string {
  return code.split(".").with(2, `${frame}`).join(".");
}

function damaged(): ReplayFault {
  return new ReplayFault(
    "damaged",
    `${SOURCE} is damaged: part of it has changed. Ask for it again, or for the file.`,
  );
}

function cutShort(how: string): ReplayFault {
  const advice = "Chat programs do that to long messages. Ask for the .maai file instead.";
  return new ReplayFault("cut", `${SOURCE} is cut short${how}. ${advice}`);
}

function fieldsIn(data: string, version: number): Fields {
  const bytes = orUndefined(() => decompress(fromBase64Url(data), MAX_REPLAY_BYTES, version));
  if (bytes && bytes.length > MAX_REPLAY_BYTES) throw pastLimits(SOURCE, "it unpacks to more than any match");
  const isSound = bytes && isSealed(bytes) && measureValue(bytes, 0) === bytes.length;
  const fields = isSound ? orUndefined(() => unpack(bytes)) : undefined;
  if (!isMap(fields)) throw damaged();
  return fields;
}

/** A link has no room for the trace or the result, so they are made again by playing it. */
function replayIn(fields: Fields): Replay {
  const { engine, setup, frames } = headFrom(fields, SOURCE);
  const { inputs: runs, checkpoints } = fields;
  const inputs = pairOf(() => new Uint16Array(frames));
  const hasInputs = Array.isArray(runs) && SIDES.every((side) => expandRuns(runs[side], inputs[side]));
  if (!hasInputs || !Array.isArray(checkpoints)) throw damaged();
  const replay = recordInputs(setup, inputs);
  const part = replay.checkpoints.findIndex((sum, index) => sum !== checkpoints[index]);
  if (part === -1) return { ...replay, engine };
  const frame = Math.min(frames, (part + 1) * PART_FRAMES);
  const where = `It first differs from its checksums at frame ${frame} (${clockTime(frame)}).`;
  throw new ReplayFault("differs", `${SOURCE} does not play as it was recorded. ${where}`, { frame });
}

/** Throws a `ReplayFault`. Whatever follows the data, such as a full stop, is ignored. */
export function readLinkCode(delivered: string): { readonly replay: Replay; readonly frame: number } {
  const code = withoutGaps(delivered);
  refuseNewer(SOURCE, "link format", Number(/^(\d{1,4})\./.exec(code)?.[1] ?? 0), LINK_VERSION);
  const [head, version, length, frame] = /^([1-9])\.(\d{1,9})\.(\d{1,9})\./.exec(code) ?? [];
  if (head === undefined) throw /^[\d.]*(%\w?\.*)?$/.test(code) ? cutShort("") : damaged();
  if (Number(length) > MAX_LINK_CHARACTERS) {
    throw pastLimits(SOURCE, `it is longer than ${MAX_LINK_CHARACTERS} characters`);
  }
  const [data] = code.slice(head.length, head.length + Number(length)).split(/[^\w-]/);
  if (data.length < Number(length)) throw cutShort(`: ${data.length} of its ${length} characters arrived`);
  const replay = replayIn(fieldsIn(data, Number(version)));
  return { replay, frame: Math.min(Number(frame), replay.frames) };
}

/** Deflate has seen these before it starts, so a setup like them costs little. A link needs those of its version, as they are. */
const DICTIONARIES = [pack(firstSamples), pack([firstSamples, secondSamples])];
/** Deflate grows at most a thousandfold, so one of these cannot overshoot a limit by much. */
const PIECE_BYTES = 256;

export function compress(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 9, mem: 8, dictionary: DICTIONARIES[LINK_VERSION - 1] });
}

/** Stops soon after `maxBytes`. Throws if the bytes are not deflated. */
export function decompress(bytes: Uint8Array, maxBytes: number, version = LINK_VERSION): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate({ dictionary: DICTIONARIES[version - 1] }, (piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let start = 0; start < bytes.length && length <= maxBytes; start += PIECE_BYTES) {
    inflate.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  return concatBytes(...pieces);
}
