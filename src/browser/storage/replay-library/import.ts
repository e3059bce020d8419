import { pastLimits } from "../../../../replays/format/fields.ts";
import { MAX_REPLAY_BYTES, type Replay, ReplayFault } from "../../../../replays/index.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { inBackground } from "../../background/background.ts";
import { whyRefused } from "./database.ts";
import { isUnsaved, metadataNow, type Saved, saveEntry } from "./library.ts";
import type { ArchivedFile } from "./zip.ts";

export interface Imported {
  readonly saved: Saved[];
  readonly faults: BadInput[];
}

/** Adds replays to the library. One bad file stops none of the others. */
export async function importReplays(files: readonly ArchivedFile[]): Promise<Imported> {
  const imported: Imported = { saved: [], faults: [] };
  for (const { name, bytes, metadata = metadataNow("imported") } of files) {
    try {
      if (!bytes) throw pastLimits(name, `it is larger than ${MAX_REPLAY_BYTES / 1e6} MB`);
      imported.saved.push(await saveEntry(await inBackground("entryOfFile", bytes, name, metadata)));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      imported.faults.push(error);
    }
  }
  return imported;
}

export function intactPartOf(fault: BadInput): Replay | undefined {
  return fault instanceof ReplayFault ? fault.details.intact : undefined;
}

export const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

/** Only a match that reached storage is said to be added. */
export function describeImport({ saved, faults }: Imported): string {
  const stored = saved.filter(({ entry }) => !isUnsaved(entry));
  const count = (wanted: Saved["change"]): number => stored.filter(({ change }) => change === wanted).length;
  const refused = saved.length - stored.length;
  const sentences = [
    count("added") > 0 && `Added ${counted(count("added"), "match", "matches")}.`,
    count("lengthened") > 0 &&
      `${counted(count("lengthened"), "match replaced its shorter copy", "matches replaced their shorter copies")}.`,
    count("none") > 0 && `${counted(count("none"), "was", "were")} here already.`,
    refused > 0 &&
      `${whyRefused()}, so ${counted(refused, "match lasts", "matches last")} only until you close the page.`,
    faults.length > 0 && `${counted(faults.length, "file", "files")} could not be read.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
