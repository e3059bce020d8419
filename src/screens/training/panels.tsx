// The pages of the training menu.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInRulebook } from "../../content/rulebook.ts";
import { playablePick } from "../../content/setup.ts";
import { SIDES, type Side } from "../../core/sides.ts";
import { FRAMES_PER_SECOND } from "../../core/units.ts";
import { changeChoices, choices } from "../../storage/kept/choices.ts";
import { settings } from "../../storage/kept/settings.ts";
import { trainingOptions } from "../../storage/kept/training.ts";
import { type Condition, MAX_RECORDING_FRAMES, type TrainingOptions } from "../../training/options.ts";
import { Choice, type Option, Toggle } from "../parts/choice.tsx";
import { CPU_TITLES } from "../play/contestants.ts";
import { FighterSelect } from "../setup/fighter-select.tsx";
import { changeOptions, SPEEDS } from "./desk.ts";
import type { DeskProps } from "./overlays.tsx";

export interface PanelProps extends DeskProps {
  readonly onResume: () => void;
}

function named<Value extends string>(titles: Readonly<Record<Value, string>>): Option<Value>[] {
  return Object.entries<string>(titles).map(([value, label]) => ({ value: value as Value, label }));
}

const numbered = (values: readonly number[], unit = ""): Option<number>[] =>
  values.map((value) => ({ value, label: `${value}${unit}` }));

interface Binding<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function bound<Name extends keyof TrainingOptions>(name: Name): Binding<TrainingOptions[Name]> {
  return {
    value: trainingOptions.current.value[name],
    onChange: (value) => changeOptions({ [name]: value }),
  };
}

const BEHAVIOURS = named({
  stand: "Stands",
  guard: "Guards",
  guardAfterHit: "Guards after a hit",
  guardAtRandom: "Guards at random",
  parry: "Parries",
  cpu: "Fights",
  playback: "Plays back",
});
const TECHS = named({ never: "Never", always: "Always", atRandom: "At random" });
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

export function DummyPanel({ desk, onResume }: PanelProps): VNode {
  const { behaviour, recordings, slot } = trainingOptions.current.value;
  const slots = recordings.map(({ length }, value) => ({
    value,
    label: `${value + 1}: ${length > 0 ? `${(length / FRAMES_PER_SECOND).toFixed(1)} s` : "empty"}`,
  }));
  const record = (): void => {
    desk.run("record");
    onResume();
  };
  return (
    <>
      <Choice label="The dummy" options={BEHAVIOURS} {...bound("behaviour")} />
      {behaviour === "cpu" ? (
        <Choice label="Level" options={named(CPU_TITLES)} {...bound("cpuLevel")} />
      ) : (
        <Choice label="Techs Grabs" options={TECHS} {...bound("tech")} />
      )}
      <div class="row">
        <Choice label="Slot" options={slots} {...bound("slot")} />
        <Toggle label="Play any slot at random" {...bound("shuffles")} />
      </div>
      <div class="row">
        <button type="button" onClick={record}>
          {desk.pace.value.isRecording ? "Stop recording" : `Record slot ${slot + 1}`}
        </button>
        <button type="button" onClick={() => changeOptions({ recordings: recordings.with(slot, []) })}>
          Clear slot {slot + 1}
        </button>
      </div>
      <p class="hint">
        While you record, your buttons move the dummy, for up to {MAX_RECORDING_FRAMES / FRAMES_PER_SECOND}{" "}
        seconds.
      </p>
    </>
  );
}

function ConditionOf({ side }: { readonly side: Side }): VNode {
  const { conditions } = trainingOptions.current.value;
  const own = <Name extends keyof Condition>(name: Name): Binding<Condition[Name]> => ({
    value: conditions[side][name],
    onChange(value) {
      const changed = { ...conditions[side], [name]: value };
      changeOptions({ conditions: side === 0 ? [changed, conditions[1]] : [conditions[0], changed] });
    },
  });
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
      <Choice label="Momentum" options={numbered([0, 1, 2, 3, 4, 5])} {...own("momentum")} />
      <Choice label="Special" options={SPECIALS} {...own("special")} />
    </section>
  );
}

export function SituationPanel(): VNode {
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
          <ConditionOf key={side} side={side} />
        ))}
      </div>
    </>
  );
}

export function StudyPanel({ desk, onResume }: PanelProps): VNode {
  const { pace } = desk;
  return (
    <>
      <div class="row">
        <Toggle label="Hitboxes" {...bound("showsBoxes")} />
        <Toggle label="Input history" {...bound("showsInputs")} />
        <Toggle label="Frame meter" {...bound("showsMeter")} />
        <Toggle label="Readouts" {...bound("showsDamage")} />
      </div>
      <Choice
        label="Speed"
        options={SPEEDS.map((value) => ({ value, label: `×${value}` }))}
        value={pace.value.speed}
        onChange={(speed) => Object.assign(pace, { value: { ...pace.value, speed } })}
      />
      <div class="row">
        {(
          [
            ["save", "Save situation"],
            ["restore", "Restore"],
            ["stepBack", "Back a frame"],
          ] as const
        ).map(([command, title]) => (
          <button
            key={command}
            type="button"
            onClick={() => {
              desk.run(command);
              onResume();
            }}
          >
            {title}
          </button>
        ))}
      </div>
      <p class="hint">
        While frozen, press or hold your buttons and then step on, to play one frame at a time.
      </p>
    </>
  );
}

export function ConnectionPanel(): VNode {
  const isConnected = trainingOptions.current.value.pingMs > 0;
  const pings = [{ value: 0, label: "Off" }, ...numbered([40, 80, 150, 250], " ms")];
  return (
    <>
      <Toggle
        label={`Your online input delay (${settings.current.value.inputDelay} f)`}
        {...bound("isDelayed")}
        {...(isConnected && { value: true, disabled: true })}
      />
      <Choice label="Simulated ping" options={pings} {...bound("pingMs")} />
      <Choice
        label="Packets lost"
        options={numbered([0, 2, 5, 15], "%")}
        disabled={!isConnected}
        {...bound("lossPercent")}
      />
      <p class="hint">
        The dummy plays from the far end of a real rollback session, and sees you late. A rollback comes when
        its buttons change, so set it to fight or play back.
      </p>
    </>
  );
}

export function FightersPanel(): VNode {
  const rulebook = useMemo(() => builtInRulebook(), []);
  const { picks } = choices.current.value;
  const shown = [picks[0], trainingOptions.current.value.dummyPick].map((pick) =>
    playablePick(rulebook, pick),
  );
  const stages = [...rulebook.stages].map(([value, { name }]) => ({ value, label: name }));
  return (
    <>
      <Choice label="Stage" options={stages} {...bound("stage")} />
      <div class="columns">
        {SIDES.map((side) => (
          <FighterSelect
            key={side}
            rulebook={rulebook}
            side={side}
            heading={side === 0 ? "You" : "The dummy"}
            pick={shown[side]}
            against={shown[1 - side]}
            onPick={(pick) =>
              side === 0 ? changeChoices({ picks: [pick, picks[1]] }) : changeOptions({ dummyPick: pick })
            }
          />
        ))}
      </div>
    </>
  );
}
