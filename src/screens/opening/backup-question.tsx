import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../browser/notices.ts";
import type { Backup } from "../../browser/storage/backup.ts";
import type { ArchivedFile } from "../../browser/storage/library/archive.ts";
import { counted, describeImport, importReplays } from "../../browser/storage/library/import.ts";
import { isUnsaved } from "../../browser/storage/library/library.ts";
import { NO_STORAGE } from "../../browser/storage/stored.ts";
import type { BadInput } from "../../parsing/bad-input.ts";
import { Dialog } from "../parts/dialog.tsx";
import { explainingBadInput } from "../parts/files.tsx";

export interface OfferedBackup {
  readonly name: string;
  readonly backup: Backup;
  readonly replays: readonly ArchivedFile[];
}

interface QuestionProps extends OfferedBackup {
  readonly onFault: (fault: BadInput) => void;
  readonly onClose: () => void;
}

export function BackupQuestion({ backup, replays, onFault, onClose }: QuestionProps): VNode {
  const [isImporting, setImporting] = useState(false);

  async function take(isAll: boolean): Promise<void> {
    const refused = isAll ? backup.restore() : [];
    const imported = await importReplays(replays);
    const isStored = refused.length === 0 && !imported.kept.some(({ entry }) => isUnsaved(entry));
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

  const accept = (isAll: boolean) => (): void => {
    setImporting(true);
    void explainingBadInput(() => take(isAll)).finally(onClose);
  };
  return (
    <Dialog title={isImporting ? "Importing…" : "Import this backup?"}>
      <p>
        Its {replays.length > 0 && `${counted(replays.length, "replay", "replays")}, `}record, fighters, rule
        files, lessons and best arcade runs are added to those here. Its settings, controls and training
        options replace these.
      </p>
      {backup.unknownParts.length > 0 && (
        <p class="problem">This version of Maai will leave out: {backup.unknownParts.join(", ")}.</p>
      )}
      <div class="row">
        <button type="button" class="primary" disabled={isImporting} onClick={accept(true)}>
          Import it
        </button>
        {replays.length > 0 && (
          <button type="button" disabled={isImporting} onClick={accept(false)}>
            Only the replays
          </button>
        )}
        <button type="button" data-back disabled={isImporting} onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
