import type { VNode } from "preact";
import { readTrail } from "../../../browser/picture/hud/damage.ts";
import { healthBarLength, healthThresholds, readHealth } from "../../../browser/picture/hud/meters.ts";
import type { Side } from "../../../engine/index.ts";
import { Name } from "../../parts/name.tsx";
import { useScene } from "../use-scene.ts";
import { Bar, Pips } from "./gauges.tsx";
import "./vitals.css";

export interface SideProps {
  readonly side: Side;
}

function Heading({ side }: SideProps): VNode {
  const { name, fighter, breaths, most } = useScene(({ setup, match }) => ({
    name: setup.players[side].name,
    fighter: setup.players[side].fighter.name,
    breaths: match.fighters[side].breaths,
    most: match.rules.breaths,
  }));
  return (
    <div class="hud-heading">
      <span class="hud-player">
        <Name>{name}</Name>
      </span>
      <span class="hud-fighter">{fighter !== name && <Name>{fighter}</Name>}</span>
      <Pips class="hud-breaths" label="Breaths" filled={breaths} of={most} />
    </div>
  );
}

function Trail({ side }: SideProps): VNode {
  const trail = useScene((scene) => readTrail(scene, side));
  return <i class="hud-trail" style={{ scale: `${trail} 1` }} />;
}

function Health({ side }: SideProps): VNode {
  const { points, share, state } = useScene((scene) => readHealth(scene, side));
  const thresholds = useScene(({ match }) => healthThresholds(match));
  const length = useScene(({ match }) => healthBarLength(match, side));
  return (
    <div class="hud-health" data-state={state} style={{ "--length": length }}>
      <Bar label="Health" share={share} spoken={`${points}, ${state}`}>
        <Trail side={side} />
        {thresholds.map((threshold) => (
          <i key={threshold} class="hud-threshold" style={{ "--at": threshold }} />
        ))}
      </Bar>
      <span class="hud-state">
        <b>{points}</b> {state}
      </span>
    </div>
  );
}

/** Name, breaths and health. */
export function Vitals({ side }: SideProps): VNode {
  return (
    <>
      <Heading side={side} />
      <Health side={side} />
    </>
  );
}
