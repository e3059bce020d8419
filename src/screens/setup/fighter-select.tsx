import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rosterOf } from "../../browser/storage/own-fighters.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, isSamePick, type Player, playerFrom } from "../../content/setup.ts";
import type { Side } from "../../engine/index.ts";
import { Dialog } from "../parts/dialog.tsx";
import { FighterPreview } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { ReadsMoves } from "../reads/moves.tsx";
import { hrefTo } from "../route.ts";
import { MoveTable } from "./move-table.tsx";
import "./setup.css";

interface FighterSelectProps {
  readonly rulebook: Rulebook;
  readonly side: Side;
  readonly heading: ComponentChildren;
  /** It must exist in the rulebook: see `playablePick`. */
  readonly pick: FighterPick;
  /** Left out for a fighter that somebody else chooses. */
  readonly onPick?: (pick: FighterPick) => void;
  /** The other side's pick, so that a mirror match shows its second palette. */
  readonly against?: FighterPick;
  readonly children?: ComponentChildren;
}

function usePlayer(rulebook: Rulebook, pick: FighterPick): Player {
  return useMemo(() => playerFrom(rulebook, { name: "Player", pick }), [rulebook, JSON.stringify(pick)]);
}

function Tile({
  rulebook,
  side,
  pick,
  onPick,
  isChosen,
}: Omit<FighterSelectProps, "heading"> & { readonly isChosen: boolean }): VNode {
  const player = usePlayer(rulebook, pick);
  return (
    <button type="button" class="fighter-tile" aria-pressed={isChosen} onClick={() => onPick?.(pick)}>
      <span aria-hidden="true">
        <FighterPreview player={player} side={side} still />
      </span>
      <Name>{player.fighter.name}</Name>
    </button>
  );
}

export function FighterSelect(props: FighterSelectProps): VNode {
  const { rulebook, side, heading, pick, onPick, against, children } = props;
  const [showsMoves, setShowsMoves] = useState(false);
  const player = usePlayer(rulebook, pick);
  return (
    <section class={`panel stack fighter-select side-${side + 1}`}>
      <h2>{heading}</h2>
      <div class="fighter-chosen">
        <FighterPreview
          player={player}
          side={side}
          mirrorMatch={against && isSamePick(pick, against)}
          class="fighter-stage"
        />
        <div class="fighter-words">
          <h3>
            <Name>{player.fighter.name}</Name>
          </h3>
          <p class="hint">{player.fighter.description}</p>
          <button type="button" onClick={() => setShowsMoves(true)}>
            Moves
          </button>
        </div>
      </div>
      {onPick && (
        <div class="fighter-tiles">
          {rosterOf(rulebook).map((offered, index) => (
            <Tile
              key={index}
              rulebook={rulebook}
              side={side}
              pick={offered}
              onPick={onPick}
              isChosen={isSamePick(offered, pick)}
            />
          ))}
          <a class="button fighter-tile" href={hrefTo("creator")}>
            <span class="fighter-new" aria-hidden="true">
              +
            </span>
            Your own
          </a>
        </div>
      )}
      {children}
      {showsMoves && (
        <Dialog title={<Name>{player.fighter.name}</Name>}>
          {rulebook.rules.reads ? (
            <ReadsMoves reads={rulebook.rules.reads} players={[player]} />
          ) : (
            <MoveTable player={player} rules={rulebook.rules} side={side} />
          )}
          <button type="button" data-back onClick={() => setShowsMoves(false)}>
            Close
          </button>
        </Dialog>
      )}
    </section>
  );
}
