import type { ComponentChildren, VNode } from "preact";
import type { Seat } from "../../browser/input/layouts.ts";
import { rosterOf } from "../../browser/storage/own-fighters.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, isSamePick } from "../../content/setup.ts";
import type { Side } from "../../engine/index.ts";
import { PickPortrait, usePlayer } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { hrefTo } from "../route.ts";
import { FighterPrint, MovesButton } from "./fighter-print.tsx";
import "./setup.css";

interface FighterSelectProps {
  readonly rulebook: Rulebook;
  readonly side: Side;
  /** Whose keys the moves are shown in. */
  readonly seat?: Seat;
  readonly heading: ComponentChildren;
  /** It must exist in the rulebook: see `playablePick`. */
  readonly pick: FighterPick;
  readonly onPick: (pick: FighterPick) => void;
  /** The other side's pick, so that a mirror match shows its second palette. */
  readonly against?: FighterPick;
  /** The id of the stage that the fighter stands on. */
  readonly stage?: string;
}

export function FighterSelect(props: FighterSelectProps): VNode {
  const { rulebook, side, seat = "solo", heading, pick, onPick, against, stage } = props;
  const player = usePlayer(pick, rulebook);
  const print = {
    player,
    side,
    seat: rulebook.rules.reads ? undefined : seat,
    mirrorMatch: against && isSamePick(pick, against),
    stage: stage === undefined ? stage : rulebook.stages.get(stage),
  };
  return (
    <section class={`panel fighter-select side-${side + 1}`}>
      <div class="fighter-chosen">
        <FighterPrint {...print} />
        <div class="paper fighter-words">
          <h2>{heading}</h2>
          <h3>
            <Name>{player.fighter.name}</Name>
          </h3>
          <p>{player.fighter.description}</p>
          <MovesButton {...print} rules={rulebook.rules} />
        </div>
      </div>
      <div class="fighter-tiles">
        {rosterOf(rulebook).map((offered, index) => (
          <button
            key={index}
            type="button"
            class="tile fighter-tile"
            aria-pressed={isSamePick(offered, pick)}
            onClick={() => onPick(offered)}
          >
            <PickPortrait pick={offered} rulebook={rulebook} side={side} />
            <Name>{offered.name ?? rulebook.fighters.get(offered.style)?.name ?? offered.style}</Name>
          </button>
        ))}
        <a class="button tile fighter-tile" href={hrefTo("creator")}>
          <span class="fighter-new" aria-hidden="true">
            +
          </span>
          Your own
        </a>
      </div>
    </section>
  );
}
