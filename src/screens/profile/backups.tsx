import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Backup, MAX_BACKUP_BYTES, readBackup, writeBackup } from "../../storage/backup.ts";
import { notify } from "../../storage/notices.ts";
import { Dialog } from "../parts/dialog.tsx";
import { bytesOf, download, explainingBadInput, FileButton, today } from "../parts/files.tsx";

function exportAll(): void {
  download(`maai-backup-${today()}.json`, writeBackup(), "application/json");
}

export function Backups(): VNode {
  const [offered, setOffered] = useState<Backup>();
  const offer = async (file: File): Promise<void> =>
    setOffered(readBackup(await bytesOf(file, MAX_BACKUP_BYTES), file.name));
  const accept = (): void => {
    setOffered(undefined);
    offered?.restore();
    notify({ text: "The backup is imported." });
  };
  return (
    <section class="panel stack">
      <h2>Backup</h2>
      <p class="hint">
        Your record, fighters, progress, settings and controls live in this browser. One file takes them to
        another. Replays are exported from their own page.
      </p>
      <div class="row">
        <button type="button" onClick={exportAll}>
          Export
        </button>
        <FileButton accept=".json,application/json" onFile={offer}>
          Import
        </FileButton>
      </div>
      {offered && (
        <Dialog title="Import this backup?">
          <p>
            Its record, fighters, lessons and best arcade runs are added to those here. Its settings, controls
            and training options replace these.
          </p>
          {offered.unknownParts.length > 0 && (
            <p class="problem">This version of Maai will leave out: {offered.unknownParts.join(", ")}.</p>
          )}
          <div class="row">
            <button type="button" class="primary" onClick={() => explainingBadInput(accept)}>
              Import it
            </button>
            <button type="button" data-back onClick={() => setOffered(undefined)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
