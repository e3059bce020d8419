import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadHosting } from "../../online/hosting/config.ts";
import { invitation } from "../../online/hosting/invitation.ts";
import { writeFighterCode, writeFighterFile } from "../../profile/fighter-file.ts";
import type { OwnFighter } from "../../storage/kept/fighters.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { download, fileNameFrom } from "../parts/files.tsx";
import { hrefTo } from "../route.ts";

/** At an address that a friend can reach, where the server knows one. */
function useLinkTo(route: string): string {
  const [link, setLink] = useState(new URL(hrefTo(route), location.href).href);
  useEffect(() => {
    // Offline, the page's own address will have to do.
    loadHosting().then(
      (hosting) => setLink(invitation(hosting, route).url),
      () => undefined,
    );
  }, [route]);
  return link;
}

export function Sharing({
  fighter,
  onClose,
}: {
  readonly fighter: OwnFighter;
  readonly onClose: () => void;
}): VNode {
  const link = useLinkTo(`creator/shared/${writeFighterCode(fighter)}`);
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
