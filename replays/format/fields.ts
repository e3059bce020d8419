// From decoded msgpack, which may be anything, to a replay.

import * as v from "valibot";
import { checkSetup, type MatchSetup } from "../../src/content/setup.ts";
import {
  ENGINE_VERSION,
  Loss,
  type Outcome,
  pairOf,
  type RoundEnding,
  SIDES,
} from "../../src/engine/index.ts";
import { BadInput, faultAt, type Place, placeIn, within } from "../../src/parsing/bad-input.ts";
import { listOf, oneOf, whole } from "../../src/parsing/fields.ts";
import { validate } from "../../src/parsing/validate.ts";
import { ReplayFault } from "../fault.ts";
import { MAX_FRAMES, MAX_REPLAY_HOURS, PART_FRAMES, type Replay } from "../replay.ts";
import { type Fields, pack } from "./msgpack.ts";
import { expandRuns } from "./runs.ts";
import { unfoldSetup } from "./tables.ts";

const MAX_SETUP_BYTES = 32_000;
const MAX_ROUNDS = 1_000;
const ENDINGS = Object.keys(Loss).filter((name) => name !== "none") as RoundEnding[];

const ChecksumSchema = whole("A checksum.", 0, 0xffff_ffff);
const FramesSchema = whole("A length.", 0, MAX_FRAMES);
const WinnerSchema = whole("The winner, or 0.", 0, 2);
const HeadSchema = v.object({
  engine: whole("The engine's version.", 1, ENGINE_VERSION),
  frames: FramesSchema,
});
const RoundSchema = v.tuple(
  [WinnerSchema, oneOf("How it ended.", ENDINGS), FramesSchema],
  "a list of 3 items",
);
const TailSchema = v.object({
  checksum: ChecksumSchema,
  result: v.object(
    {
      finished: v.boolean("true or false"),
      winner: WinnerSchema,
      rounds: listOf("The rounds that ended.", RoundSchema, 0, MAX_ROUNDS),
    },
    "a map",
  ),
});

/** Turns a complaint about a field into a fault of the file. */
export function readingFields<Value>(source: string, read: (place: Place) => Value): Value {
  try {
    return read(placeIn(`${source} is damaged`));
  } catch (error) {
    if (error instanceof BadInput && !(error instanceof ReplayFault))
      throw new ReplayFault("damaged", error.message);
    throw error;
  }
}

export function refuseNewer(source: string, what: string, version: unknown, known: number): void {
  if (typeof version !== "number" || version <= known) return;
  const versions = `${what} ${version}, and this one knows up to ${known}`;
  throw new ReplayFault("newer", `${source} is from a newer Maai (${versions}). Update Maai to watch it.`);
}

export function pastLimits(source: string, how: string): ReplayFault {
  return new ReplayFault("past-limits", `${source} is past the limits of a replay: ${how}.`);
}

interface Head {
  readonly engine: number;
  readonly setup: MatchSetup;
  readonly frames: number;
}

/** What a file and a link both begin with. */
export function headFrom(fields: Fields, source: string): Head {
  refuseNewer(source, "engine", fields.engine, ENGINE_VERSION);
  if (typeof fields.frames === "number" && fields.frames > MAX_FRAMES) {
    throw pastLimits(source, `it is longer than ${MAX_REPLAY_HOURS} hours`);
  }
  if (pack(fields.setup).length > MAX_SETUP_BYTES) {
    throw pastLimits(source, `its setup is larger than ${MAX_SETUP_BYTES / 1000} kB`);
  }
  return readingFields(source, (place) => ({
    ...validate(HeadSchema, fields, place),
    setup: checkSetup(unfoldSetup(fields.setup), within(place, "setup")),
  }));
}

export function partsFrom(
  parts: unknown,
  frames: number,
  place: Place,
): Pick<Replay, "inputs" | "trace" | "checkpoints"> {
  if (!Array.isArray(parts) || parts.length !== Math.ceil(frames / PART_FRAMES)) {
    throw faultAt(within(place, "parts"), `do not add up to ${frames} frames.`);
  }
  const inputs = pairOf(() => new Uint16Array(frames));
  const trace = new Uint8Array(frames);
  const checkpoints = parts.map((part: unknown, index) => {
    const start = index * PART_FRAMES;
    const length = Math.min(PART_FRAMES, frames - start);
    const items: unknown[] = Array.isArray(part) ? part : [];
    const [, , bits, checksum] = items;
    const hasInputs = SIDES.every((side) =>
      expandRuns(items[side], inputs[side].subarray(start, start + length)),
    );
    const hasTrace = bits instanceof Uint8Array && bits.length === Math.ceil(length / 8);
    if (!hasInputs || !hasTrace || !v.is(ChecksumSchema, checksum)) {
      throw faultAt(within(place, "parts", index), `does not hold frames ${start} to ${start + length}.`);
    }
    for (let bit = 0; bit < length; bit++) trace[start + bit] = (bits[bit >> 3] >> (bit & 7)) & 1;
    return checksum;
  });
  return { inputs, trace, checkpoints };
}

export function replayFrom(fields: Fields, source: string): Replay {
  const head = headFrom(fields, source);
  return readingFields(source, (place) => {
    const { checksum, result } = validate(TailSchema, fields, place);
    const rounds: Outcome["rounds"] = result.rounds.map(([winner, reason, frames]) => ({
      winner,
      reason,
      frames,
    }));
    return {
      ...head,
      ...partsFrom(fields.parts, head.frames, place),
      checksum,
      result: { ...result, rounds },
    };
  });
}
