import { createRecorder, type Recorder } from "../../../../replays/index.ts";
import { countMatch } from "../../../browser/storage/player-data/profile.ts";
import { saveAsPlayed } from "../../../browser/storage/replay-library/save-replay.ts";
import { NOBODY } from "../../../engine/index.ts";
import type { Bout } from "../../../online/bout.ts";
import { createLinkHistory, type LinkHistory } from "../../../online/match/link-history.ts";
import type { Play, Room } from "../../../online/room.ts";

/** What this page keeps of one match. Only confirmed frames reach the replay. */
export interface Recording {
  readonly play: Play;
  readonly bout: Bout;
  readonly recorder: Recorder;
  readonly history: LinkHistory;
  update(nowMs: number): void;
  stop(): void;
}

export function startRecording({ side }: Room, play: Play, bout: Bout): Recording {
  const recorder = createRecorder(play.setup);
  const keeper = saveAsPlayed(recorder, side === NOBODY ? "watched" : "online");
  const history = createLinkHistory();
  let isStopped = false;

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    recorder.pull(bout.confirmed);
    keeper.stop();
    if (side === NOBODY || play.ending?.reason !== "finished") return;
    countMatch({
      id: `${play.matchId} ${side}`,
      setup: play.setup,
      journal: bout.journal,
      side,
      kind: "online",
    });
  }

  return {
    play,
    bout,
    recorder,
    history,
    stop,
    update(nowMs) {
      if (play.ending) stop();
      if (isStopped) return;
      recorder.pull(bout.confirmed);
      if (bout.readout) history.note(nowMs, bout.readout.stats);
    },
  };
}
