import type { VNode } from "preact";
import { changeOptions, trainingOptions } from "../../../browser/storage/kept/training.ts";
import { SIDES, type Side } from "../../../engine/index.ts";
import type { Condition } from "../../../play/training/options.ts";
import { describeCap } from "../../../play/training/situation.ts";
import { Choice, numbered, Toggle } from "../../parts/choice.tsx";
import { type Binding, bound, named, type PanelProps } from "./binding.ts";

const HEALTH_STATES = named({ whole: "Whole", cut: "Cut", wounded: "Wounded", broken: "Broken" });
const SPECIALS = named({
  alwaysReady: "Always ready",
  ready: "Ready",
  soon: "In 5 s",
  justUsed: "Just used",
});
const RANGES = named({ grab: "Grab", light: "Light", heavy: "Heavy", marks: "Round start" });
const PLACES = named({
  ownEdge: "Your edge",
  ownHalf: "Your half",
  centre: "Centre",
  farHalf: "Far half",
  farEdge: "Far edge",
});

function ConditionOf({ desk, side }: Pick<PanelProps, "desk"> & { readonly side: Side }): VNode {
  const { conditions } = trainingOptions.current.value;
  const own = <Name extends keyof Condition>(name: Name): Binding<Condition[Name]> => ({
    value: conditions[side][name],
    onChange(value) {
      const changed = { ...conditions[side], [name]: value };
      changeOptions({ conditions: side === 0 ? [changed, conditions[1]] : [conditions[0], changed] });
    },
  });
  const capOn = (level: "pressure" | "momentum"): VNode | undefined => {
    const words = describeCap(desk.training.match, conditions[side], level);
    return words ? (
      <p class="problem" role="status">
        {words}
      </p>
    ) : undefined;
  };
  return (
    <section class="stack" aria-label={side === 0 ? "You" : "The dummy"}>
      <Choice
        label={side === 0 ? "Your health" : "The dummy's health"}
        options={HEALTH_STATES}
        {...own("health")}
      />
      <Choice label="Stamina" options={numbered([0, 10, 25, 40, 70, 100])} {...own("staminaPercent")} />
      <Choice label="Guard meter" options={numbered([0, 25, 50, 75, 95])} {...own("guardPercent")} />
      <Choice label="Pressure" options={numbered([0, 1, 2, 3])} {...own("pressure")} />
      {capOn("pressure")}
      <Choice label="Momentum" options={numbered([0, 1, 2, 3, 4, 5])} {...own("momentum")} />
      {capOn("momentum")}
      <Choice label="Special" options={SPECIALS} {...own("special")} />
    </section>
  );
}

export function SituationPanel({ desk }: PanelProps): VNode {
  return (
    <>
      <div class="row">
        <Choice label="Place" options={PLACES} {...bound("place")} />
        <Choice label="Range" options={RANGES} {...bound("range")} />
        <Toggle label="Refill health" {...bound("keepsHealth")} />
        <Toggle label="Refill meters" {...bound("keepsMeters")} />
      </div>
      <div class="columns">
        {SIDES.map((side) => (
          <ConditionOf key={side} desk={desk} side={side} />
        ))}
      </div>
    </>
  );
}
