import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { watchHardware } from "../../browser/input/hardware.ts";
import { BUTTON_TITLES, buttonLabel, deviceInUse, needsPad, padName } from "../../browser/input/labels.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import type { ButtonName, Side } from "../../engine/index.ts";
import { hrefTo } from "../route.ts";
import { Name } from "./name.tsx";
import "./controls-card.css";

/** What a seat presses for one button, on the device in its hands. */
export function Key({ seat, button }: { readonly seat: Seat; readonly button: ButtonName }): VNode {
  return <kbd translate={false}>{buttonLabel(seat, button)}</kbd>;
}

/** A press as a script writes it, such as "back+heavy", in the keys of somebody who stands on this side. */
export function Press({
  seat,
  side,
  press,
}: {
  readonly seat: Seat;
  readonly side: Side;
  readonly press: string;
}): VNode {
  const [forward, back] = side === 0 ? ["right", "left"] : ["left", "right"];
  const buttons = press.replace("forward", forward).replace("back", back).split("+") as ButtonName[];
  return (
    <span class="press">
      {buttons.map((button, index) => (
        <>
          {index > 0 && " + "}
          <Key seat={seat} button={button} />
        </>
      ))}
    </span>
  );
}

export function PadNeeded(): VNode {
  return (
    <p class="panel" role="status">
      This screen has room for one player's thumbs. For the other, connect a pad or a keyboard and press one
      of its buttons. Or <a href={hrefTo("versus/reads")}>play Reads</a>, and pass the phone.
    </p>
  );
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
  if (needsPad(seat)) return <PadNeeded />;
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
        Hold forward or back for other attacks. Super: forward + Special. Dash: walk + Evade. Break a combo:
        Guard + Special.
        {device !== "touch" && ` ${isOnline ? "Menu" : "Pause"}: ${buttonLabel(seat, "pause")}.`}
      </p>
    </section>
  );
}
