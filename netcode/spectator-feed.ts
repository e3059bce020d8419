import type { Player } from "./contract.ts";
import type { Session } from "./session-types.ts";
import { BATCH, matchKey } from "./wire/envelope.ts";
import { encodeHistory } from "./wire/history.ts";

/** One spectator's place in a match. It only reads the session, so it cannot hold the players up. */
export interface SpectatorFeed {
  /** The next batch, if one is ready. Ask whenever the spectator's reliable channel has room. */
  next(): Uint8Array | undefined;
}

type FeedSource = Pick<Session, "matchId" | "confirmed" | "agreedFrame" | "status" | "isFinished">;

/** Ten batches a second. */
const MIN_BATCH_FRAMES = 6;
/** Under the 16 kB that every browser's data channel takes. */
const MAX_BATCH_FRAMES = 1500;

/** Starts from the first frame, whenever it is made. */
export function createSpectatorFeed(session: FeedSource): SpectatorFeed {
  let sentFrames = 0;
  return {
    next() {
      // A frame that only we have confirmed could still change, if we reloaded and rejoined.
      const count = Math.min(session.agreedFrame - sentFrames, MAX_BATCH_FRAMES);
      const isMoreComing = session.status === "running" && !session.isFinished;
      if (count < (isMoreComing ? MIN_BATCH_FRAMES : 1)) return undefined;
      const firstFrame = sentFrames;
      sentFrames += count;
      const inputsOf = (player: Player): Uint32Array =>
        Uint32Array.from({ length: count }, (_, index) =>
          session.confirmed.input(player, firstFrame + index),
        );
      return encodeHistory(BATCH, matchKey(session.matchId, 0), {
        numbers: [firstFrame, session.confirmed.checksum(sentFrames)],
        inputs: [inputsOf(0), inputsOf(1)],
      });
    },
  };
}
