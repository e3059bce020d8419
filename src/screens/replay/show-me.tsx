import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ReplayPlayer } from "../../../replays/player.ts";
import type { Moment } from "../../analysis/coach/review.ts";
import { FRAMES_PER_SECOND, pairOf } from "../../engine/index.ts";
import type { MatchDriver } from "../../play/driver.ts";
import { playOn } from "../../play/take-over.ts";
import { MatchView } from "../match/match-view.tsx";
import { Choice, numbered } from "../parts/choice.tsx";
import { focusFirst } from "../parts/page.tsx";
import { ReadsHud } from "../reads/hud.tsx";
import { useBrowserBack } from "../route.ts";
import "./review.css";
import { buttonsShown } from "../../analysis/coach/practice.ts";

const LEAD_IN_FRAMES = FRAMES_PER_SECOND;
const AFTERMATH_FRAMES = 20;
/** The last picture is held this long before both begin again. */
const HOLD_MS = 1_200;
const SPEEDS = numbered([0.25, 0.5, 1], "×");

/** What happened, and the better line. The first one's clock steps both, so that they never drift apart. */
function linesOf(player: ReplayPlayer, moment: Moment, speed: number, onHeld: () => void): MatchDriver[] {
  player.seek(moment.frame);
  player.seek(moment.frame - Math.min(LEAD_IN_FRAMES, player.match.flow.phaseFrame));
  const [real, better] = [false, true].map((isAdvised) =>
    playOn(
      player,
      pairOf((side) => ({
        controller: ({ flow }) => buttonsShown(player.replay, moment, isAdvised, side, flow.frame),
      })),
    ),
  );
  const updates = [real.update, better.update];
  const last = Math.min(moment.until + AFTERMATH_FRAMES, player.replay.frames);
  let playedAtMs = 0;
  better.update = () => {};
  real.update = (nowMs) => {
    real.speed = better.speed = real.match.flow.frame < last ? speed : 0;
    if (real.speed > 0) playedAtMs = nowMs;
    else if (nowMs - playedAtMs > HOLD_MS) onHeld();
    for (const update of updates) update(nowMs);
  };
  return [real, better];
}

interface ShowMeProps {
  /** It is moved about. */
  readonly player: ReplayPlayer;
  readonly moment: Moment;
  readonly onTry: () => void;
  readonly onLeave: () => void;
}

/** Plays what happened and the better line side by side, over and over. */
export function ShowMe({ player, moment, onTry, onLeave }: ShowMeProps): VNode {
  const [speed, setSpeed] = useState(0.5);
  const [showing, setShowing] = useState(0);
  const page = useRef<HTMLElement>(null);
  const lines = useMemo(
    () => linesOf(player, moment, speed, () => setShowing(showing + 1)),
    [showing, speed],
  );
  useLayoutEffect(() => focusFirst(page.current), []);
  useBrowserBack(() => {
    onLeave();
    return true;
  });
  return (
    <main class="show-me" ref={page}>
      <header class="viewer-head">
        <button type="button" class="quiet" data-back onClick={onLeave}>
          <span aria-hidden="true">‹</span> Back
        </button>
        <h1>
          {moment.title} <small>You are on the {moment.side === 0 ? "left" : "right"}</small>
        </h1>
      </header>
      {lines.map((line, index) => (
        <figure key={index}>
          <MatchView
            driver={line}
            class="viewer-picture"
            hud={!player.setup.rules.reads || ReadsHud}
            silent
          />
          <figcaption>
            <b class="label">{index === 0 ? "What happened" : "Instead"}</b>{" "}
            {index === 0 ? moment.text : moment.lesson}
          </figcaption>
        </figure>
      ))}
      <footer class="row">
        <Choice label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
        <button type="button" class="primary" data-autofocus onClick={onTry}>
          Try it
        </button>
      </footer>
    </main>
  );
}
