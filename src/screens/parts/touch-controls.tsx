import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { setTouched, watchHardware } from "../../browser/input/hardware.ts";
import { buttonLabel, isTouching } from "../../browser/input/labels.ts";
import { announce, onPress } from "../../browser/input/presses.ts";
import { buttonAt, type TouchZone } from "../../browser/input/touch-zones.ts";
import { BUTTON_NAMES, Button, type ButtonName, type Buttons } from "../../engine/index.ts";
import "./touch-controls.css";

function measureZones(root: HTMLElement): TouchZone[] {
  return [...root.querySelectorAll<HTMLElement>("[data-button]")].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const button = Button[element.dataset.button as ButtonName];
    return { button, x: left + width / 2, y: top + height / 2, radius: width / 2 };
  });
}

/** Each finger presses the button nearest to it, and may slide to another. */
function followFingers(root: HTMLElement, show: (buttons: Buttons) => void): () => void {
  const fingers = new Map<number, Buttons>();
  let zones: TouchZone[] = [];
  const report = (): void => {
    const buttons = [...fingers.values()].reduce((all, button) => all | button, 0);
    setTouched(buttons);
    show(buttons);
  };
  const place = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    fingers.set(pointerId, buttonAt(zones, clientX, clientY, fingers.get(pointerId)));
    report();
  };
  const press = (event: PointerEvent): void => {
    if (!(event.target as Element).closest(".touch-cluster")) return;
    zones = measureZones(root);
    place(event);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (fingers.delete(pointerId)) report();
  };
  const liftAll = (): void => {
    fingers.clear();
    report();
  };

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener("pointerdown", press, { signal });
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && place(event), { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  const stopHearing = onPress(({ kind }) => kind === "away" && liftAll());
  return () => {
    listening.abort();
    stopHearing();
    liftAll();
  };
}

const CLUSTERS = { moving: BUTTON_NAMES.slice(0, 4), striking: BUTTON_NAMES.slice(4) };

function TouchButtons(): VNode {
  const root = useRef<HTMLElement>(null);
  const [down, setDown] = useState(0);
  useEffect(() => followFingers(root.current as HTMLElement, setDown), []);
  return (
    <section class="touch-controls" aria-label="Touch controls" data-repeats ref={root}>
      {Object.entries(CLUSTERS).map(([cluster, names]) => (
        <div key={cluster} class={`touch-cluster ${cluster}`}>
          {names.map((name) => (
            <span key={name} data-button={name} class={down & Button[name] ? "down" : undefined}>
              {buttonLabel("solo", name, "touch")}
            </span>
          ))}
        </div>
      ))}
      <button
        type="button"
        class="touch-pause"
        aria-label="Pause"
        onClick={() => announce({ kind: "touchPause" })}
      />
    </section>
  );
}

/** Lies over the window while the player is using a touch screen, and presses for "solo" and player 1. */
export function TouchControls(): VNode | null {
  useEffect(watchHardware, []);
  return isTouching() ? <TouchButtons /> : null;
}
