import { REPLAY_EXTENSION, type Replay } from "../../../replays/index.ts";
import { titleOf } from "../../../replays/summary.ts";
import type { BadInput } from "../../content/bad-input.ts";
import { writeArchive } from "../../storage/library/archive.ts";
import type { Entry } from "../../storage/library/entry.ts";
import { describeImport, importFiles, intactPartOf } from "../../storage/library/import.ts";
import { isUnsaved, keep, keptNow } from "../../storage/library/library.ts";
import { notify } from "../../storage/notices.ts";
import { bytesOf, download, fileNameFrom, today } from "../parts/files.tsx";
import { goTo } from "../route.ts";
import { warnNotKept, watchReplay } from "./actions.tsx";

const MOST_FAULTS_SHOWN = 3;

export function fileNameOf({ summary }: Entry): string {
  return fileNameFrom(titleOf(summary), REPLAY_EXTENSION);
}

export function exportLibrary(entries: readonly Entry[]): void {
  download(`maai-replays-${today()}.zip`, writeArchive(entries, fileNameOf), "application/zip");
}

export async function keepReplay(replay: Replay): Promise<void> {
  const { entry } = await keep(replay, keptNow("imported"));
  if (isUnsaved(entry)) warnNotKept(() => replay);
  else notify({ text: "It is in your library." });
}

function explain(fault: BadInput): void {
  const intact = intactPartOf(fault);
  const action = intact && { label: "Watch that part", run: () => watchReplay(intact) };
  notify({ text: fault.message, isProblem: true, action });
}

/** One replay opens in the viewer. More, or a zip, go to the library. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const imported = await importFiles(
    files.map((file) => ({ name: file.name, read: (most) => bytesOf(file, most) })),
  );
  const { kept, faults } = imported;
  faults.slice(0, MOST_FAULTS_SHOWN).forEach(explain);
  const isAlone = kept.length + faults.length === 1;
  if (isAlone && kept.length === 1 && !/\.zip$/i.test(files[0].name)) goTo(`replay/${kept[0].entry.id}`);
  else if (!isAlone || kept.length === 1) notify({ text: describeImport(imported) });
}

const picked: File[] = [];

/** For a `FileButton`, which hands over the files of one choice one by one. */
export function openPicked(file: File): void {
  if (picked.push(file) === 1) setTimeout(() => openFiles(picked.splice(0)));
}
