import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keyLabel } from "../../browser/input/key-labels.ts";
import { BUTTON_TITLES, padLabel, padName } from "../../browser/input/labels.ts";
import { START } from "../../browser/input/pads.ts";
import { onPress, type Press } from "../../browser/input/presses.ts";
import { buttonsHeld, buttonsPressed } from "../../browser/input/seats.ts";
import { suspendSteering } from "../../browser/input/steering/steering.ts";
import {
  BUTTON_NAMES,
  Button,
  type Buttons,
  type Pair,
  pairOf,
  playerNumber,
  SIDES,
} from "../../engine/index.ts";
import { Dialog } from "../parts/dialog.tsx";

const REFRESH_MS = 30;
/** The way out for a pad whose Start we do not know. */
const HOLD_TO_LEAVE_MS = 3_000;

function describe(press: Press): string | undefined {
  if (press.kind === "key") return `${keyLabel(press.event.code)} on the keyboard`;
  return press.kind === "pad" ? `${padLabel(press.pad, press.control)} on ${padName(press.pad)}` : undefined;
}

/** Lights each button while it is down. Keys that a keyboard cannot report together show up here. */
export function ButtonTest({ onClose }: { readonly onClose: () => void }): VNode {
  const [down, setDown] = useState<Pair<Buttons>>([0, 0]);
  const [last, setLast] = useState("nothing yet");
  useLayoutEffect(suspendSteering, []);
  useLayoutEffect(() => {
    let holding: ReturnType<typeof setTimeout> | undefined;
    const refreshing = setInterval(() => setDown(pairOf(buttonsHeld)), REFRESH_MS);
    const stopHearing = onPress((press) => {
      const isBound = SIDES.some((side) => buttonsPressed(side, press) !== 0);
      const isEscape = press.kind === "key" && press.event.code === "Escape";
      if (press.kind === "key" && (isBound || isEscape)) press.event.preventDefault();
      if (isEscape || (press.kind === "pad" && press.control === START && !isBound)) return onClose();
      setLast((before) => describe(press) ?? before);
      clearTimeout(holding);
      if (press.kind === "pad" && press.control.startsWith("button")) {
        holding = setTimeout(() => press.pad.held.has(press.control) && onClose(), HOLD_TO_LEAVE_MS);
      }
    });
    return () => {
      clearInterval(refreshing);
      clearTimeout(holding);
      stopHearing();
    };
  }, []);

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
