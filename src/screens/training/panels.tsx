import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { changeChoices, choices } from "../../browser/storage/player-data/choices.ts";
import { settings } from "../../browser/storage/player-data/settings.ts";
import { changeOptions, fillSlot, trainingOptions } from "../../browser/storage/player-data/training.ts";
import { SPEEDS, type TrainingControls } from "../../browser/training-controls.ts";
import { frameDataOf } from "../../content/move-list.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import type { MoveName } from "../../content/schemas/move.ts";
import { playablePick } from "../../content/setup.ts";
import { FRAMES_PER_SECOND, SIDES, type Side } from "../../engine/index.ts";
import { CPU_TITLES } from "../../play/offline-match.ts";
import { type Condition, MAX_RECORDING_FRAMES, type TrainingOptions } from "../../play/training/options.ts";
import { describeCap, hasSecondStance } from "../../play/training/situation.ts";
import { Choice, numbered, type Option, Toggle } from "../parts/choice.tsx";
import { FighterSelect } from "../setup/fighter-select.tsx";
import { StageChoice } from "../setup/options-panel.tsx";

export interface PanelProps {
  readonly controls: TrainingControls;
  readonly onResume: () => void;
}

function named<Value extends string>(titles: Readonly<Record<Value, string>>): Option<Value>[] {
  return Object.entries<string>(titles).map(([value, label]) => ({ value: value as Value, label }));
}

export interface Binding<Value> {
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
const WAKE_UPS = [
  { value: undefined, label: "Late" },
  ...named({ rise: "At once", roll: "Rolls away", atRandom: "At random" }),
];
const ATTACK_TIMES = [
  { value: undefined, label: "Again and again" },
  { value: true, label: "After a block, a hit or getting up" },
];

function DummyHabits({ controls }: Pick<PanelProps, "controls">): VNode {
  const moves = frameDataOf(controls.training.setup.players[1]);
  const { attack } = trainingOptions.current.value;
  return (
    <>
      <div class="row">
        <Choice label="Techs Grabs" options={TECHS} {...bound("tech")} />
        <Choice label="Gets up" options={WAKE_UPS} {...bound("wakeUp")} />
      </div>
      <Choice
        label="Also attacks with"
        options={[
          { value: undefined, label: "Nothing" },
          ...moves.map(({ move, name }) => ({ value: move as MoveName, label: name })),
        ]}
        {...bound("attack")}
      />
      {attack && <Choice label="When" options={ATTACK_TIMES} {...bound("isReply")} />}
      {(attack === "super" || attack?.startsWith("stance")) && (
        <p class="hint">
          It needs its {attack === "super" ? "super" : "second stance"}, which Situation can give it.
        </p>
      )}
    </>
  );
}

export function DummyPanel({ controls, onResume }: PanelProps): VNode {
  const { behaviour, recordings, slot } = trainingOptions.current.value;
  const slots = recordings.map(({ length }, value) => ({
    value,
    label: `${value + 1}: ${length > 0 ? `${(length / FRAMES_PER_SECOND).toFixed(1)} s` : "empty"}`,
  }));
  const record = (): void => {
    controls.run("record");
    onResume();
  };
  return (
    <>
      <Choice label="The dummy" options={BEHAVIOURS} {...bound("behaviour")} />
      {behaviour === "cpu" ? (
        <Choice label="Level" options={named(CPU_TITLES)} {...bound("cpuLevel")} />
      ) : (
        <DummyHabits controls={controls} />
      )}
      <div class="row">
        <Choice label="Slot" options={slots} {...bound("slot")} />
        <Toggle label="Play any slot at random" {...bound("shuffles")} />
      </div>
      <div class="row">
        <button type="button" onClick={record}>
          {controls.pace.value.isRecording ? "Stop recording" : `Record slot ${slot + 1}`}
        </button>
        <button type="button" onClick={() => fillSlot(slot, [])}>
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

function ConditionOf({ controls, side }: Pick<PanelProps, "controls"> & { readonly side: Side }): VNode {
  const { conditions } = trainingOptions.current.value;
  const own = <Name extends keyof Condition>(name: Name): Binding<Condition[Name]> => ({
    value: conditions[side][name],
    onChange(value) {
      const changed = { ...conditions[side], [name]: value };
      changeOptions({ conditions: side === 0 ? [changed, conditions[1]] : [conditions[0], changed] });
    },
  });
  const bySide = (name: "hasSuper" | "inSecondStance"): Binding<boolean> => {
    const both = trainingOptions.current.value[name] ?? [false, false];
    return { value: both[side], onChange: (isOn) => changeOptions({ [name]: both.with(side, isOn) }) };
  };
  const isBroken = conditions[side].health === "broken";
  const capOn = (level: "pressure" | "momentum"): VNode | undefined => {
    const words = describeCap(controls.training.match, conditions[side], level);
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
      <div class="row">
        <Toggle label={`${isBroken ? "Last chance" : "Super"} always ready`} {...bySide("hasSuper")} />
        {hasSecondStance(controls.training.match.fighters[side].config) && (
          <Toggle label="Second stance" {...bySide("inSecondStance")} />
        )}
      </div>
    </section>
  );
}

export function SituationPanel({ controls }: PanelProps): VNode {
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
          <ConditionOf key={side} controls={controls} side={side} />
        ))}
      </div>
    </>
  );
}

const COMMANDS = [
  ["save", "Save situation"],
  ["restore", "Restore"],
  ["stepBack", "Back a frame"],
] as const;

export function StudyPanel({ controls, onResume }: PanelProps): VNode {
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
        options={numbered(SPEEDS, "×")}
        value={controls.pace.value.speed}
        onChange={controls.setSpeed}
      />
      <div class="row">
        {COMMANDS.map(([command, title]) => (
          <button
            key={command}
            type="button"
            onClick={() => {
              controls.run(command);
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
  return (
    <>
      <div class="columns">
        {SIDES.map((side) => (
          <FighterSelect
            key={side}
            rulebook={rulebook}
            side={side}
            heading={side === 0 ? "You" : "The dummy"}
            pick={shown[side]}
            against={shown[1 - side]}
            stage={trainingOptions.current.value.stage}
            onPick={(pick) =>
              side === 0 ? changeChoices({ picks: [pick, picks[1]] }) : changeOptions({ dummyPick: pick })
            }
          />
        ))}
      </div>
      <StageChoice rulebook={rulebook} {...bound("stage")} />
    </>
  );
}
