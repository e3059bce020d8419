import type { Recorder } from "../../../../replays/index.ts";
import { FRAMES_PER_SECOND } from "../../../engine/index.ts";
import { freshId } from "../fresh-id.ts";
import { discardDraft, extendDraft } from "./drafts.ts";
import type { Kind } from "./entry.ts";
import { isUnsaved, keep, keptNow } from "./library.ts";

/** Counted in frames, not by a timer, which a hidden tab would slow down. */
const SAVE_EVERY_FRAMES = FRAMES_PER_SECOND;
/** After a refusal each try carries all that was refused, so tries are rarer. */
const RETRY_EVERY_FRAMES = 30 * FRAMES_PER_SECOND;

export interface Keeper {
  /** Puts the match in the library, and lets go of the recorder. */
  stop(): Promise<void>;
}

/** Saves a match as it grows. `onRefused` is called once, if storage turns out to be full or blocked. */
export function saveAsPlayed(recorder: Recorder, kind: Kind, onRefused: () => void): Keeper {
  const id = freshId();
  const marks = keptNow(kind);
  let askedAtFrame = 0;
  let savedFrames = 0;
  let waitFrames = SAVE_EVERY_FRAMES;
  let wasRefused = false;
  let isStopped = false;
  let saves = Promise.resolve();

  function noteRefusal(): void {
    waitFrames = RETRY_EVERY_FRAMES;
    if (!wasRefused) onRefused();
    wasRefused = true;
  }

  async function saveDraft(): Promise<void> {
    if (recorder.frames === savedFrames) return;
    savedFrames = recorder.frames;
    waitFrames = SAVE_EVERY_FRAMES;
    await extendDraft(id, recorder, marks).catch(noteRefusal);
  }

  async function saveWhole(): Promise<void> {
    if (recorder.frames === 0) return;
    const { entry } = await keep(recorder.replay(), marks);
    if (isUnsaved(entry)) noteRefusal();
    else await discardDraft(id, entry.summary.frames).catch(() => {});
  }

  function save(): void {
    askedAtFrame = recorder.frames;
    saves = saves.then(saveDraft);
  }

  function stop(): Promise<void> {
    if (isStopped) return saves;
    isStopped = true;
    recorder.onFrame = undefined;
    globalThis.document?.removeEventListener("visibilitychange", save);
    // The draft first, because it is quick and the tab may be closing.
    save();
    saves = saves.then(saveWhole);
    return saves;
  }

  recorder.onFrame = () => {
    if (recorder.isComplete) void stop();
    else if (recorder.frames - askedAtFrame >= waitFrames) save();
  };
  globalThis.document?.addEventListener("visibilitychange", save);
  return { stop };
}
