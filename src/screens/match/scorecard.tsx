import type { VNode } from "preact";
import { readCard } from "../../browser/picture/hud/scorecard.ts";
import { type Match, otherSide, type Pair, SIDES } from "../../engine/index.ts";
import { Name } from "../parts/name.tsx";
import "./scorecard.css";

interface ScorecardProps {
  readonly match: Match;
  readonly names: Pair<string>;
  /** How much has been read out, from 0 to 1. The totals come last. */
  readonly shown?: number;
}

const figure = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 4 });
const formatFigure = (points: number): string => figure.format(points).replace("-", "−");

/** Both judges' scorecards for the round that `match` is in, line by line. */
export function Scorecard({ match, names, shown = 1 }: ScorecardProps): VNode {
  const { lines, totals } = readCard(match);
  const unreadAt = (row: number): string | undefined =>
    shown * (lines.length + 1) < row + 1 ? "unread" : undefined;
  return (
    <table class="scorecard">
      <thead>
        <tr>
          <th scope="col">Scorecard</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" colSpan={2} data-side={side}>
              <Name>{names[side]}</Name>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ label, counts, points }, row) => (
          <tr key={label} class={unreadAt(row)}>
            <th scope="row">{label}</th>
            {SIDES.map((side) => (
              <>
                <td class="count">{counts[side] > 0 && `${counts[side]}`}</td>
                <td class={points[side] > points[otherSide(side)] ? "ahead" : undefined}>
                  {counts[side] > 0 ? formatFigure(points[side]) : "–"}
                </td>
              </>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr class={unreadAt(lines.length)}>
          <th scope="row">Total</th>
          {SIDES.map((side) => (
            <td key={side} colSpan={2} class={totals[side] > totals[otherSide(side)] ? "ahead" : undefined}>
              {formatFigure(totals[side])}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
