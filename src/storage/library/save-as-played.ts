import type { Recorder } from "../../../replays/index.ts";
import { FRAMES_PER_SECOND } from "../../core/units.ts";
import type { Kind } from "./entry.ts";
import { isUnsaved, keep, keptNow } from "./library.ts";

/** Counted in frames, not by a timer, which a hidden tab would slow down. */
const SAVE_EVERY_FRAMES = FRAMES_PER_SECOND;

export interface Keeper {
  /** Saves what is left, and lets go of the recorder. */
  stop(): Promise<void>;
}

/** Saves a match as it grows. `onRefused` is called once, if storage turns out to be full or blocked. */
export function saveAsPlayed(recorder: Recorder, kind: Kind, onRefused: () => void): Keeper {
  const marks = keptNow(kind);
  let askedAtFrame = 0;
  let savedFrames = 0;
  let wasRefused = false;
  let saves = Promise.resolve();

  async function saveLatest(): Promise<void> {
    if (recorder.frames === savedFrames) return;
    savedFrames = recorder.frames;
    const { entry } = await keep(recorder.replay(), marks);
    if (!isUnsaved(entry) || wasRefused) return;
    wasRefused = true;
    onRefused();
  }

  function save(): void {
    askedAtFrame = recorder.frames;
    saves = saves.then(saveLatest);
  }

  recorder.onFrame = () => {
    if (recorder.frames - askedAtFrame >= SAVE_EVERY_FRAMES || recorder.isComplete) save();
  };
  globalThis.document?.addEventListener("visibilitychange", save);
  return {
    stop() {
      recorder.onFrame = undefined;
      globalThis.document?.removeEventListener("visibilitychange", save);
      save();
      return saves;
    },
  };
}
