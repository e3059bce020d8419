// The bodies of the packets that players exchange. netcode/wire/README.md lays them out byte by byte.
import { type Cursor, read8, read16, read32, write8, write16, write32 } from "./cursor.ts";
import { bytesLeft, ENVELOPE_BYTES } from "./envelope.ts";
import { fitsIn, readBits, readInputs, writeBits, writeInputs } from "./input-coding.ts";

export const MAX_FRAMES_PER_PACKET = 255;
/** A full desync packet, which still fits one datagram. */
export const MAX_PACKET_BYTES = ENVELOPE_BYTES + 5 + 4 * MAX_FRAMES_PER_PACKET;
export const LEAD_STEPS_PER_FRAME = 128;

/** One object is filled again and again, so that a packet allocates nothing. */
export interface InputsPacket {
  sequence: number;
  /** The low byte of the sequence number heard last, and how long ago that was. */
  echo: number;
  heldMs: number;
  /** The sender's average lead, in 128ths of a frame. */
  lead: number;
  inputDelay: number;
  /** How many of the receiver's inputs the sender has. */
  ack: number;
  /** A frame that the sender has confirmed, and its digest. */
  claimFrame: number;
  digest: number;
  /** The sender's inputs: all that the receiver has not acknowledged. */
  firstFrame: number;
  count: number;
}

export interface HintPacket {
  frame: number;
  /** Counts hints, so that of two for one frame the later wins. */
  serial: number;
  input: number;
}

export interface DesyncPacket {
  readonly firstFrame: number;
  readonly checksums: Uint32Array;
}

/** As many as fit a packet even if every bit changes in every frame. */
export function mostInputsSent(inputBits: number): number {
  return inputBits > 16 ? 192 : MAX_FRAMES_PER_PACKET;
}

export function createInputsPacket(): InputsPacket {
  return {
    sequence: 0,
    echo: 0,
    heldMs: 0,
    lead: 0,
    inputDelay: 0,
    ack: 0,
    claimFrame: 0,
    digest: 0,
    firstFrame: 0,
    count: 0,
  };
}

/** `inputs` is indexed by frame. */
export function writeInputsPacket(cursor: Cursor, packet: InputsPacket, inputs: Uint32Array): void {
  write16(cursor, packet.sequence);
  write8(cursor, packet.echo);
  write8(cursor, packet.heldMs);
  write16(cursor, packet.lead);
  write8(cursor, packet.inputDelay);
  write16(cursor, packet.ack);
  write16(cursor, packet.claimFrame);
  write16(cursor, packet.digest);
  write16(cursor, packet.firstFrame);
  write8(cursor, packet.count);
  writeInputs(cursor, inputs, packet.firstFrame, packet.count);
}

/** Fills `packet`, and `inputs` from index 0. Returns whether the body was well formed. */
export function readInputsPacket(
  cursor: Cursor,
  packet: InputsPacket,
  inputs: Uint32Array,
  nearFrame: number,
  inputBits: number,
): boolean {
  packet.sequence = read16(cursor);
  packet.echo = read8(cursor);
  packet.heldMs = read8(cursor);
  packet.lead = signed16(read16(cursor));
  packet.inputDelay = read8(cursor);
  packet.ack = unwrap(read16(cursor), nearFrame);
  packet.claimFrame = unwrap(read16(cursor), nearFrame);
  packet.digest = read16(cursor);
  packet.firstFrame = unwrap(read16(cursor), nearFrame);
  packet.count = read8(cursor);
  return readInputs(cursor, inputs, packet.count, inputBits) && bytesLeft(cursor) === 0;
}

export function writeHintPacket(cursor: Cursor, { frame, serial, input }: HintPacket): void {
  write16(cursor, frame);
  write8(cursor, serial);
  writeBits(cursor, input);
}

export function readHintPacket(
  cursor: Cursor,
  hint: HintPacket,
  nearFrame: number,
  inputBits: number,
): boolean {
  hint.frame = unwrap(read16(cursor), nearFrame);
  hint.serial = read8(cursor);
  hint.input = readBits(cursor);
  return fitsIn(hint.input, inputBits) && bytesLeft(cursor) === 0;
}

export function writeDesyncPacket(cursor: Cursor, { firstFrame, checksums }: DesyncPacket): void {
  write32(cursor, firstFrame);
  write8(cursor, checksums.length);
  for (const checksum of checksums) write32(cursor, checksum);
}

export function readDesyncPacket(cursor: Cursor): DesyncPacket | undefined {
  const firstFrame = read32(cursor);
  const checksums = Uint32Array.from({ length: read8(cursor) }, () => read32(cursor));
  return bytesLeft(cursor) === 0 ? { firstFrame, checksums } : undefined;
}

/** Frame numbers travel as their low 16 bits. The one meant is the one nearest to our own frame. */
function unwrap(lowBits: number, nearFrame: number): number {
  return nearFrame + signed16(lowBits - nearFrame);
}

function signed16(value: number): number {
  return (value << 16) >> 16;
}
