import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "./copy-button.tsx";
import { Dialog } from "./dialog.tsx";
import { useLinkTo } from "./use-hosting.ts";
import "./link-dialog.css";

/** Past this, some chat programs cut a message or refuse it. */
const CHAT_CHARACTERS = 2_000;

interface LinkDialogProps {
  readonly title: string;
  /** What is shared, such as "match". */
  readonly what: string;
  /** It holds the whole of what is shared. Left out if that is too long for a link. */
  readonly route: string | undefined;
  readonly onSave: () => void;
  readonly onClose: () => void;
  /** Options for the link. */
  readonly children?: ComponentChildren;
}

/** Shares something as a link, or as a file. */
export function LinkDialog({ title, what, route, onSave, onClose, children }: LinkDialogProps): VNode {
  const { url, reach } = useLinkTo(route ?? "");
  return (
    <Dialog title={title} class="link-dialog">
      {route ? (
        <>
          {children}
          <label class="field">
            <span class="label">Link</span>
            <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p class="hint">
            The whole {what} is in these {url.length.toLocaleString("en")} characters, and no server keeps any
            of it.
            {reach !== "anyone" && ` It opens only on ${reach}, where this page is served.`}
            {url.length > CHAT_CHARACTERS &&
              " Some chat programs cut messages this long. The file always works."}
          </p>
        </>
      ) : (
        <p>This {what} is too long for a link. Send the file.</p>
      )}
      <div class="row">
        {route && (
          <CopyButton text={url} class="primary">
            Copy link
          </CopyButton>
        )}
        <button type="button" onClick={onSave}>
          Save file
        </button>
        <button type="button" data-back onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
