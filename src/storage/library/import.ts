import { pastLimits } from "../../../replays/format/fields.ts";
import { MAX_REPLAY_BYTES, type Replay, ReplayFault, readReplay } from "../../../replays/index.ts";
import { BadInput } from "../../content/bad-input.ts";
import { type ArchivedFile, isArchive, MAX_ARCHIVE_BYTES, readArchive } from "./archive.ts";
import { type Kept, keep, keptNow } from "./library.ts";

export interface Offered {
  readonly name: string;
  /** Gives at most one byte more, or throws `BadInput`. */
  read(maxBytes: number): Promise<Uint8Array>;
}

export interface Imported {
  readonly kept: Kept[];
  readonly faults: BadInput[];
}

/** Known by their first bytes, whatever they are called. A huge file that is no zip is never read whole. */
async function filesIn({ name, read }: Offered): Promise<ArchivedFile[]> {
  const bytes = await read(MAX_REPLAY_BYTES);
  if (!isArchive(bytes)) return [{ name, bytes }];
  return readArchive(bytes.length > MAX_REPLAY_BYTES ? await read(MAX_ARCHIVE_BYTES) : bytes, name);
}

function replayOf({ name, bytes }: ArchivedFile): Replay {
  if (!bytes) throw pastLimits(name, `it is larger than ${MAX_REPLAY_BYTES / 1e6} MB`);
  return readReplay(bytes, name);
}

/** Adds replays and zips of them to the library. One bad file stops none of the others. */
export async function importFiles(offered: readonly Offered[]): Promise<Imported> {
  const imported: Imported = { kept: [], faults: [] };
  const note = (error: unknown): [] => {
    if (!(error instanceof BadInput)) throw error;
    imported.faults.push(error);
    return [];
  };
  for (const each of offered) {
    for (const file of await filesIn(each).catch(note)) {
      try {
        imported.kept.push(await keep(replayOf(file), file.marks ?? keptNow("imported")));
      } catch (error) {
        note(error);
      }
    }
  }
  return imported;
}

export function intactPartOf(fault: BadInput): Replay | undefined {
  return fault instanceof ReplayFault ? fault.details.intact : undefined;
}

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export function describeImport({ kept, faults }: Imported): string {
  const added = kept.filter(({ isNew }) => isNew).length;
  const parts = [`Added ${counted(added, "match", "matches")}.`];
  if (added < kept.length) parts.push(`${counted(kept.length - added, "was", "were")} here already.`);
  if (faults.length > 0) parts.push(`${counted(faults.length, "file", "files")} could not be read.`);
  return parts.join(" ");
}
