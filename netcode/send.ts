import { digestOf } from "./ledger.ts";
import { stampPacket } from "./link-meter.ts";
import type { Peer } from "./peer.ts";
import type { Cursor } from "./wire/cursor.ts";
import { beginEnvelope, DESYNC, GOODBYE, HINT, INPUTS, sealEnvelope } from "./wire/envelope.ts";
import {
  createInputsPacket,
  type DesyncPacket,
  type HintPacket,
  LEAD_STEPS_PER_FRAME,
  MAX_PACKET_BYTES,
  mostInputsSent,
  writeDesyncPacket,
  writeHintPacket,
  writeInputsPacket,
} from "./wire/packets.ts";

// Scratch space, which sessions can share because nothing in it outlives a call.
const packet = createInputsPacket();
const hint: HintPacket = { frame: 0, serial: 0, input: 0 };
const cursor: Cursor = { bytes: new Uint8Array(MAX_PACKET_BYTES), at: 0 };
/** A view is an object, so there is one ready for each length. */
const views = Array.from({ length: MAX_PACKET_BYTES + 1 }, (_, length) => cursor.bytes.subarray(0, length));

/** Repeats every input not yet acknowledged, so that the next packet makes good a lost one. */
export function sendInputs<Snapshot>(peer: Peer<Snapshot>): void {
  const { timeline, ledger } = peer;
  stampPacket(peer.meter, packet);
  packet.lead = (peer.sync.ourLead * LEAD_STEPS_PER_FRAME) | 0;
  packet.inputDelay = peer.inputDelay;
  packet.ack = timeline.remote.length;
  // At the end, claim a frame that the opponent is sure to reach.
  packet.claimFrame = Math.min(ledger.confirmedFrame, Math.max(peer.lastFrame, ledger.agreedFrame));
  packet.digest = digestOf(ledger, packet.claimFrame);
  packet.firstFrame = peer.ackedInputs;
  packet.count = Math.min(timeline.local.length - peer.ackedInputs, mostInputsSent(peer.inputBits));
  beginEnvelope(cursor, INPUTS, peer.key);
  writeInputsPacket(cursor, packet, timeline.local.values);
  post(peer);
}

export function sendHint<Snapshot>(peer: Peer<Snapshot>, frame: number, input: number): void {
  hint.frame = frame;
  hint.serial = peer.timeline.hints.nextSerial++ & 0xff;
  hint.input = input;
  beginEnvelope(cursor, HINT, peer.key);
  writeHintPacket(cursor, hint);
  post(peer);
}

export function sendDesync<Snapshot>(peer: Peer<Snapshot>, desync: DesyncPacket): void {
  beginEnvelope(cursor, DESYNC, peer.key);
  writeDesyncPacket(cursor, desync);
  post(peer);
}

export function sendGoodbye<Snapshot>(peer: Peer<Snapshot>): void {
  beginEnvelope(cursor, GOODBYE, peer.key);
  post(peer);
}

function post<Snapshot>(peer: Peer<Snapshot>): void {
  sealEnvelope(cursor, peer.key, peer.terms | peer.timeline.player);
  peer.stats.packetsSent++;
  peer.stats.bytesSent += cursor.at;
  peer.link.send(views[cursor.at]);
}
