import type { VNode } from "preact";
import { fillSlot, trainingOptions } from "../../../browser/storage/kept/training.ts";
import { FRAMES_PER_SECOND } from "../../../engine/index.ts";
import { MAX_RECORDING_FRAMES } from "../../../play/training/options.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { CPU_TITLES } from "../../play/contestants.ts";
import { bound, named, type PanelProps } from "./binding.ts";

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
