import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { COMMANDS, isOffered, keyNamesOf } from "./commands.ts";
import type { ViewerMode } from "./mode.ts";

export function KeysDialog({
  mode,
  onClose,
}: {
  readonly mode: ViewerMode;
  readonly onClose: () => void;
}): VNode {
  return (
    <Dialog title="Keys" class="keys-dialog">
      <dl>
        {Object.values(COMMANDS)
          .filter((command) => isOffered(command, mode))
          .map((command) => (
            <div key={command.title}>
              <dt>{command.title}</dt>
              <dd>
                {keyNamesOf(command).map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dd>
            </div>
          ))}
      </dl>
      <p class="hint">On a pad, left and right move along the timeline, and the triggers step one frame.</p>
      <div class="row">
        <button type="button" class="primary" data-back onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}
