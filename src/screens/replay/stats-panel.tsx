import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clockTime } from "../../../replays/summary.ts";
import type { Section } from "../../analysis/statistics/section.ts";
import {
  type PlayerFigures,
  type Row,
  rowsOf,
  type Statistics,
} from "../../analysis/statistics/statistics.ts";
import type { Playback } from "../../browser/replay/playback.ts";
import { jumpToMoment } from "../../browser/replay/playback.ts";
import { type Pair, SIDES, type Side } from "../../engine/index.ts";
import { Choice } from "../parts/choice.tsx";
import { Name } from "../parts/name.tsx";
import { Study } from "../reads/study.tsx";
import "./stats-panel.css";

const WHOLE_MATCH = -1;
/** As a share of the window's height. */
const LOWEST_TOP = 0.6;
/** More are still reached by pressing the figure again. */
export const MOST_MOMENTS_SHOWN = 120;

/** The figure whose moments are being gone through. */
export interface Selection {
  readonly key: string;
  readonly moments: readonly number[];
  readonly index: number;
}

interface StatsPanelProps {
  readonly playback: Playback;

  readonly statistics: Statistics;
  readonly selection: Selection | undefined;
  readonly onSelect: (selection: Selection | undefined) => void;
}

interface TableProps extends StatsPanelProps {
  readonly section: Section;
  readonly players: Pair<PlayerFigures>;
}

function SectionTable({ playback, section, players, selection, onSelect }: TableProps): VNode | null {
  const rows = rowsOf(section, players);
  const keyOf = (row: Row, side: Side): string => `${section.id} ${row.id} ${side}`;
  const follow = (next: Selection): void => {
    jumpToMoment(playback, next.moments[next.index]);
    onSelect(next);
  };

  function figure(row: Row, side: Side): VNode | string {
    const { moments } = row.figures[side];
    if (moments.length === 0) return row.texts[side];
    const key = keyOf(row, side);
    const index = selection?.key === key ? (selection.index + 1) % moments.length : 0;
    return (
      <button
        type="button"
        data-repeats
        aria-pressed={selection?.key === key}
        onClick={() => follow({ key, moments, index })}
      >
        {row.texts[side]}
      </button>
    );
  }

  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{section.title}</th>
          {playback.setup.players.map(({ name }, side) => (
            <th key={side} scope="col" class={`of-${side + 1}`}>
              <Name>{name}</Name>
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((row) => (
        <tbody key={row.id}>
          <tr>
            <th scope="row">{row.label}</th>
            {SIDES.map((side) => (
              <td key={side}>{figure(row, side)}</td>
            ))}
          </tr>
          {selection && SIDES.some((side) => selection.key === keyOf(row, side)) && (
            <tr>
              <td colSpan={3} class="moments">
                {selection.moments.slice(0, MOST_MOMENTS_SHOWN).map((frame, index) => (
                  <button
                    key={frame}
                    type="button"
                    aria-pressed={index === selection.index}
                    onClick={() => follow({ ...selection, index })}
                  >
                    {clockTime(frame)}
                  </button>
                ))}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

/** Shows whichever sections the match's mode has. */
export function StatsPanel(props: StatsPanelProps): VNode {
  const { playback, statistics, onSelect } = props;
  const [round, setRound] = useState(WHOLE_MATCH);
  const panel = useRef<HTMLElement>(null);
  // On an upright phone it opens below the fold.
  useEffect(() => {
    const overhang = (panel.current?.getBoundingClientRect().top ?? 0) - innerHeight * LOWEST_TOP;
    if (overhang > 0) scrollBy(0, overhang);
  }, []);
  const players = statistics.rounds[round] ?? statistics.match;
  const rounds = statistics.rounds.map((_, index) => ({ value: index, label: `${index + 1}` }));
  const isEmpty = statistics.sections.every((section) => rowsOf(section, players).length === 0);
  const choose = (chosen: number): void => {
    setRound(chosen);
    onSelect(undefined);
  };
  return (
    <section ref={panel} class="paper stats-panel stack" aria-label="Statistics">
      {playback.setup.rules.reads && <Study replay={playback.player.replay} />}
      <Choice
        label="Round"
        options={[{ value: WHOLE_MATCH, label: "All" }, ...rounds]}
        value={round}
        onChange={choose}
      />
      <p class="hint">
        {isEmpty ? "Nothing happened that counts." : "Press a figure to go through its moments."}
      </p>
      {statistics.sections.map((section) => (
        <SectionTable key={section.id} {...props} section={section} players={players} />
      ))}
    </section>
  );
}
