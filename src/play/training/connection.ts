import {
  createSession,
  createSimulatedLinks,
  FRAME_MS,
  type Game,
  type LinkConditions,
  type Session,
} from "../../../netcode/index.ts";
import { type Buttons, type Pair, pairOf, type Snapshot } from "../../engine/index.ts";

export interface Connection {
  /** The player's end. */
  readonly session: Session<Snapshot>;
  /** Lets one frame's time pass at both ends. */
  advance(buttons0: Buttons, buttons1: Buttons): void;
}

/** Far longer than a handshake takes on the worst link offered. */
const MAX_HANDSHAKE_FRAMES = 600;

/**
 * Two real sessions over a simulated link, from games in the same state. Their time passes only in
 * `advance`, so slow motion and frame step slow the network too, and a rollback can be watched.
 */
export function connect(
  games: Pair<Game<Snapshot>>,
  conditions: LinkConditions,
  inputDelay: number,
): Connection {
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, conditions);
  const [near, far] = pairOf((player) =>
    createSession({ game: games[player], link: links[player], player, inputDelay }),
  );
  function advance(buttons0: Buttons, buttons1: Buttons): void {
    nowMs += FRAME_MS;
    far.update(nowMs, buttons1);
    near.update(nowMs, buttons0);
  }
  for (let frame = 0; frame < MAX_HANDSHAKE_FRAMES && near.status === "syncing"; frame++) advance(0, 0);
  return { session: near, advance };
}
