import { beginEnvelope, HINT, INPUTS, sealEnvelope } from "../../../netcode/wire/envelope.ts";
import { createInputsPacket, writeHintPacket, writeInputsPacket } from "../../../netcode/wire/packets.ts";
import { createPair } from "./pair.ts";

const scratch = new Uint8Array(8000);

/** With a true seal, as a peer that knows the format would make it. */
export function sealed(kind, writeBody, sender = 1, key = 0) {
  const cursor = { bytes: scratch, at: 0 };
  beginEnvelope(cursor, kind, key);
  writeBody(cursor);
  sealEnvelope(cursor, key, sender);
  return cursor.bytes.slice(0, cursor.at);
}

export const raw = (bytes) => (cursor) => {
  cursor.bytes.set(bytes, cursor.at);
  cursor.at += bytes.length;
};

export const forgedHint = (hint, sender = 1, key = 0) =>
  sealed(HINT, (cursor) => writeHintPacket(cursor, hint), sender, key);

/** A match in which player 1 has pressed nothing, and a way to send in its name. */
export function underAttack(ticks = 70) {
  const pair = createPair();
  pair.inputs[1] = () => 0;
  const [victim] = pair.run(ticks).sessions;
  const forge = (fields, input = 0) => {
    const packet = { ...createInputsPacket(), ack: 40, firstFrame: 40, claimFrame: 0, ...fields };
    pair.links[1].send(
      sealed(INPUTS, (cursor) => writeInputsPacket(cursor, packet, new Uint32Array(999).fill(input))),
    );
  };
  return { pair, victim, forge };
}
