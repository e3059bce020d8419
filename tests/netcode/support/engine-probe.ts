// Bundled and run in each JavaScript engine. It builds the match from its setup there too, since
// turning the rules' decimals into integers must also come out the same everywhere.
import { createSession, createSimulatedLinks, FRAME_MS } from "../../../netcode/index.ts";
import { matchFrom } from "../../../src/content/compile/match.ts";
import { gameOf } from "../../../src/play/rollback-game.ts";
import { checksumNow } from "./toy-game.ts";

/** The checksum of every frame, played straight, and of the last when played through rollbacks. */
export function probe({ setup, inputs }) {
  const game = gameOf(matchFrom(setup));
  const checksums = inputs[0].map((input0, frame) => {
    game.step(input0, inputs[1][frame]);
    return checksumNow(game);
  });
  return { checksums, online: playOnline(setup, inputs) };
}

function playOnline(setup, inputs) {
  const frames = inputs[0].length;
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, { roundTripMs: 120, jitterMs: 20, lossPercent: 5 });
  const sessions = links.map((link, player) =>
    createSession({ game: gameOf(matchFrom(setup)), link, player, inputDelay: 0 }),
  );
  for (const session of sessions) session.finish(frames);
  // Two ticks a frame, so that no update runs two frames on one input.
  for (; nowMs < 2 * (frames + 60) * FRAME_MS; nowMs += FRAME_MS / 2) {
    sessions.forEach((session, player) => {
      session.update(nowMs, inputs[player][session.frame] ?? 0);
    });
  }
  return sessions.map((session) =>
    session.isFinished ? session.confirmed.checksum(frames) : session.status,
  );
}
