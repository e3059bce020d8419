import type { VNode } from "preact";
import { writeFighterCode, writeFighterFile } from "../../browser/storage/fighter-file.ts";
import type { OwnFighter } from "../../browser/storage/kept/fighters.ts";
import { download, fileNameFrom } from "../parts/files.tsx";
import { LinkDialog } from "../parts/link-dialog.tsx";

export function Sharing({
  fighter,
  onClose,
}: {
  readonly fighter: OwnFighter;
  readonly onClose: () => void;
}): VNode {
  const saveFile = (): void =>
    download(fileNameFrom(fighter.name, "fighter.json"), writeFighterFile(fighter), "application/json");
  return (
    <LinkDialog
      title="Share this fighter"
      what="fighter"
      route={`creator/shared/${writeFighterCode(fighter)}`}
      onSave={saveFile}
      onClose={onClose}
    />
  );
}
