// Takes any file of Maai's into storage, whichever page or picker it came by, and exports the zips.

import { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "../../../replays/index.ts";
import { readFighterFile } from "../../content/creator/fighter-file.ts";
import { describeOtherKind, type FileKind, kindOfFile } from "../../content/file-kind.ts";
import { type Rulebook, readRuleFile } from "../../content/rulebook.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { inBackground } from "../background/background.ts";
import { bytesOf, download, today } from "../files.ts";
import { notify } from "../notices.ts";
import { inSlices } from "../scheduling.ts";
import { type Backup, MAX_BACKUP_BYTES, readBackup, writeBackup } from "./backup.ts";
import { importFighter } from "./own-fighters.ts";
import { saveRuleFile } from "./player-data/rules.ts";
import { whyRefused } from "./replay-library/database.ts";
import { describeImport, type Imported, importReplays } from "./replay-library/import.ts";
import { isUnsaved, listEntries } from "./replay-library/library.ts";
import { replayFileName } from "./replay-library/save-replay.ts";
import { type ArchivedFile, MAX_ARCHIVE_BYTES, writeArchive } from "./replay-library/zip.ts";
import { NO_STORAGE } from "./stored.ts";

/** A backup replaces settings, so it is read but not imported until the player agrees. */
export interface OfferedBackup {
  readonly name: string;
  readonly backup: Backup;
  readonly replays: readonly ArchivedFile[];
}

export type FileResult =
  | { readonly kind: "replays"; readonly imported: Imported; readonly isOnlyFile: boolean }
  | { readonly kind: "fighter"; readonly name: string; readonly id: string }
  | { readonly kind: "rules"; readonly name: string; readonly rulebook: Rulebook }
  | ({ readonly kind: "backup" } & OfferedBackup)
  | { readonly kind: "fault"; readonly fault: BadInput };

/** `expected` is what a file is read as if its contents do not tell. Loose replays come last, as one result. */
export async function* importFiles(files: readonly File[], expected?: FileKind): AsyncGenerator<FileResult> {
  const replays: ArchivedFile[] = [];
  for (const file of files) {
    try {
      const result = await importFile(file, expected);
      if ("kind" in result) yield result;
      else replays.push(result);
    } catch (fault) {
      if (!(fault instanceof BadInput)) throw fault;
      yield { kind: "fault", fault };
    }
  }
  if (replays.length > 0)
    yield { kind: "replays", imported: await importReplays(replays), isOnlyFile: files.length === 1 };
}

/** Gives a replay back unread. */
async function importFile(file: File, expected?: FileKind): Promise<FileResult | ArchivedFile> {
  const { name } = file;
  const bytes = await bytesOf(file, Math.max(MAX_REPLAY_BYTES, MAX_BACKUP_BYTES));
  const byName = name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) ? "replay" : undefined;
  switch (kindOfFile(bytes) ?? byName ?? expected) {
    case "replay":
      return { name, bytes };
    case "zip": {
      const { replays, backupJson } = await inBackground(
        "readArchive",
        file.slice(0, MAX_ARCHIVE_BYTES + 1),
        name,
      );
      if (backupJson) return { kind: "backup", name, replays, backup: readBackup(backupJson, name) };
      return { kind: "replays", imported: await importReplays(replays), isOnlyFile: false };
    }
    case "backup":
      return { kind: "backup", name, replays: [], backup: readBackup(bytes, name) };
    case "fighter":
      return { kind: "fighter", name, id: importFighter(readFighterFile(bytes, name)) };
    case "rules": {
      const rulebook = readRuleFile(bytes, name);
      saveRuleFile(rulebook, name);
      return { kind: "rules", name, rulebook };
    }
    default:
      throw new BadInput(
        describeOtherKind(bytes, name, "replay") ??
          `${name} is not a replay, a fighter, a rule file or a backup.`,
      );
  }
}

/** Imports all of a backup, or only its replays, and says what came of it. */
export async function importBackup(
  { backup, replays }: Omit<OfferedBackup, "name">,
  isAll: boolean,
  onFault: (fault: BadInput) => void,
): Promise<void> {
  const refused = isAll ? backup.restore() : [];
  const imported = await importReplays(replays);
  const isStored = refused.length === 0 && !imported.saved.some(({ entry }) => isUnsaved(entry));
  if (imported.faults.length > 0) onFault(imported.faults[0]);
  const sentences = [
    isAll && isStored && imported.faults.length === 0 && "The backup is imported.",
    refused.length > 0 &&
      `${NO_STORAGE}, so these last only until you close the page: ${refused.join(", ")}.`,
    describeImport(imported),
    !isStored && "Keep the file.",
  ];
  notify({ text: sentences.filter(Boolean).join(" "), isProblem: !isStored });
}

/** People send their replays to friends, so only a backup holds the player's key and the codes of their rooms. */
export async function exportZip(kind: "backup" | "replays"): Promise<void> {
  const { entries, isBlocked } = await listEntries();
  const backupJson = kind === "backup" ? writeBackup() : undefined;
  const zip = await inSlices(writeArchive(entries, ({ summary }) => replayFileName(summary), backupJson));
  download(`maai-${kind}-${today()}.zip`, zip, "application/zip");
  if (isBlocked) {
    notify({ text: `${whyRefused()}, so the zip lacks the replays of earlier visits.`, isProblem: true });
  }
}
