// Where a replay is saved: to the library as it is played, to the library on request, or to a file.

import { REPLAY_EXTENSION, type Recorder, type Replay } from "../../../../replays/index.ts";
import { type Summary, summaryOf, titleOf } from "../../../../replays/summary.ts";
import { FRAMES_PER_SECOND, type Side } from "../../../engine/index.ts";
import { inBackground } from "../../background/background.ts";
import { download, fileNameFrom } from "../../files.ts";
import { notify } from "../../notices.ts";
import { freshId } from "../stored.ts";
import { whyRefused } from "./database.ts";
import { discardDraft, extendDraft } from "./drafts.ts";
import type { Entry, ReplayKind } from "./entry.ts";
import { isUnsaved, metadataNow, saveReplay } from "./library.ts";

/** Counted in frames, not by a timer, which a hidden tab would slow down. */
const SAVE_EVERY_FRAMES = FRAMES_PER_SECOND;
/** After a refusal each try carries all that was refused, so tries are rarer. */
const RETRY_EVERY_FRAMES = 30 * FRAMES_PER_SECOND;

export interface Autosave {
  /** Puts the match in the library, and lets go of the recorder. */
  stop(): Promise<void>;
}

/** Saves a match as it grows. `onRefused` is called once, if storage turns out to be full or blocked. */
export function saveAsPlayed(
  recorder: Recorder,
  kind: ReplayKind,
  onRefused = (): void => warnNotSaved(recorder.replay),
  side?: Side,
): Autosave {
  const id = freshId();
  const metadata = { ...metadataNow(kind), ...(side !== undefined && { side }) };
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
    await extendDraft(id, recorder, metadata).catch(noteRefusal);
  }

  async function saveWhole(): Promise<void> {
    if (recorder.frames === 0) return;
    const { entry } = await saveReplay(recorder.replay(), metadata);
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

function warnNotSaved(latest: () => Replay): void {
  notify({
    text: `${whyRefused()}, so the replay lasts only until you close the page.`,
    isProblem: true,
    action: { label: "Download", run: () => downloadReplay(latest()) },
  });
}

/** Puts a whole replay in the library, and tells the player if storage refuses it. */
export async function saveOrWarn(replay: Replay): Promise<Entry> {
  const { entry } = await saveReplay(replay, metadataNow("imported"));
  if (isUnsaved(entry)) warnNotSaved(() => replay);
  return entry;
}

export async function addToLibrary(replay: Replay): Promise<void> {
  if (!isUnsaved(await saveOrWarn(replay))) notify({ text: "It is in your library." });
}

export function replayFileName(summary: Summary): string {
  return fileNameFrom(titleOf(summary), REPLAY_EXTENSION);
}

export async function downloadReplay(replay: Replay): Promise<void> {
  download(replayFileName(summaryOf(replay)), await inBackground("writeReplay", replay));
}
