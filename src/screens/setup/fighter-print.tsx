// A fighter on a stage, going through their moves, and the list of those moves.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { buttonLabel } from "../../browser/input/labels.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import { ALL_MOVES } from "../../browser/picture/fighter/preview.ts";
import { DEFAULT_STAGE } from "../../content/built-in.ts";
import { moveTitle } from "../../content/move-list.ts";
import { MOVE_NAMES, type MoveName, PRESSES } from "../../content/schemas/move.ts";
import type { RulesData } from "../../content/schemas/rules.ts";
import type { StageData } from "../../content/schemas/stage.ts";
import type { MoveId } from "../../engine/index.ts";
import { Press } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { FighterPreview, type FighterPreviewProps } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { Scenery } from "../parts/scenery.tsx";
import { ReadsMoves } from "../reads/moves.tsx";
import { MoveTable } from "./move-table.tsx";
import "./fighter-print.css";

const UNITS = ALL_MOVES.top - ALL_MOVES.bottom;

interface FighterPrintProps extends Pick<FighterPreviewProps, "player" | "side" | "mirrorMatch" | "move"> {
  readonly stage?: StageData | string;
  /** Whose keys the caption shows. Without one, there is no caption. */
  readonly seat?: Seat;
  readonly children?: ComponentChildren;
}

export function FighterPrint({
  stage = DEFAULT_STAGE,
  seat,
  children,
  ...preview
}: FighterPrintProps): VNode {
  const { player, side = 0 } = preview;
  const [shown, setShown] = useState<MoveId>();
  const name = shown === undefined ? undefined : MOVE_NAMES[shown];
  // On a touch screen, Light is pressed with Light.
  const isPlain = name === "light" || name === "heavy" || name === "grab";
  const isNamedByKey = isPlain && moveTitle(player, name) === buttonLabel(seat ?? "solo", name);
  return (
    <div class="fighter-print" data-side={side}>
      <Scenery stage={stage} x={side === 0 ? -0.6 : 0.6} units={UNITS} floor={ALL_MOVES.top / UNITS} />
      <FighterPreview {...preview} onMove={setShown} />
      {name && seat !== undefined && (
        <p class="fighter-caption" aria-hidden="true">
          {!isNamedByKey && <Name>{moveTitle(player, name)}</Name>}{" "}
          <Press seat={seat} side={side} press={PRESSES[name]} />
        </p>
      )}
      {children}
    </div>
  );
}

interface MovesButtonProps extends Omit<FighterPrintProps, "move" | "children"> {
  readonly rules: RulesData;
}

export function MovesButton({ rules, ...print }: MovesButtonProps): VNode {
  const { player, side, seat } = print;
  const [isOpen, setOpen] = useState(false);
  const [shown, setShown] = useState<string>("light");
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Moves
      </button>
      {isOpen && (
        <Dialog title={<Name>{player.fighter.name}</Name>} class="moves-dialog">
          {rules.reads ? (
            <ReadsMoves reads={rules.reads} players={[player]} />
          ) : (
            <div class="moves-in-motion">
              <figure>
                <FighterPrint {...print} move={MOVE_NAMES.indexOf(shown as MoveName)} />
                <figcaption>
                  {player.fighter.description} <span class="hint">Choose a move to see it.</span>
                </figcaption>
              </figure>
              <MoveTable
                player={player}
                rules={rules}
                side={side}
                seat={seat}
                shown={shown}
                onShow={setShown}
              />
            </div>
          )}
          <button type="button" data-back onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
