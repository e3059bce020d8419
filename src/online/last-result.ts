// The result screen through a reload. The room has moved on, so the match is played again from its replay.
import { orUndefined } from "../../replays/fault.ts";
import type { Replay } from "../../replays/index.ts";
import { readLinkCode, writeLinkCode } from "../../replays/link/link.ts";
import { createPlayer } from "../../replays/player.ts";
import { matchWinner } from "../engine/index.ts";
import type { Bout } from "./bout.ts";
import type { Memory } from "./memory.ts";
import type { Play } from "./room.ts";

/** Undefined unless the match was played to its last breath. */
export function resultOf({ matchId, ending }: Play, replay: Replay): Memory["result"] {
  const code = ending?.reason === "finished" ? writeLinkCode(replay) : undefined;
  return code === undefined ? undefined : { matchId, replay: code };
}

/** Undefined if there is none, or the reload brought a version that cannot play it. */
export function lastPlayIn({ result }: Memory): Play | undefined {
  const replay = result && orUndefined(() => readLinkCode(result.replay).replay);
  if (!replay) return undefined;
  const bout = finishedBout(replay);
  const winner = matchWinner(bout.match);
  return { matchId: result.matchId, setup: replay.setup, bout, ending: { reason: "finished", winner } };
}

function finishedBout(replay: Replay): Bout {
  const { setup, frames, inputs, checksum } = replay;
  const { match, journal, seek } = createPlayer(replay);
  seek(frames);
  return {
    setup,
    match,
    journal,
    status: "finished",
    confirmed: { length: frames, input: (side, frame) => inputs[side][frame], checksum: () => checksum },
    confirmedFrame: frames,
    agreedFrame: frames,
    silentMs: 0,
    update() {},
    receive() {},
    admitRejoin: () => new Uint8Array(),
  };
}
