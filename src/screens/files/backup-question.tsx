import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explainingBadInput } from "../../browser/notices.ts";
import { importBackup, type OfferedBackup } from "../../browser/storage/import-export.ts";
import { counted } from "../../browser/storage/replay-library/import.ts";
import type { BadInput } from "../../parsing/bad-input.ts";
import { Dialog } from "../parts/dialog.tsx";

interface QuestionProps extends OfferedBackup {
  readonly onFault: (fault: BadInput) => void;
  readonly onClose: () => void;
}

export function BackupQuestion({ backup, replays, onFault, onClose }: QuestionProps): VNode {
  const [isImporting, setImporting] = useState(false);

  const accept = (isAll: boolean) => (): void => {
    setImporting(true);
    void explainingBadInput(() => importBackup({ backup, replays }, isAll, onFault)).finally(onClose);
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
