import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clockTime } from "../../../replays/summary.ts";
import { dismissNews } from "../../browser/notices.ts";
import { winnersHalf } from "../../browser/picture/camera.ts";
import { ENDING_TITLES } from "../../browser/picture/hud/banner.ts";
import { finalFrame, matchWinner, NOBODY, outcomeOf, type SideOrNobody } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Name } from "../parts/name.tsx";
import "./victory.css";

/** Across the picture from the winner. */
const PLACES = ["at-right", "at-left"];

interface VictoryProps {
  /** A match that is over, and confirmed to be. */
  readonly scene: Scene;
  /** Matches won by each player so far, this one included. */
  readonly setScore?: readonly [number, number];
  /** The one player who sees this screen, and is told "You win" or "You lose". */
  readonly seenBy?: SideOrNobody;
  /** What to do next. */
  readonly children: ComponentChildren;
}

export function Victory({ scene, setScore, seenBy = NOBODY, children }: VictoryProps): VNode {
  const { setup, match, journal } = scene;
  // News of an achievement would lie over the health bars of the rematch.
  useLayoutEffect(() => dismissNews, []);
  const winner = matchWinner(match);
  const { rounds } = outcomeOf(journal);
  const nameOf = (side: number): VNode => <Name>{setup.players[side].name}</Name>;
  const hasLost = winner !== NOBODY && seenBy !== NOBODY && winner !== seenBy;
  const verdict = hasLost ? "You lose" : "You win";
  return (
    <Dialog
      title={winner === NOBODY ? "A draw" : seenBy === NOBODY ? <>{nameOf(winner)} wins</> : verdict}
      class={`victory ${PLACES[winnersHalf(match)] ?? ""}`}
    >
      <dl class="victory-figures">
        {[
          [
            hasLost ? "Their breaths" : "Breaths left",
            winner === NOBODY ? 0 : match.fighters[winner].breaths,
          ],
          ["Rounds", rounds.length],
          ["Time", clockTime(finalFrame(match))],
          ...(setScore ? [["Set", setScore.join(" – ")]] : []),
        ].map(([label, figure]) => (
          <div key={label}>
            <dt class="label">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <ol class="victory-rounds">
        {rounds.map((round, index) => (
          <li key={index}>
            {round.winner === 0 ? "Both fell" : nameOf(round.winner - 1)}{" "}
            <span class="hint">{ENDING_TITLES[round.reason]}</span>
          </li>
        ))}
      </ol>
      <div class="victory-actions">{children}</div>
    </Dialog>
  );
}
