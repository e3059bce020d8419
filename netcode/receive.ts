// Nothing in a packet is believed until it has been checked against what an honest peer could send.
import { disconnect } from "./connection.ts";
import { MAX_INPUT_DELAY, MAX_ROLLBACK } from "./contract.ts";
import { hearDesync } from "./desync.ts";
import { hearHint } from "./hints.ts";
import { hearClaim } from "./ledger.ts";
import { measurePacket, settlePing } from "./link-meter.ts";
import { hasStopped, type Peer } from "./peer.ts";
import type { DisconnectReason } from "./session-types.ts";
import { addRemoteInput, type Timeline } from "./timeline.ts";
import type { Cursor } from "./wire/cursor.ts";
import { DESYNC, GOODBYE, HINT, INPUTS, OTHER_MATCH, openEnvelope } from "./wire/envelope.ts";
import {
  createInputsPacket,
  type HintPacket,
  LEAD_STEPS_PER_FRAME,
  MAX_FRAMES_PER_PACKET,
  MAX_PACKET_BYTES,
  readDesyncPacket,
  readHintPacket,
  readInputsPacket,
} from "./wire/packets.ts";

/** Enough for the backlog of a 30 s outage. A flood waits for the next update. */
const MAX_PACKETS_PER_UPDATE = 2048;
/** A link that is reused without a new `matchId` begins with the last match's packets. */
const LEFTOVER_FRAMES = 60;

// Scratch space, which sessions can share because nothing in it outlives a call.
const packet = createInputsPacket();
const inputs = new Uint32Array(MAX_FRAMES_PER_PACKET);
const hint: HintPacket = { frame: 0, serial: 0, input: 0 };
const cursor: Cursor = { bytes: new Uint8Array(0), at: 0 };

export function receivePackets<Snapshot>(peer: Peer<Snapshot>): void {
  for (let count = 0; count < MAX_PACKETS_PER_UPDATE && peer.status !== "disconnected"; count++) {
    const bytes = peer.link.receive();
    if (!bytes) break;
    peer.stats.packetsReceived++;
    peer.stats.bytesReceived += bytes.length;
    const isReadable = bytes.length <= MAX_PACKET_BYTES && readPacket(peer, bytes);
    peer.unreadableInARow = isReadable ? 0 : peer.unreadableInARow + 1;
  }
  settlePing(peer.meter, peer.stats);
}

function readPacket<Snapshot>(peer: Peer<Snapshot>, bytes: Uint8Array): boolean {
  cursor.bytes = bytes;
  const { player, frame, hints, remote } = peer.timeline;
  const kind = openEnvelope(cursor, peer.key, peer.terms | (1 - player));
  if (kind === INPUTS) {
    if (!readInputsPacket(cursor, packet, inputs, frame, peer.inputBits)) return false;
    if (!hasStopped(peer)) hearInputs(peer);
    return true;
  }
  if (kind === HINT) {
    if (!readHintPacket(cursor, hint, frame, peer.inputBits)) return false;
    if (!hasStopped(peer)) hearHint(hints, hint, remote.length);
    return true;
  }
  if (kind === DESYNC) {
    const desync = readDesyncPacket(cursor);
    if (desync) hearDesync(peer, desync);
    return desync !== undefined;
  }
  if (kind === GOODBYE) disconnect(peer, "opponent-left");
  return kind === GOODBYE || kind === OTHER_MATCH;
}

function hearInputs<Snapshot>(peer: Peer<Snapshot>): void {
  const { timeline, stats } = peer;
  const offence = findOffence(timeline);
  if (offence) {
    const mayBeLeftOver = offence === "impossible-frame" && timeline.frame < LEFTOVER_FRAMES;
    if (!mayBeLeftOver) disconnect(peer, offence);
    return;
  }
  if (measurePacket(peer.meter, stats, packet)) {
    peer.sync.theirLead = packet.lead / LEAD_STEPS_PER_FRAME;
    stats.remoteInputDelay = Math.min(packet.inputDelay, MAX_INPUT_DELAY);
  }
  const firstNew = timeline.remote.length - packet.firstFrame;
  for (let index = firstNew; index < packet.count; index++) addRemoteInput(timeline, inputs[index]);
  peer.ackedInputs = Math.max(peer.ackedInputs, packet.ack);
  hearClaim(peer.ledger, packet.claimFrame, packet.digest);

  // Packets without new inputs do not end a silence: the opponent may not hear us, or be stalling.
  if (firstNew < packet.count || peer.status === "syncing") {
    stats.silentMs = 0;
    peer.status = "running";
  }
}

function findOffence<Snapshot>({ local, remote }: Timeline<Snapshot>): DisconnectReason | undefined {
  const { ack, claimFrame, firstFrame, count } = packet;
  const isPossible =
    claimFrame >= 0 &&
    claimFrame <= ack &&
    ack <= local.length &&
    firstFrame >= 0 &&
    firstFrame <= remote.length &&
    firstFrame + count <= ack + MAX_ROLLBACK + MAX_INPUT_DELAY + 1;
  if (!isPossible) return "impossible-frame";
  const repeated = Math.min(count, remote.length - firstFrame);
  for (let index = 0; index < repeated; index++) {
    if (inputs[index] !== remote.values[firstFrame + index]) return "rewritten-input";
  }
  return undefined;
}
