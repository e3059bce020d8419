import type { VNode } from "preact";
import { BUTTON_TITLES } from "../../browser/input/labels.ts";
import { BUTTON_NAMES, Button, type Side } from "../../engine/index.ts";
import { useScene } from "../match/use-scene.ts";
import type { StudyLog } from "./log.ts";
import { inputRuns } from "./readings.ts";
import "./study.css";

const ROWS = 8;
const LONGEST_COUNTED = 99;
const MARKS = { ...BUTTON_TITLES, left: "◂", right: "▸" };

/** What one side pressed and for how many frames, newest on top. It goes inside a `MatchView`. */
export function InputDisplay({ log, side }: { readonly log: StudyLog; readonly side: Side }): VNode {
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
