// A player who reloads has lost everything, but a match is only its inputs, and the opponent has them.
import { disconnect } from "./connection.ts";
import { MAX_INPUT_DELAY, MAX_ROLLBACK } from "./contract.ts";
import { confirmFrames, digestOf, hearClaim } from "./ledger.ts";
import { createLinkMeter } from "./link-meter.ts";
import { appendAll } from "./log.ts";
import type { Peer } from "./peer.ts";
import { advance } from "./timeline.ts";
import { matchKey, REJOIN } from "./wire/envelope.ts";
import { decodeHistory, encodeHistory } from "./wire/history.ts";

const MAX_UNCONFIRMED_INPUTS = 2 * (MAX_ROLLBACK + MAX_INPUT_DELAY + 1);

/**
 * Hands over every input we hold, confirmed or not: those of the returner that reached us are
 * binding. Any that are still on their way are not, so the key changes and shuts them out.
 */
export function admitRejoin<Snapshot>(peer: Peer<Snapshot>): Uint8Array {
  const { timeline, ledger } = peer;
  const { local, remote } = timeline;
  const frame = ledger.confirmedFrame;
  peer.key = matchKey(peer.matchId, ++peer.rejoins);
  peer.ackedInputs = local.length;
  peer.meter = createLinkMeter();
  ledger.claimFrames.fill(-1);
  return encodeHistory(REJOIN, matchKey(peer.matchId, 0), {
    numbers: [
      1 - timeline.player,
      peer.rejoins,
      frame,
      ledger.checksums.values[frame],
      digestOf(ledger, frame),
    ],
    inputs: [remote.values.subarray(0, remote.length), local.values.subarray(0, local.length)],
  });
}

/** Replays the match on a fresh peer, and checks that it arrives at the opponent's state. */
export function rebuild<Snapshot>(peer: Peer<Snapshot>, bytes: Uint8Array): void {
  const { timeline, ledger } = peer;
  const history = decodeHistory(bytes, REJOIN, matchKey(peer.matchId, 0), 5, peer.inputBits);
  if (typeof history === "string") {
    disconnect(peer, "bad-rejoin");
    return;
  }
  const [player, rejoins, frame, checksum, digest] = history.numbers;
  const reachesFrame = ({ length }: Uint32Array): boolean =>
    length >= frame && length <= frame + MAX_UNCONFIRMED_INPUTS;
  if (player !== timeline.player || !history.inputs.every(reachesFrame)) {
    disconnect(peer, "bad-rejoin");
    return;
  }
  peer.rejoins = rejoins;
  peer.key = matchKey(peer.matchId, rejoins);
  appendAll(timeline.local, history.inputs[0]);
  appendAll(timeline.remote, history.inputs[1]);
  peer.ackedInputs = timeline.local.length;
  peer.sampledFrame = timeline.local.length - peer.inputDelay - 1;
  while (timeline.frame < frame) {
    advance(timeline);
    confirmFrames(ledger, timeline);
  }
  ledger.hasMismatch = ledger.checksums.values[frame] !== checksum;
  hearClaim(ledger, frame, digest);
  if (ledger.hasMismatch) peer.status = "desynced";
}
