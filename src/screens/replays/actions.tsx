// What the screens of a match need of replays.

import type { VNode } from "preact";
import { REPLAY_EXTENSION, type Recorder, type Replay, writeReplay } from "../../../replays/index.ts";
import { summaryOf, titleOf } from "../../../replays/summary.ts";
import { whyRefused } from "../../storage/library/database.ts";
import type { Kind } from "../../storage/library/entry.ts";
import { keep, keptNow } from "../../storage/library/library.ts";
import { type Keeper, saveAsPlayed } from "../../storage/library/save-as-played.ts";
import { notify } from "../../storage/notices.ts";
import { download, fileNameFrom } from "../parts/files.tsx";
import { goTo } from "../route.ts";

export function downloadReplay(replay: Replay): void {
  download(fileNameFrom(titleOf(summaryOf(replay)), REPLAY_EXTENSION), writeReplay(replay));
}

export async function watchReplay(replay: Replay, kind: Kind = "imported"): Promise<void> {
  const { entry } = await keep(replay, keptNow(kind));
  goTo(`replay/${entry.id}`);
}

export function warnNotKept(latest: () => Replay): void {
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
