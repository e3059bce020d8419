import type { VNode } from "preact";
import { readCondition, readSpecial, readTempo } from "../../../view/readings/meters.ts";
import { Name } from "../../parts/name.tsx";
import { useScene } from "../use-scene.ts";
import { Bar, Pips } from "./gauges.tsx";
import type { SideProps } from "./vitals.tsx";
import "./meters.css";

const GUARD_WARNING = 0.65;

export function Condition({ side }: SideProps): VNode {
  const { stamina, isExhausted, guard } = useScene((scene) => readCondition(scene, side));
  return (
    <div class="hud-condition">
      <div class={`hud-stamina ${isExhausted ? "alarm" : ""}`}>
        <Bar label="Stamina" share={stamina} />
        <span>{isExhausted ? "Exhausted" : "Stamina"}</span>
      </div>
      <div class={`hud-guard ${guard >= GUARD_WARNING ? "alarm" : ""}`}>
        <Bar label="Guard strain" share={guard} />
        <span>{guard >= GUARD_WARNING ? "Guard!" : "Guard"}</span>
      </div>
    </div>
  );
}

export function Tempo({ side }: SideProps): VNode {
  const { momentum, mostMomentum, pressure, mostPressure, initiative } = useScene((scene) =>
    readTempo(scene, side),
  );
  return (
    <div class="hud-tempo">
      <div class={momentum > 0 ? "lit" : undefined}>
        <span>Momentum</span>
        <Pips class="hud-momentum" label="Momentum" filled={momentum} of={mostMomentum} />
      </div>
      <div class={pressure > 0 ? "lit" : undefined}>
        <span>Pressure</span>
        <Pips class="hud-pressure" label="Pressure" filled={pressure} of={mostPressure} />
      </div>
      <div class={initiative > 0 ? "lit" : undefined}>
        <span>Initiative</span>
        <b class="hud-initiative">
          {initiative > 0 ? `+${initiative}` : String(initiative).replace("-", "−")}
        </b>
      </div>
    </div>
  );
}

/** The special and the Break, which share a button. */
export function Special({ side }: SideProps): VNode {
  const { name, charge, isReady, status, refusal, breaksLeft, canBreak } = useScene((scene) =>
    readSpecial(scene, side),
  );
  return (
    <div class="hud-reserves">
      <div class={`hud-special ${isReady ? "ready" : ""} ${refusal ? "refused" : ""}`}>
        <Name>{name}</Name>
        <b>{status}</b>
        <Bar label="Special's cooldown" share={charge} spoken={status} />
        {refusal && <span class="hud-refusal">{refusal}</span>}
      </div>
      <div class={`hud-break ${canBreak ? "now" : ""} ${breaksLeft === 0 ? "spent" : ""}`}>
        Break{breaksLeft > 1 && ` ×${breaksLeft}`}
        {breaksLeft === 0 && <span class="unseen"> spent</span>}
      </div>
    </div>
  );
}
