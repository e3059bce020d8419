import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Recorder, Replay } from "../../../replays/index.ts";
import { recoverDrafts } from "../../browser/storage/replay-library/library.ts";
import { downloadReplay, saveOrWarn } from "../../browser/storage/replay-library/save-replay.ts";
import { goTo, hrefTo } from "../route.ts";

/** Rises when the viewer must open its address again, because the match there may have grown. */
export const reopenings = signal(0);

export function openInViewer(id: string): void {
  if (location.hash === hrefTo(`replay/${id}`)) reopenings.value++;
  else goTo(`replay/${id}`);
}

export async function watchReplay(replay: Replay): Promise<void> {
  // A match that was played here takes its kind and date from its draft.
  await recoverDrafts();
  openInViewer((await saveOrWarn(replay)).id);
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
