import type { VNode } from "preact";
import {
  readCondition,
  readInitiative,
  readPosture,
  readSpecial,
  readSuper,
  readTempo,
  signed,
} from "../../../browser/picture/hud/meters.ts";
import type { Scene } from "../../../play/driver.ts";
import { Name } from "../../parts/name.tsx";
import { useScene } from "../use-scene.ts";
import { Bar, CreepingBar, Pips } from "./gauges.tsx";
import type { SideProps } from "./vitals.tsx";
import "./meters.css";

const GUARD_WARNING = 0.65;

export function Condition({ side }: SideProps): VNode {
  const read = (scene: Scene) => readCondition(scene, side);
  const isExhausted = useScene((scene) => read(scene).isExhausted);
  const isStrained = useScene((scene) => read(scene).guard >= GUARD_WARNING);
  return (
    <div class="hud-condition">
      <div class={`hud-stamina ${isExhausted ? "alarm" : ""}`}>
        <CreepingBar label="Stamina" read={(scene) => read(scene).stamina} />
        <span>{isExhausted ? "Exhausted" : "Stamina"}</span>
      </div>
      <div class={`hud-guard ${isStrained ? "alarm" : ""}`}>
        <CreepingBar label="Guard strain" read={(scene) => read(scene).guard} />
        <span>{isStrained ? "Guard!" : "Guard"}</span>
      </div>
    </div>
  );
}

function Initiative({ side }: SideProps): VNode {
  const initiative = useScene((scene) => readInitiative(scene, side));
  return (
    <div class={initiative > 0 ? "lit" : undefined}>
      <span>Initiative</span>
      <div>
        <b class="hud-initiative">{signed(initiative)}</b>
      </div>
    </div>
  );
}

/** It takes the place of momentum, which a Broken fighter cannot have. */
function LastChance({ side }: SideProps): VNode {
  const earned = useScene((scene) => readSuper(scene, side).lastChance ?? 0);
  return (
    <div class={earned === "spent" ? undefined : "lit"}>
      <span>Last chance</span>
      {earned === "spent" ? <small>Spent</small> : <Bar label="Last chance" share={earned} />}
    </div>
  );
}

/** What changes a fighter's moves at this moment. Both players must see it without looking down. */
export function Readiness({ side }: SideProps): VNode {
  const ready = useScene((scene) => readSuper(scene, side).ready);
  const isLastChance = useScene((scene) => readSuper(scene, side).lastChance !== undefined);
  const { isInSecondStance, armour, charge } = useScene((scene) => readPosture(scene, side));
  return (
    <div class="hud-readiness">
      {ready && (
        <p class="hud-super" role="status">
          <b>{isLastChance ? "Last chance" : "Super"}</b> <Name>{ready}</Name>
        </p>
      )}
      {isInSecondStance && <p>Second stance</p>}
      {armour > 0 && <p>Armour{armour > 1 && ` ×${armour}`}</p>}
      {charge > 0 && (
        <p class="hud-charge" style={{ "--charge": charge }}>
          Charge
        </p>
      )}
    </div>
  );
}

export function Tempo({ side }: SideProps): VNode {
  const { momentum, mostMomentum, pressure, mostPressure } = useScene((scene) => readTempo(scene, side));
  const price = useScene((scene) => readSuper(scene, side).price);
  const hasLastChance = useScene((scene) => readSuper(scene, side).lastChance !== undefined);
  return (
    <div class="hud-tempo">
      {hasLastChance ? (
        <LastChance side={side} />
      ) : (
        <div class={momentum > 0 ? "lit" : undefined}>
          <span>Momentum</span>
          <Pips class="hud-momentum" label="Momentum" filled={momentum} of={mostMomentum} marked={price} />
        </div>
      )}
      <div class={pressure > 0 ? "lit" : undefined}>
        <span>Pressure</span>
        <Pips class="hud-pressure" label="Pressure" filled={pressure} of={mostPressure} />
      </div>
      <Initiative side={side} />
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
