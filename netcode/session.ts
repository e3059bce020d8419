import { disconnect, reportStatus } from "./connection.ts";
import { type ConfirmedFrames, checkFunctions, MAX_INPUT_DELAY, wholeNumber } from "./contract.ts";
import { holdUntil } from "./input-delay.ts";
import { createPeer, isFinished, MAX_FRAME, type Peer, windowOf } from "./peer.ts";
import { admitRejoin, rebuild } from "./rejoin.ts";
import type { Session, SessionOptions } from "./session-types.ts";
import { hasSnapshot, snapshotOf } from "./timeline.ts";
import { noteInput, update } from "./update.ts";

/** One side of a two-player match. It starts to run as soon as it hears from the other. */
export function createSession<Snapshot>(options: SessionOptions<Snapshot>): Session<Snapshot> {
  const peer = createPeer(options);
  const { timeline, ledger } = peer;
  if (options.rejoin) rebuild(peer, options.rejoin);
  else holdUntil(timeline.local, peer.inputDelay);
  return {
    matchId: peer.matchId,
    stats: peer.stats,
    confirmed: confirmedFramesOf(peer),
    update: (nowMs, input) => update(peer, nowMs, input),
    noteInput: (input) => noteInput(peer, input),
    snapshotAt: (frame) => (hasSnapshot(timeline, frame) ? snapshotOf(timeline, frame) : undefined),
    admitRejoin: () => admitRejoin(peer),
    leave() {
      disconnect(peer, "we-left");
      reportStatus(peer);
    },
    setInputDelay(frames) {
      peer.inputDelay = wholeNumber("inputDelay", frames, 0, MAX_INPUT_DELAY);
    },
    replaceLink(link) {
      checkFunctions("link", link, ["send", "receive"]);
      peer.link = link;
    },
    finish(lastFrame) {
      peer.lastFrame = wholeNumber("lastFrame", lastFrame, 1, MAX_FRAME);
    },
    get frame() {
      return timeline.frame;
    },
    get confirmedFrame() {
      return ledger.confirmedFrame;
    },
    get agreedFrame() {
      return ledger.agreedFrame;
    },
    get status() {
      return peer.status;
    },
    get inputDelay() {
      return peer.inputDelay;
    },
    get maxRollback() {
      return windowOf(peer);
    },
    get isFinished() {
      return isFinished(peer);
    },
    get disconnectReason() {
      return peer.disconnectReason;
    },
    get desync() {
      return peer.desync;
    },
  };
}

function confirmedFramesOf<Snapshot>({ timeline, ledger }: Peer<Snapshot>): ConfirmedFrames {
  return {
    input: (player, frame) =>
      (player === timeline.player ? timeline.local : timeline.remote).values[
        wholeNumber("frame", frame, 0, ledger.confirmedFrame - 1)
      ],
    checksum: (frame) => ledger.checksums.values[wholeNumber("frame", frame, 0, ledger.confirmedFrame)],
    get length() {
      return ledger.confirmedFrame;
    },
  };
}
