import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BUTTON_TITLES, buttonLabel } from "../../browser/input/labels.ts";
import type { Bindable } from "../../browser/input/layouts.ts";
import { suspendMenuNavigation } from "../../browser/input/menus/navigation.ts";
import { type Binding, bind, captureControls } from "../../browser/input/rebinding.ts";
import { playerNumber } from "../../engine/index.ts";
import { Dialog } from "../parts/dialog.tsx";

export interface Rebinding extends Binding {
  /** Asked for one after another. */
  readonly names: readonly Bindable[];
}

interface RebindDialogProps {
  readonly rebinding: Rebinding;
  readonly onClose: () => void;
}

export function RebindDialog({ rebinding, onClose }: RebindDialogProps): VNode {
  const { side, device, names } = rebinding;
  const [asked, setAsked] = useState(0);
  useLayoutEffect(suspendMenuNavigation, []);
  useLayoutEffect(() => {
    let done = 0;
    return captureControls(rebinding, (control) => {
      // Two presses can arrive before the dialog has closed.
      if (control && done < names.length) bind(rebinding, names[done++], control);
      if (control && done < names.length) setAsked(done);
      else onClose();
    });
  }, []);

  const wayOut =
    device !== "keyboard" && device.isStandard ? `Esc or ${buttonLabel(side, "pause", device)}` : "Esc";
  return (
    <Dialog title={`Player ${playerNumber(side)}`} class="rebind">
      <p aria-live="polite">
        Press {device === "keyboard" ? "a key" : "a button or direction"} for
        <strong>{BUTTON_TITLES[names[asked]]}</strong>
      </p>
      <p class="hint">
        {names.length > 1 && `${asked + 1} of ${names.length}. `}Now{" "}
        <kbd>{buttonLabel(side, names[asked], device)}</kbd>. {wayOut} leaves it as it is.
      </p>
      <button type="button" data-back onClick={onClose}>
        {asked > 0 ? "Stop here" : "Cancel"}
      </button>
    </Dialog>
  );
}
