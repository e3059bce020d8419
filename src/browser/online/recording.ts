// Puts a room's match in the library as it is played or watched, with how it ended, and counts it in the profile.
import { createLinkHistory, type LinkHistory } from "../../online/match/link-history.ts";
import { hasEnded, type OnlineMatch, resultOf } from "../../online/match/online-match.ts";
import type { Result } from "../../online/match/result.ts";
import type { WatchedMatch } from "../../online/match/spectator.ts";
import type { Room } from "../../online/room/room.ts";
import { isWatchedOver } from "../../online/room/watching.ts";
import { forgetEnding, keepEnding } from "../storage/player-data/endings.ts";
import { countMatch } from "../storage/player-data/profile.ts";
import { setupKeyOf } from "../storage/replay-library/entry.ts";
import { saveAsPlayed } from "../storage/replay-library/save-replay.ts";

export interface Recording<Match> {
  readonly match: Match;
  update(nowMs: number): void;
  stop(): void;
}

export interface OwnRecording extends Recording<OnlineMatch> {
  readonly history: LinkHistory;
}

export function recordOwnMatch(match: OnlineMatch): OwnRecording {
  const { recorder, setup, side, header } = match;
  const ending = { setupKey: setupKeyOf(setup), match: header.id };
  // One that was over before a reload is in the library, unless the player has deleted it.
  const autosave = resultOf(match) ? undefined : saveAsPlayed(recorder, "online", undefined, side);
  const history = createLinkHistory();
  let noted: readonly unknown[] = [];
  if (autosave) keepEnding(ending);

  function noteResult(): void {
    const { runner, saved } = match;
    const result = resultOf(match);
    const facts = [saved.signed ?? result, recorder.isComplete];
    if (!result || facts.every((fact, index) => fact === noted[index])) return;
    noted = facts;
    const { winner, reason } = result;
    const isSigned = saved.signed !== undefined;
    if (reason === "finished" && isSigned && recorder.isComplete) forgetEnding(ending.setupKey);
    else keepEnding({ ...ending, verdict: { winner, reason, isSigned } });
    if (runner && reason === "finished")
      countMatch({ id: `${header.id} ${side}`, setup, journal: runner.journal, side, kind: "online" });
  }

  return {
    match,
    history,
    stop() {
      noteResult();
      void autosave?.stop();
    },
    update(nowMs) {
      if (!hasEnded(match)) {
        if (match.runner?.readout) history.note(nowMs, match.runner.readout.stats);
        return;
      }
      noteResult();
      // An outage may only have held up the winner's bow. A replay that reaches its end saves itself.
      if (resultOf(match)?.reason !== "finished") void autosave?.stop();
    },
  };
}

/** Once both players have signed it, and the room has passed it on. */
export function watchedResult({ archives }: Room, { header }: WatchedMatch): Result | undefined {
  return archives?.results.items.findLast(({ result }) => result.match.id === header.id)?.result;
}

export function recordWatchedMatch(room: Room, match: WatchedMatch): Recording<WatchedMatch> {
  const autosave = saveAsPlayed(match.recorder, "watched");
  let isNoted = false;
  return {
    match,
    stop: () => void autosave.stop(),
    update() {
      const result = !isNoted && isWatchedOver(room, match) && watchedResult(room, match);
      if (!result) return;
      isNoted = true;
      const { winner, reason } = result;
      const setupKey = setupKeyOf(match.runner.setup);
      if (reason !== "finished")
        keepEnding({ setupKey, match: match.header.id, verdict: { winner, reason, isSigned: true } });
    },
  };
}
