import type { ComponentChildren, VNode } from "preact";
import { clockTime, roundScoreOf, type Summary } from "../../../replays/summary.ts";
import type { Verdict } from "../../browser/storage/player-data/endings.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { playerNumber, type Side } from "../../engine/index.ts";
import { Portrait } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { WhyItEnded } from "../results/why-it-ended.tsx";
import { hrefTo } from "../route.ts";

interface MatchRowProps {
  readonly summary: Summary;
  readonly path: string;
  /** For the portraits. */
  readonly setup?: MatchSetup;
  /** More for the line of details. */
  readonly notes?: readonly string[];
  readonly warning?: string;
  /** How it ended online, where the replay cannot show that. */
  readonly verdict?: Verdict;
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

export function MatchRow({
  summary,
  path,
  setup,
  notes = [],
  warning,
  verdict,
  children,
}: MatchRowProps): VNode {
  const { names, fighters, stage, rules, frames } = summary;
  const winner = verdict ? verdict.isSigned && playerNumber(verdict.winner) : summary.winner;
  const player = (side: Side): VNode => (
    <span class={`match-player of-${side + 1}`}>
      <Name>{names[side]}</Name>
      <small>
        <Name>{fighters[side]}</Name>
        {winner === side + 1 && <b> · won</b>}
      </small>
    </span>
  );
  const isMirror =
    JSON.stringify(setup?.players[0].fighter.look) === JSON.stringify(setup?.players[1].fighter.look);
  return (
    <li class="match-row">
      <a href={hrefTo(path)}>
        <span class="match-portraits">
          {setup?.players.map((each, side) => (
            <Portrait key={side} player={each} side={side as Side} mirrorMatch={isMirror} />
          ))}
        </span>
        <span class="match-players">
          {player(0)}
          <span class="match-score">
            {verdict && summary.rounds.length === 0 ? "vs" : roundScoreOf(summary)}
          </span>
          {player(1)}
        </span>
        <span class="hint">
          {warning && <b class="problem">{warning} · </b>}
          {verdict ? (
            <b>
              <WhyItEnded names={names} {...verdict} />
              {!verdict.isSigned && " Only you have signed that, so it does not count yet."}{" "}
            </b>
          ) : (
            (!summary.finished || winner === 0) && <b>{summary.finished ? "Draw" : "Unfinished"} · </b>
          )}
          <Name>{rules}</Name> · <Name>{stage}</Name> · {[clockTime(frames), ...notes].join(" · ")}
        </span>
      </a>
      {children && <div class="match-actions">{children}</div>}
    </li>
  );
}
