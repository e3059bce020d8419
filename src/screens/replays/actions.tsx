// What the screens of a match need of replays.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { REPLAY_EXTENSION, type Recorder, type Replay } from "../../../replays/index.ts";
import { type Summary, summaryOf, titleOf } from "../../../replays/summary.ts";
import { inBackground } from "../../browser/background/background.ts";
import { notify } from "../../browser/notices.ts";
import { whyRefused } from "../../browser/storage/library/database.ts";
import type { Kind } from "../../browser/storage/library/entry.ts";
import { adoptDrafts, isUnsaved, keep, keptNow } from "../../browser/storage/library/library.ts";
import { type Keeper, saveAsPlayed } from "../../browser/storage/library/save-as-played.ts";
import { download, fileNameFrom } from "../parts/files.tsx";
import { goTo, hrefTo } from "../route.ts";

export function replayFileName(summary: Summary): string {
  return fileNameFrom(titleOf(summary), REPLAY_EXTENSION);
}

export async function downloadReplay(replay: Replay): Promise<void> {
  download(replayFileName(summaryOf(replay)), await inBackground("writeReplay", replay));
}

/** Rises when the viewer must open its address again, because the match there may have grown. */
export const reopenings = signal(0);

export function openInViewer(id: string): void {
  if (location.hash === hrefTo(`replay/${id}`)) reopenings.value++;
  else goTo(`replay/${id}`);
}

export async function watchReplay(replay: Replay, kind: Kind = "imported"): Promise<void> {
  // A match that was played here takes its kind and date from its draft.
  await adoptDrafts();
  const { entry } = await keep(replay, keptNow(kind));
  if (isUnsaved(entry)) warnNotKept(() => replay);
  openInViewer(entry.id);
}

export async function keepReplay(replay: Replay): Promise<void> {
  const { entry } = await keep(replay, keptNow("imported"));
  if (isUnsaved(entry)) warnNotKept(() => replay);
  else notify({ text: "It is in your library." });
}

function warnNotKept(latest: () => Replay): void {
  notify({
    text: `${whyRefused()}, so the replay lasts only until you close the page.`,
    isProblem: true,
    action: { label: "Download", run: () => downloadReplay(latest()) },
  });
}

/** Puts a match in the library as it is played. Call `stop` on leaving it. */
export function keepAsPlayed(recorder: Recorder, kind: Kind): Keeper {
  return saveAsPlayed(recorder, kind, () => warnNotKept(recorder.replay));
}

interface ReplayButtonProps {
  readonly recorder: Pick<Recorder, "replay">;
}

export function WatchReplayButton({ recorder }: ReplayButtonProps): VNode {
  return (
    <button type="button" onClick={() => watchReplay(recorder.replay())}>
      Watch replay
    </button>
  );
}

export function SaveReplayButton({ recorder }: ReplayButtonProps): VNode {
  return (
    <button type="button" onClick={() => downloadReplay(recorder.replay())}>
      Save replay
    </button>
  );
}
