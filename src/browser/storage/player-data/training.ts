import type { Buttons } from "../../../engine/index.ts";
import {
  defaultOptions,
  type TrainingOptions,
  TrainingOptionsSchema,
} from "../../../play/training/options.ts";
import { notify, offerUndo, undone } from "../../notices.ts";
import { stored } from "../stored.ts";

export const trainingOptions = stored({
  name: "training",
  schema: TrainingOptionsSchema,
  initial: defaultOptions,
});

export function changeOptions(changes: Partial<TrainingOptions>): void {
  trainingOptions.update((present) => ({ ...present, ...changes }));
}

/** The recordings stay. */
export function resetOptions(): void {
  const before = trainingOptions.current.peek();
  const after = { ...defaultOptions(), recordings: before.recordings };
  changeOptions(after);
  offerUndo("Training has its default options.", () =>
    trainingOptions.update((present) => undone(present, before, after)),
  );
}

/** An empty recording clears the slot. Whatever it held can be had back. */
export function fillSlot(slot: number, recording: Buttons[]): void {
  const { recordings } = trainingOptions.current.peek();
  const lost = recordings[slot];
  changeOptions({ recordings: recordings.with(slot, recording) });
  if (lost.length === 0) return;
  const undo = (): void => fillSlot(slot, lost);
  if (recording.length === 0) offerUndo(`Cleared slot ${slot + 1}.`, undo);
  // This one fades, because it lies over the fight.
  else notify({ text: `Replaced slot ${slot + 1}.`, action: { label: "Undo", run: undo } });
}

/** The dummy starts to play it back at once. */
export function saveRecording(slot: number, recording: Buttons[]): void {
  fillSlot(slot, recording);
  changeOptions({ behaviour: "playback" });
}
