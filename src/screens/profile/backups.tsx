import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { inSlices } from "../../browser/background/background.ts";
import { notify } from "../../browser/notices.ts";
import { writeBackup } from "../../browser/storage/backup.ts";
import { writeArchive } from "../../browser/storage/library/archive.ts";
import { whyRefused } from "../../browser/storage/library/database.ts";
import { listEntries } from "../../browser/storage/library/library.ts";
import { FileButton } from "../opening/drop-zone.tsx";
import { download, today } from "../parts/files.tsx";
import { replayFileName } from "../replays/actions.tsx";

async function exportBackup(): Promise<void> {
  const { entries, isBlocked } = await listEntries();
  const zip = await inSlices(writeArchive(entries, ({ summary }) => replayFileName(summary), writeBackup()));
  download(`maai-backup-${today()}.zip`, zip, "application/zip");
  if (isBlocked) {
    notify({ text: `${whyRefused()}, so the backup lacks the replays of earlier visits.`, isProblem: true });
  }
}

/** Saves one zip with everything that this browser keeps. */
export function ExportButton({ children }: { readonly children: ComponentChildren }): VNode {
  const [isPacking, setPacking] = useState(false);
  const pack = (): void => {
    if (isPacking) return;
    setPacking(true);
    void exportBackup().finally(() => setPacking(false));
  };
  return (
    <button type="button" aria-disabled={isPacking} onClick={pack}>
      {children}
    </button>
  );
}

export function Backups(): VNode {
  return (
    <section class="panel stack">
      <h2>Backup</h2>
      <p class="hint">
        Your record, fighters, replays, rule files, progress, settings and controls live in this browser. One
        file keeps them all safe, or takes them to another.
      </p>
      <div class="row">
        <ExportButton>Export</ExportButton>
        <FileButton expects="backup">Import</FileButton>
      </div>
    </section>
  );
}
