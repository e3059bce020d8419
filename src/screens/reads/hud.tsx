import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { readsMoveTitle } from "../../content/reads-moves.ts";
import { groundGained, isPicking, NOBODY, Phase, readsRulesOf, SIDES } from "../../engine/index.ts";
import { Banners } from "../match/hud/banners.tsx";
import { Dial } from "../match/hud/clock.tsx";
import { Bar } from "../match/hud/gauges.tsx";
import { HudFrame } from "../match/hud/hud.tsx";
import { type SideProps, Vitals } from "../match/hud/vitals.tsx";
import { useScene } from "../match/use-scene.ts";
import { Name } from "../parts/name.tsx";
import { eventsSoFar, type ShownTurn, turnsOfRound, verdictOf } from "./history.ts";
import { MoveIcon } from "./move-icon.tsx";
import "./hud.css";

const LOW_SECONDS = 2;
const NEAR_EDGE_STEPS = 2;

/** Gives the time left to pick in. Spectators and replays have none. */
export const TimeLeftContext = createContext<(() => number | undefined) | undefined>(undefined);

function TurnDial(): VNode {
  const readMsLeft = useContext(TimeLeftContext);
  const dial = useScene(({ match }) => {
    const turn = Math.max(1, match.flow.turn + Number(isPicking(match)));
    if (!readMsLeft) return { face: String(turn), isLow: false, caption: "Turn" };
    const msLeft = readMsLeft();
    const seconds = Math.ceil((msLeft ?? Infinity) / 1000);
    return {
      face: msLeft === undefined ? "–" : msLeft === Infinity ? "∞" : String(seconds),
      isLow: seconds <= LOW_SECONDS,
      caption: `Turn ${turn}`,
    };
  });
  return <Dial {...dial} />;
}

function Reserves({ side }: SideProps): VNode {
  const { special, meter, full, combo } = useScene(({ setup, match }) => ({
    special: setup.players[side].special.name,
    meter: match.fighters[side].meter,
    full: readsRulesOf(match).meter.full,
    combo: match.flow.phase === Phase.fight ? match.fighters[side].combo : 0,
  }));
  return (
    <>
      <div class={`reads-meter ${meter >= full ? "full" : ""}`}>
        <Bar label="Special meter" share={meter / full} />
        <span>
          <Name>{special}</Name> {meter >= full ? "full" : meter}
        </span>
      </div>
      {combo > 0 && (
        <p class="reads-combo">
          Combo <b>{combo}</b>
        </p>
      )}
    </>
  );
}

function Ground(): VNode {
  const { position, ground, walls } = useScene(({ match }) => ({
    position: match.flow.position,
    ground: readsRulesOf(match).ground,
    walls: match.stage.walls,
  }));
  const left = SIDES.map((side) => Math.min(2 * ground, ground + groundGained(position, side)));
  const [first, second] = left.map((steps, side) => (
    <b key={side} class={!walls && steps <= NEAR_EDGE_STEPS ? "near" : undefined}>
      {steps < 0 ? "Out" : `${steps} to ${walls ? "wall" : "edge"}`}
    </b>
  ));
  return (
    <div class="reads-ground" role="img" aria-label={`Steps of ground left: ${left.join(" and ")}`}>
      {first}
      <span>
        {Array.from({ length: 2 * ground + 1 }, (_, step) => (
          <i key={step} data-side={step === ground + position ? "both" : Number(step > ground + position)} />
        ))}
      </span>
      {second}
    </div>
  );
}

function useTurns(): ShownTurn[] {
  const { scene } = useScene((scene) => ({ scene, events: eventsSoFar(scene), turn: scene.match.flow.turn }));
  return turnsOfRound(scene);
}

function outcomeClass({ winner }: ShownTurn, side: number): string | undefined {
  if (winner === undefined) return undefined;
  return winner === side ? "won" : winner === NOBODY ? "drew" : "lost";
}

function Strip(): VNode {
  const turns = useTurns().filter(({ winner }) => winner !== undefined);
  return (
    <ol class="reads-strip" aria-label="This round's turns">
      {turns.map((turn, index) => (
        <li key={index}>
          {SIDES.map((side) => (
            <span key={side} data-side={side} class={outcomeClass(turn, side)}>
              {readsMoveTitle(turn.moves[side])}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

function Reveal(): VNode {
  const turn = useTurns().at(-1);
  const isActing = useScene(({ match: { flow } }) => flow.turnFrame > 0 && flow.phase <= Phase.freeze);
  return (
    <div class="reads-reveal" role="status">
      {turn && isActing && (
        <>
          {SIDES.map((side) => (
            <p key={side} data-side={side} class={outcomeClass(turn, side)}>
              <MoveIcon move={turn.moves[side]} />
              {readsMoveTitle(turn.moves[side])}
            </p>
          ))}
          {turn.winner !== undefined && <strong>{verdictOf(turn)}</strong>}
        </>
      )}
    </div>
  );
}

export function ReadsHud(): VNode {
  return (
    <HudFrame
      side={(side) => (
        <>
          <Vitals side={side} />
          <Reserves side={side} />
        </>
      )}
      middle={<TurnDial />}
    >
      <Reveal />
      <div class="reads-foot">
        <Ground />
        <Strip />
      </div>
      <Banners />
    </HudFrame>
  );
}
