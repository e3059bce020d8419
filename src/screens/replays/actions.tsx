import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Recorder, Replay } from "../../../replays/index.ts";
import { recoverDrafts } from "../../browser/storage/replay-library/library.ts";
import { downloadReplay, saveOrWarn } from "../../browser/storage/replay-library/save-replay.ts";
import type { Side } from "../../engine/index.ts";
import { goTo, hrefTo, reviewPath } from "../route.ts";

/** Rises when the viewer must open its address again, because the match there may have grown. */
export const reopenings = signal(0);

export function openInViewer(id: string): void {
  if (location.hash === hrefTo(`replay/${id}`)) reopenings.value++;
  else goTo(`replay/${id}`);
}

async function idInLibrary(replay: Replay): Promise<string> {
  // A match that was played here takes its kind and date from its draft.
  await recoverDrafts();
  return (await saveOrWarn(replay)).id;
}

export async function watchReplay(replay: Replay): Promise<void> {
  openInViewer(await idInLibrary(replay));
}

interface ReplayButtonProps {
  readonly recorder: Pick<Recorder, "replay">;
}

/** `side` is the player's. */
export function ReviewButton({ recorder, side = 0 }: ReplayButtonProps & { readonly side?: Side }): VNode {
  return (
    <button type="button" onClick={async () => goTo(reviewPath(await idInLibrary(recorder.replay()), side))}>
      Review
    </button>
  );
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
