import type { ComponentChildren, VNode } from "preact";
import { SIDES, type Side } from "../../../engine/index.ts";
import { Banners, Callouts } from "./banners.tsx";
import { Clock, Scores } from "./clock.tsx";
import { Condition, Readiness, Special, Tempo } from "./meters.tsx";
import { Vitals } from "./vitals.tsx";
import "./hud.css";

interface HudFrameProps {
  /** What stands under each side's name. */
  readonly side: (side: Side) => ComponentChildren;
  readonly middle: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The HUD's layout and scale, for the duel's parts or any others. */
export function HudFrame({ side, middle, children }: HudFrameProps): VNode {
  return (
    <div class="hud" translate={false}>
      <div class="hud-sheet">
        {SIDES.map((each) => (
          <div key={each} class="hud-side" data-side={each}>
            {side(each)}
          </div>
        ))}
        <div class="hud-middle">{middle}</div>
        {children}
      </div>
    </div>
  );
}

/** Ranked by size and place: breaths and health, the clock, stamina and guard, and then the rest. */
export function Hud(): VNode {
  return (
    <HudFrame
      side={(side) => (
        <>
          <Vitals side={side} />
          <Condition side={side} />
          <div class="hud-foot">
            <Special side={side} />
            <Tempo side={side} />
          </div>
          <Readiness side={side} />
          <Callouts side={side} />
        </>
      )}
      middle={
        <>
          <Clock />
          <Scores />
        </>
      }
    >
      <Banners />
    </HudFrame>
  );
}
