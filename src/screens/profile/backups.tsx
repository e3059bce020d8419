import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { exportZip } from "../../browser/storage/import-export.ts";
import { FileButton } from "../files/drop-zone.tsx";

interface ExportButtonProps {
  readonly kind: Parameters<typeof exportZip>[0];
  readonly children: ComponentChildren;
}

export function ExportButton({ kind, children }: ExportButtonProps): VNode {
  const [isPacking, setPacking] = useState(false);
  const pack = (): void => {
    if (isPacking) return;
    setPacking(true);
    void exportZip(kind).finally(() => setPacking(false));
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
        Your record, fighters, replays, rooms, rule files, progress, settings and controls live in this
        browser. One file keeps them all safe, or takes them to another. Keep it to yourself: whoever has it
        can play online as you.
      </p>
      <div class="row">
        <ExportButton kind="backup">Export</ExportButton>
        <FileButton expects="backup">Import</FileButton>
      </div>
    </section>
  );
}
