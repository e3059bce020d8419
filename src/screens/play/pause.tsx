import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { PauseReason } from "../../browser/input/devices.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Name } from "../parts/name.tsx";
import { HowToPlay, ReadsMoves } from "../reads/moves.tsx";
import { MoveTable } from "../setup/move-table.tsx";

/** Before the first fight of a visit, a match waits on its controls. */
export type Halt = PauseReason | "firstFight";

const TITLES: Readonly<Record<Halt, string>> = {
  firstFight: "The controls",
  asked: "Paused",
  away: "Paused",
  padPulled: "Paused: a pad was unplugged",
};

interface PauseProps {
  readonly halt: Halt;
  readonly setup: MatchSetup;
  readonly seats: readonly Seat[];
  readonly onResume: () => void;
  /** Ways to leave the match. */
  readonly children: ComponentChildren;
}

export function Pause({ halt, setup, seats, onResume, children }: PauseProps): VNode {
  const [showsMoves, setShowsMoves] = useState(false);
  const { reads } = setup.rules;
  return (
    <Dialog title={reads && halt === "firstFight" ? "How to play Reads" : TITLES[halt]} class="pause" isPause>
      {reads &&
        (showsMoves ? <ReadsMoves reads={reads} players={setup.players} /> : <HowToPlay reads={reads} />)}
      {!reads && (
        <div class={showsMoves ? "stack" : "columns"}>
          {seats.map((seat) => {
            const player = setup.players[seat === "solo" ? 0 : seat];
            return (
              <section key={seat} class="stack">
                {seats.length > 1 && (
                  <h3>
                    <Name>{player.name}</Name>
                  </h3>
                )}
                {showsMoves ? <MoveTable player={player} /> : <ControlsCard seat={seat} />}
              </section>
            );
          })}
        </div>
      )}
      <div class="row">
        <button type="button" class="primary" data-autofocus data-back onClick={onResume}>
          {halt === "firstFight" ? "Fight" : "Resume"}
        </button>
        <button type="button" onClick={() => setShowsMoves(!showsMoves)}>
          {!showsMoves ? "Moves" : reads ? "How to play" : "Controls"}
        </button>
        {children}
      </div>
    </Dialog>
  );
}
