import type { VNode } from "preact";
import { type FrameLog, METER_FRAMES, meterRuns } from "../../analysis/frame-log.ts";
import { signed } from "../../browser/picture/hud/meters.ts";
import { SIDES, type Side } from "../../engine/index.ts";
import { useScene } from "./use-scene.ts";
import "./frame-data.css";
import { inputRuns } from "../../analysis/frame-log.ts";
import { BUTTON_TITLES } from "../../browser/input/labels.ts";
import { BUTTON_NAMES, Button } from "../../engine/index.ts";

const STATES = ["startup", "active", "recovery", "flight", "stun"] as const;

/** How many frames sooner a side could act after the last contact. It goes inside a `MatchView`. */
export function Advantage({ log, side }: { readonly log: FrameLog; readonly side: Side }): VNode {
  const text = useScene(({ match }) => advantageText(log, side, match.flow.frame));
  return <span class="advantage">{text}</span>;
}

/** The latest exchange, frame by frame, for both sides. It goes inside a `MatchView`. */
export function FrameMeter({ log }: { readonly log: FrameLog }): VNode {
  const runs = meterRuns(
    log,
    useScene(({ match }) => match.flow.frame),
  );
  return (
    <section class="frame-meter" aria-label="Frame meter" translate={false}>
      {SIDES.map((side) => (
        <div key={side} class={`meter-row of-${side + 1}`}>
          <span>P{side + 1}</span>
          <div class="meter-track">
            {runs[side].map(({ value, frames }, index) => (
              <span
                key={index}
                class={`meter-${value}`}
                style={{ width: `${(100 * frames) / METER_FRAMES}%` }}
              >
                {value !== "free" && frames}
              </span>
            ))}
          </div>
          <Advantage log={log} side={side} />
        </div>
      ))}
      <p class="meter-key">
        {STATES.map((state) => (
          <span key={state}>
            <i class={`meter-${state}`} /> {state}
          </span>
        ))}
        <span>advantage</span>
      </p>
    </section>
  );
}

const ROWS = 8;
const LONGEST_COUNTED = 99;
const MARKS = { ...BUTTON_TITLES, left: "◂", right: "▸" };

/** What one side pressed and for how many frames, newest on top. It goes inside a `MatchView`. */
export function InputDisplay({ log, side }: { readonly log: FrameLog; readonly side: Side }): VNode {
  const frame = useScene(({ match }) => match.flow.frame);
  return (
    <ol class={`input-display of-${side + 1}`} aria-label={`Player ${side + 1}'s inputs`}>
      {inputRuns(log, side, frame, ROWS).map(({ value, frames }, row) => (
        <li key={row}>
          <span class="input-frames">{frames > LONGEST_COUNTED ? `${LONGEST_COUNTED}+` : frames}</span>
          {BUTTON_NAMES.filter((name) => value & Button[name]).map((name) => (
            <b key={name} class={`input-${name}`}>
              {MARKS[name]}
            </b>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** "+4", "−2" or "0" for this side, and nothing before the round's first contact. */
export function advantageText(log: FrameLog, side: Side, frame: number): string {
  const advantage = log.advantage[frame];
  return advantage === undefined ? "" : signed(side === 0 ? advantage : -advantage);
}
