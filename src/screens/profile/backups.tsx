import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { exportBackup } from "../../browser/storage/import-export.ts";
import { FileButton } from "../files/drop-zone.tsx";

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
