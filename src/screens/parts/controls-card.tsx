import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { watchHardware } from "../../browser/input/hardware.ts";
import { BUTTON_TITLES, buttonLabel, deviceInUse, padLabel, padName } from "../../browser/input/labels.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import { START } from "../../browser/input/pads.ts";
import type { ButtonName } from "../../engine/index.ts";
import { Name } from "./name.tsx";
import "./controls-card.css";

/** What a seat presses for one button, on the device in its hands. */
export function Key({ seat, button }: { readonly seat: Seat; readonly button: ButtonName }): VNode {
  return <kbd>{buttonLabel(seat, button)}</kbd>;
}

const DEVICE_TITLES = { keyboard: "Keyboard", touch: "Touch screen" };
const SINGLES: readonly ButtonName[] = ["guard", "parry", "evade", "light", "heavy", "grab", "special"];

interface ControlsCardProps {
  readonly seat: Seat;
  /** An online match has a menu, but no pause. */
  readonly isOnline?: boolean;
}

export function ControlsCard({ seat, isOnline }: ControlsCardProps): VNode {
  useEffect(watchHardware, []);
  const device = deviceInUse(seat);
  return (
    <section
      class="controls-card"
      aria-label={seat === "solo" ? "Your controls" : `Player ${seat + 1}'s controls`}
    >
      <p class="hint">
        <Name>{typeof device === "string" ? DEVICE_TITLES[device] : padName(device)}</Name>
      </p>
      {device === "touch" ? (
        <p>Your left thumb walks, guards and parries. Your right thumb strikes, grabs and evades.</p>
      ) : (
        <dl>
          <div>
            <dt>Walk</dt>
            <dd>
              <Key seat={seat} button="left" />
              <Key seat={seat} button="right" />
            </dd>
          </div>
          {SINGLES.map((name) => (
            <div key={name}>
              <dt>{BUTTON_TITLES[name]}</dt>
              <dd>
                <Key seat={seat} button={name} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <p class="hint">
        Dash: walk + Evade. Break a combo: Guard + Special.
        {device !== "touch" &&
          ` ${isOnline ? "Menu" : "Pause"}: ${device === "keyboard" ? "Esc" : padLabel(device, START)}.`}
      </p>
    </section>
  );
}
