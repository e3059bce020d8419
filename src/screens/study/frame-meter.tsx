import type { VNode } from "preact";
import { SIDES, type Side } from "../../engine/index.ts";
import { useScene } from "../match/use-scene.ts";
import type { StudyLog } from "./log.ts";
import { advantageText, METER_FRAMES, meterRuns } from "./readings.ts";
import "./study.css";

const STATES = ["startup", "active", "recovery", "stun"] as const;

/** How many frames sooner a side could act after the last contact. It goes inside a `MatchView`. */
export function Advantage({ log, side }: { readonly log: StudyLog; readonly side: Side }): VNode {
  const text = useScene(({ match }) => advantageText(log, side, match.flow.frame));
  return <span class="advantage">{text}</span>;
}

/** The latest exchange, frame by frame, for both sides. It goes inside a `MatchView`. */
export function FrameMeter({ log }: { readonly log: StudyLog }): VNode {
  const runs = meterRuns(
    log,
    useScene(({ match }) => match.flow.frame),
  );
  return (
    <section class="frame-meter" aria-label="Frame meter">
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
