import type { VNode } from "preact";
import { writeFighterCode, writeFighterFile } from "../../profile/fighter-file.ts";
import type { OwnFighter } from "../../storage/kept/fighters.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { download, fileNameFrom } from "../parts/files.tsx";
import { useLinkTo } from "../parts/use-hosting.ts";

export function Sharing({
  fighter,
  onClose,
}: {
  readonly fighter: OwnFighter;
  readonly onClose: () => void;
}): VNode {
  const link = useLinkTo(`creator/shared/${writeFighterCode(fighter)}`).url;
  const saveFile = (): void =>
    download(fileNameFrom(fighter.name, "fighter.json"), writeFighterFile(fighter), "application/json");
  return (
    <Dialog title="Share this fighter">
      <label class="field">
        <span class="label">Link</span>
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <CopyButton text={link} class="primary">
          Copy link
        </CopyButton>
        <button type="button" onClick={saveFile}>
          Save as file
        </button>
        <button type="button" data-back onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
