import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { deviceInUse } from "../../browser/input/labels.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import { ROLE_TITLES } from "../../content/reads-moves.ts";
import { otherSide, Phase, ReadsMove, type Side } from "../../engine/index.ts";
import { type Turns, turnMsOf } from "../../play/turns.ts";
import { useScene } from "../match/use-scene.ts";
import { Key } from "../parts/controls-card.tsx";
import { Name } from "../parts/name.tsx";
import { type Hand, handOf } from "./cards.ts";
import { MoveIcon } from "./move-icon.tsx";

const TIME_BAR_STEPS = 200;

interface HandProps {
  readonly turns: Turns;
  readonly side: Side;
  readonly seat: Seat;
}

function TimeBar({ turns, side }: HandProps): VNode {
  const steps = useScene(({ setup }) =>
    turns.isOpen && !turns.hasPicked(side)
      ? Math.ceil((turns.msLeft(side) / turnMsOf(setup)) * TIME_BAR_STEPS)
      : 0,
  );
  return <i class="reads-time-bar" style={{ scale: `${steps / TIME_BAR_STEPS} 1` }} />;
}

/** While a turn is acted out, the cards that it was picked from stay on the table. */
function useHand(side: Side): Hand {
  const { match, isDealt } = useScene(({ match }) => ({
    match,
    isDealt: match.flow.turnFrame === 0,
    turn: match.flow.turn,
  }));
  const hand = useRef<Hand | undefined>(undefined);
  if (isDealt || !hand.current) hand.current = handOf(match, side);
  return hand.current;
}

/** One player's cards. Nothing here shows a pick early, unless the player has the screen to themselves. */
export function HandOfCards(props: HandProps): VNode {
  const { turns, side, seat } = props;
  const { role, cards } = useHand(side);
  const isAlone = seat === "solo";
  const { name, isOpen, hasPicked, isAwaited, shown } = useScene(({ setup, match }) => {
    const revealed = match.flow.turnFrame > 0 && match.flow.phase !== Phase.countdown;
    return {
      name: setup.players[side].name,
      isOpen: turns.isOpen,
      hasPicked: turns.hasPicked(side),
      isAwaited: turns.hasPicked(otherSide(side)),
      shown: revealed ? match.fighters[side].pick : isAlone ? turns.pickOf(side) : undefined,
    };
  });
  const canPick = isOpen && !hasPicked;
  const asked = isAlone && isAwaited ? "They have picked. Your move" : "Pick a move";
  const waiting = shown === ReadsMove.none ? "Out of time" : isAlone ? "Waiting for their pick" : "Picked";
  return (
    <section
      class={`reads-hand ${canPick ? "open" : ""}`}
      data-side={side}
      data-role={role}
      aria-label={isAlone ? "Your moves" : `Player ${side + 1}'s moves`}
    >
      <header>
        <h2>
          {!isAlone && (
            <>
              <Name>{name}</Name> ·{" "}
            </>
          )}
          {ROLE_TITLES[role]}
        </h2>
        <p role="status">{isOpen && (hasPicked ? waiting : asked)}</p>
        <TimeBar {...props} />
      </header>
      <div class="reads-cards">
        {cards.map(({ move, title, button, beats, effect, alert }, index) => (
          <button
            key={index}
            type="button"
            class={`reads-card ${shown === move ? "picked" : ""}`}
            aria-disabled={!canPick}
            // A focus ring left on the card would give the pick away.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => turns.pick(side, move)}
          >
            <span class="reads-card-title">
              <MoveIcon move={move} />
              <b>{title}</b>
              {deviceInUse(seat) !== "touch" && <Key seat={seat} button={button} />}
            </span>
            <span class="reads-card-beats">Beats {beats}</span>
            <span class="reads-card-effect">
              {alert && <mark>{alert}</mark>} {effect}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
