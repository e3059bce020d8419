import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { watchHardware } from "../../browser/input/hardware.ts";
import { buttonLabel, isTouching } from "../../browser/input/labels.ts";
import { announce } from "../../browser/input/presses.ts";
import { followFingers } from "../../browser/input/touch.ts";
import { BUTTON_NAMES, Button } from "../../engine/index.ts";
import "./touch-controls.css";

const CLUSTERS = { moving: BUTTON_NAMES.slice(0, 4), striking: BUTTON_NAMES.slice(4) };

interface TouchControlsProps {
  readonly isPausable: boolean;
}

function TouchButtons({ isPausable }: TouchControlsProps): VNode {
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
        aria-label={isPausable ? "Pause" : "Menu"}
        onClick={() => announce({ kind: "touchPause" })}
      />
    </section>
  );
}

/** Lies over the window while the player is using a touch screen, and presses for "solo" and player 1. */
export function TouchControls(props: TouchControlsProps): VNode | null {
  useEffect(watchHardware, []);
  return isTouching() ? <TouchButtons {...props} /> : null;
}
