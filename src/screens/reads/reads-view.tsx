import type { ComponentChildren, VNode } from "preact";
import type { Seat } from "../../browser/input/layouts.ts";
import { type Pair, SIDES } from "../../engine/index.ts";
import type { MatchDriver } from "../../play/driver.ts";
import type { Turns } from "../../play/turns.ts";
import { MatchView } from "../match/match-view.tsx";
import { HandOfCards } from "./hand.tsx";
import { ReadsHud, TimeLeftContext } from "./hud.tsx";
import "./reads-view.css";

interface ReadsViewProps {
  readonly driver: MatchDriver;
  /** Left out for a spectator. */
  readonly turns?: Turns;
  /** By side: the seat of whoever picks at this device. */
  readonly seats: Pair<Seat | undefined>;
  /** In the place of the seats' cards. */
  readonly tray?: ComponentChildren;
  /** Set where a pick may take for ever. */
  readonly isUntimed?: boolean;
  readonly silent?: boolean;
  /** Shows a pause button, since Reads has no touch controls to hold one. */
  readonly onPause?: () => void;
  /** Overlays, which lie on the picture. */
  readonly children?: ComponentChildren;
}

/** A match of Reads: the picture above, and the cards below. */
export function ReadsView(props: ReadsViewProps): VNode {
  const { driver, turns, seats, tray, isUntimed, silent, onPause, children } = props;
  const readMsLeft = (): number | undefined => {
    if (isUntimed) return Infinity;
    const picking = SIDES.find((side) => seats[side] !== undefined && !turns?.hasPicked(side));
    return turns?.isOpen && picking !== undefined ? turns.msLeft(picking) : undefined;
  };
  return (
    <TimeLeftContext value={turns && readMsLeft}>
      <MatchView driver={driver} class="reads-view" hud={ReadsHud} silent={silent} lively={!silent}>
        {turns && (
          <div class="reads-tray">
            {tray ||
              SIDES.map((side) => {
                const seat = seats[side];
                return seat !== undefined && <HandOfCards key={side} turns={turns} side={side} seat={seat} />;
              })}
          </div>
        )}
        {onPause && (
          <button type="button" class="reads-pause" onClick={onPause}>
            Pause
          </button>
        )}
        {children}
      </MatchView>
    </TimeLeftContext>
  );
}
