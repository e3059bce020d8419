import type { VNode } from "preact";
import { readClock, readScores } from "../../../browser/picture/hud/meters.ts";
import { useScene } from "../use-scene.ts";
import "./clock.css";

interface DialProps {
  readonly face: string;
  readonly isLow: boolean;
  readonly caption: string;
}

export function Dial({ face, isLow, caption }: DialProps): VNode {
  return (
    <>
      <div class={`hud-clock ${isLow ? "low" : ""}`} role="timer" data-digits={face.length}>
        {face}
      </div>
      <div class="hud-round">{caption}</div>
    </>
  );
}

export function Clock(): VNode {
  return <Dial {...useScene(readClock)} />;
}

/** The judges' live scores. The bar leans toward whoever leads. */
export function Scores(): VNode {
  const { left, right, lead } = useScene(readScores);
  return (
    <div class="hud-scores" role="img" aria-label={`The judges' scores: ${left} to ${right}`}>
      <span>{left}</span>
      <span class="hud-lead">
        <i data-side={lead >= 0 ? 0 : 1} style={{ scale: `${-lead} 1` }} />
      </span>
      <span>{right}</span>
    </div>
  );
}
