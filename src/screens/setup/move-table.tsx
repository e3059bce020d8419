import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../browser/input/layouts.ts";
import { chosenRulebook } from "../../browser/storage/player-data/choices.ts";
import { describeSequence, frameDataOf, MOVE_LIST_HEADINGS, moveListRow } from "../../content/move-list.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import type { RulesData } from "../../content/schemas/rules.ts";
import type { Player } from "../../content/setup.ts";
import type { FrameData, Side } from "../../engine/index.ts";
import { ColumnHeadings } from "../parts/column-headings.tsx";
import { Press } from "../parts/controls-card.tsx";
import { Name } from "../parts/name.tsx";
import "./move-table.css";

const HEADINGS = [MOVE_LIST_HEADINGS[0], "Press", ...MOVE_LIST_HEADINGS.slice(1)];

interface MoveTableProps {
  readonly player: Player;
  readonly rules: RulesData;
  /** Which way is forward. */
  readonly side?: Side;
  /** Whose keys are shown. */
  readonly seat?: Seat;
  /** If given, each move's name is a button that asks for it to be shown. */
  readonly onShow?: (move: string) => void;
  readonly shown?: string;
}

/** A match's setup carries no descriptions, so it is taken from a rulebook that has the very same special. */
function descriptionOf({ fighter, special }: Player): string | undefined {
  const figuresOf = (data: unknown): string =>
    JSON.stringify(data, (name, field: unknown) => (name === "description" ? undefined : field));
  const known = [chosenRulebook(), builtInRulebook()].map(({ specials }) => specials.get(fighter.special));
  return [special, ...known].find((each) => each?.description && figuresOf(each) === figuresOf(special))
    ?.description;
}

function sentenceOf(parts: readonly string[]): string {
  return parts.length === 0 ? "" : `${parts.join("; ").replace(/^./, (first) => first.toUpperCase())}.`;
}

function wordsOn({ move, notes }: FrameData, player: Player, { supers }: RulesData): string {
  if (move === "special") {
    const description = descriptionOf(player) ?? sentenceOf(notes);
    return `The special. ${description} Ready again after ${player.special.cooldownSeconds}\u00a0s.`;
  }
  if (move !== "super" || !supers)
    return sentenceOf(move.startsWith("stance") ? ["in the second stance", ...notes] : notes);
  const lastChance =
    supers.lastChanceSeconds > 0 ? ", or comes once a round as a Broken fighter's last chance" : "";
  return `The super. ${sentenceOf(notes)} It needs ${supers.momentum} momentum and takes it all${lastChance}.`;
}

export function MoveTable({ player, rules, side = 0, seat = "solo", onShow, shown }: MoveTableProps): VNode {
  const moves = useMemo(
    () =>
      frameDataOf(player)
        .filter(({ move }) => move !== "super" || rules.supers)
        .map((data) => ({ data, words: wordsOn(data, player, rules) })),
    [player, rules],
  );
  return (
    <div class="stack move-table">
      <table>
        <ColumnHeadings headings={HEADINGS} />
        {moves.map(({ data, words }) => (
          <tbody key={data.move} class={data.move === shown ? "shown" : undefined}>
            <tr>
              <th scope="row">
                {onShow ? (
                  <button type="button" onFocus={() => onShow(data.move)} onClick={() => onShow(data.move)}>
                    <bdi>{data.name}</bdi>
                  </button>
                ) : (
                  <bdi>{data.name}</bdi>
                )}
              </th>
              <td>
                <Press seat={seat} side={side} press={data.press} />
              </td>
              {moveListRow(data)
                .slice(1)
                .map((figure, column) => (
                  <td key={column} data-heading={MOVE_LIST_HEADINGS[column + 1]}>
                    {figure}
                  </td>
                ))}
            </tr>
            {words && (
              <tr>
                <td class="hint" colSpan={HEADINGS.length}>
                  {words}
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      <p class="hint">Frames are startup / active / recovery, at 60 a second.</p>
      <p>
        <strong>
          <Name>{player.fighter.sequence.name}</Name>.
        </strong>{" "}
        The judges reward <bdi>{describeSequence(player)}</bdi> in one combo.
      </p>
      {rules.wakeUp && (
        <p>
          <strong>Knocked down,</strong> hold <Press seat={seat} side={side} press="forward" /> to rise at
          once, <Press seat={seat} side={side} press="back" /> to roll away, or nothing to get up late.
        </p>
      )}
    </div>
  );
}
