import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keyLabel } from "../../browser/input/key-labels.ts";
import { BUTTON_TITLES, padLabel, padName } from "../../browser/input/labels.ts";
import { suspendMenuNavigation } from "../../browser/input/menus/navigation.ts";
import type { Press } from "../../browser/input/presses.ts";
import { testButtons } from "../../browser/input/rebinding.ts";
import { BUTTON_NAMES, Button, type Buttons, type Pair, playerNumber, SIDES } from "../../engine/index.ts";
import { Dialog } from "../parts/dialog.tsx";

function describe(press: Press): string | undefined {
  if (press.kind === "key") return `${keyLabel(press.event.code)} on the keyboard`;
  return press.kind === "pad" ? `${padLabel(press.pad, press.control)} on ${padName(press.pad)}` : undefined;
}

/** Lights each button while it is down. Keys that a keyboard cannot report together show up here. */
export function ButtonTest({ onClose }: { readonly onClose: () => void }): VNode {
  const [down, setDown] = useState<Pair<Buttons>>([0, 0]);
  const [last, setLast] = useState("nothing yet");
  useLayoutEffect(suspendMenuNavigation, []);
  useLayoutEffect(
    () => testButtons(setDown, (press) => setLast((before) => describe(press) ?? before), onClose),
    [],
  );

  return (
    <Dialog title="Button test" class="button-test">
      <div class="columns">
        {SIDES.map((side) => (
          <div key={side} class="stack">
            <h3>Player {playerNumber(side)}</h3>
            <ul data-player={playerNumber(side)}>
              {BUTTON_NAMES.map((name) => (
                <li key={name} class={down[side] & Button[name] ? "down" : undefined}>
                  {BUTTON_TITLES[name]}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p role="status">
        Last pressed: <bdi>{last}</bdi>
      </p>
      <p class="hint">
        Hold several keys at once: some keyboards drop a third or fourth. To leave, press Esc or Start, or
        hold a pad's button for three seconds.
      </p>
      <button type="button" data-back onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
