import { describe, expect, test } from "vitest";
import { createSpectator, createSpectatorFeed } from "../../netcode/index.ts";
import { append, appendAll, createLog } from "../../netcode/log.ts";
import {
  BATCH,
  beginEnvelope,
  INPUTS,
  openEnvelope,
  sealEnvelope,
  UNREADABLE,
} from "../../netcode/wire/envelope.ts";
import { decodeHistory, encodeHistory } from "../../netcode/wire/history.ts";
import { writeInputs } from "../../netcode/wire/input-coding.ts";
import { createInputsPacket, readDesyncPacket, readInputsPacket } from "../../netcode/wire/packets.ts";
import { createToyGame } from "./support/toy-game.ts";

const historyOf = (firstFrame, frames) =>
  encodeHistory(BATCH, 0, {
    numbers: [firstFrame, 0],
    inputs: [new Uint32Array(frames), new Uint32Array(frames)],
  });

function sealed(bytes) {
  const cursor = { bytes: new Uint8Array([...bytes, 0, 0, 0, 0]), at: bytes.length };
  sealEnvelope(cursor, 0, 0);
  return cursor.bytes;
}

test("another version's message is unreadable, though its seal is true", () => {
  const head = { bytes: new Uint8Array(3), at: 0 };
  beginEnvelope(head, INPUTS, 0);
  const kindOf = (bytes) => openEnvelope({ bytes: sealed(bytes), at: 0 }, 0, 0);
  expect([kindOf(head.bytes), kindOf(head.bytes.with(0, 0x10))]).toEqual([INPUTS, UNREADABLE]);
});

describe("a body must be exactly as long as it says", () => {
  const bodyOf = (length) => ({ bytes: new Uint8Array(length + 4), at: 0 });

  test("for inputs", () => {
    const isRead = (length) =>
      readInputsPacket(bodyOf(length), createInputsPacket(), new Uint32Array(255), 0, 16);
    expect([15, 16, 17].map(isRead)).toEqual([false, true, false]);
  });

  test("for a desync", () => {
    expect([4, 5, 6].map((length) => readDesyncPacket(bodyOf(length)) !== undefined)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("for a history", () => {
    const body = [...historyOf(0, 8).subarray(0, -4)];
    const isRead = (bytes) => decodeHistory(sealed(bytes), BATCH, 0, 2, 16) !== "unreadable";
    expect([body.slice(0, -2), body, [...body, 0]].map(isRead)).toEqual([false, true, false]);
  });
});

test("a history may be a day long, and no longer", () => {
  const isRead = (frames) => {
    const bytes = Buffer.alloc(3 + 4 + Math.ceil(frames / 8) + 4 + 4);
    const cursor = { bytes, at: 0 };
    beginEnvelope(cursor, BATCH, 0);
    bytes.writeUInt32LE(frames, 3);
    sealEnvelope({ bytes, at: bytes.length - 4 }, 0, 0);
    return decodeHistory(bytes, BATCH, 0, 0, 16) !== "unreadable";
  };
  expect([5_184_000, 5_184_001].map(isRead)).toEqual([true, false]);
});

test("an input that does not change costs only its flags", () => {
  const cursor = { bytes: new Uint8Array(32), at: 0 };
  writeInputs(cursor, new Uint32Array(8).fill(0x0101), 0, 8);
  expect(cursor.at).toBe(1 + 2);
});

test("a log keeps its values as it grows", () => {
  const log = createLog();
  const room = log.values.length;
  Object.assign(log, { length: room }).values.fill(7);
  append(log, 2 ** 31);
  expect(log.values.length).toBe(2 * room);
  appendAll(log, new Uint32Array(4 * room).fill(2));
  expect([room - 1, room, 5 * room].map((frame) => log.values[frame])).toEqual([7, 2 ** 31, 2]);
});

test("a feed sends at least 6 frames at a time, and fewer only when no more are coming", () => {
  const hasBatch = (agreedFrame, status, isFinished = false) => {
    const confirmed = { input: () => 0, checksum: () => 0 };
    return (
      createSpectatorFeed({ matchId: 0, confirmed, agreedFrame, status, isFinished }).next() !== undefined
    );
  };
  expect([hasBatch(5, "running"), hasBatch(6, "running"), hasBatch(0, "interrupted")]).toEqual([
    false,
    true,
    false,
  ]);
  expect([hasBatch(1, "running", true), hasBatch(1, "interrupted")]).toEqual([true, true]);
});

test.each([
  [17, "buffering", 0],
  [18, "playing", 1],
  [119, "playing", 1],
  [121, "catching-up", 103],
  [700, "catching-up", 600],
])("a spectator given %i frames is %s, on frame %i", (frames, status, frame) => {
  const spectator = createSpectator({ game: createToyGame() });
  expect(spectator.status).toBe("buffering");
  spectator.receive(historyOf(0, frames));
  spectator.update(0);
  expect([spectator.status, spectator.confirmed.length]).toEqual([status, frame]);
});
