// Work whose cost grows with a match or a library. It takes and gives plain data, so that a worker can do it.

import { type Replay, ReplayFault, readReplay, writeReplay } from "../../../replays/index.ts";
import { readLinkCode, writeLinkCode } from "../../../replays/link/link.ts";
import { studyReplay } from "../../analysis/reads-habits.ts";
import { statisticsOf } from "../../analysis/statistics/statistics.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { entryOf, type Metadata, merged } from "../storage/replay-library/entry.ts";
import { readArchive } from "../storage/replay-library/zip.ts";

const JOBS = {
  readReplay,
  writeReplay,
  readLinkCode,
  writeLinkCode,
  studyReplay,
  entryOf,
  merged,
  entryOfFile: (bytes: Uint8Array, name: string, metadata: Metadata) =>
    entryOf(readReplay(bytes, name), metadata),
  readArchive: async (zip: Blob, name: string) => readArchive(new Uint8Array(await zip.arrayBuffer()), name),
  /** The statistics without their sections, which hold functions. */
  figuresOf(replay: Replay) {
    const { match, rounds } = statisticsOf(replay);
    return { match, rounds };
  },
};

export type Jobs = typeof JOBS;

export interface Order {
  readonly name: keyof Jobs;
  readonly inputs: readonly unknown[];
}

/** An error loses its class on the way from a worker, so it travels as its fields. */
export type Answer =
  | { readonly result: unknown }
  | { readonly fault: Pick<ReplayFault, "kind" | "message" | "details"> }
  | { readonly message: string; readonly isBadInput: boolean };

export async function answerTo({ name, inputs }: Order): Promise<Answer> {
  try {
    return { result: await Reflect.apply(JOBS[name], undefined, inputs) };
  } catch (error) {
    if (error instanceof ReplayFault) return { fault: { ...error, message: error.message } };
    return { message: (error as Error).message, isBadInput: error instanceof BadInput };
  }
}

export function resultOf(answer: Answer): unknown {
  if ("result" in answer) return answer.result;
  if ("fault" in answer) throw new ReplayFault(answer.fault.kind, answer.fault.message, answer.fault.details);
  throw answer.isBadInput ? new BadInput(answer.message) : new Error(answer.message);
}
