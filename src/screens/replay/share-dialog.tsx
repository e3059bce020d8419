import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { writeLinkCode } from "../../../replays/link/link.ts";
import { clockTime } from "../../../replays/time.ts";
import { Choice } from "../parts/choice.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useLinkTo } from "../parts/use-hosting.ts";
import { downloadReplay } from "../replays/actions.tsx";
import type { Transport } from "./transport.ts";

/** Past this, some chat programs cut a message or refuse it. */
const CHAT_CHARACTERS = 2_000;

export function ShareDialog({
  transport,
  onClose,
}: {
  readonly transport: Transport;
  readonly onClose: () => void;
}): VNode {
  const { replay } = transport.player;
  const present = transport.frame.value;
  const [frame, setFrame] = useState(0);
  const code = useMemo(() => writeLinkCode(replay, frame), [replay, frame]);
  const { url, reach } = useLinkTo(`replay/link/${code}`);
  const link = code && url;
  const starts = [
    { value: 0, label: "The start" },
    { value: present, label: `This frame, ${clockTime(present)}` },
  ];
  return (
    <Dialog title="Share" class="share-dialog">
      {link ? (
        <>
          {present > 0 && (
            <Choice label="The link opens at" options={starts} value={frame} onChange={setFrame} />
          )}
          <label class="field">
            <span class="label">Link</span>
            <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p class="hint">
            The whole match is in these {link.length.toLocaleString("en")} characters, and no server keeps any
            of it.
            {reach !== "anyone" && ` It opens only on ${reach}, where this page is served.`}
            {link.length > CHAT_CHARACTERS &&
              " Some chat programs cut messages this long. The file always works."}
          </p>
        </>
      ) : (
        <p>This match is too long for a link. Send the file.</p>
      )}
      <div class="row">
        {link && (
          <CopyButton text={link} class="primary">
            Copy link
          </CopyButton>
        )}
        <button type="button" onClick={() => downloadReplay(replay)}>
          Save the file
        </button>
        <button type="button" data-back onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
