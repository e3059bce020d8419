import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { linkOver, messagesOver } from "../../netcode/transports/peerjs-channels.ts";
import { FakeChannel } from "../tools/server/fake-webrtc.ts";

const MIB = 1 << 20;
const FULL_PIECE = new ArrayBuffer(16_384);

function openChannel() {
  const channel = new FakeChannel();
  channel.become("open");
  return channel;
}

function talk() {
  const [channel, end, got] = [openChannel(), vi.fn(), []];
  const messages = messagesOver(channel, end);
  return { channel, end, got, messages, listen: () => messages.onMessage((message) => got.push(message)) };
}

test("a link keeps the newest 256 packets, and drops what is no packet", () => {
  const channel = openChannel();
  const link = linkOver(channel);
  for (let count = 0; count < 1000; count++) channel.arrive(Uint16Array.of(count).buffer);
  channel.arrive("text");
  channel.arrive(new ArrayBuffer(4097));
  const got = [];
  for (let packet = link.receive(); packet; packet = link.receive())
    got.push(new Uint16Array(packet.buffer)[0]);
  expect(got).toEqual(Array.from({ length: 256 }, (_, index) => 744 + index));
});

test("a link sends nothing into a backlog, a closed channel or one that throws", () => {
  const channel = openChannel();
  const link = linkOver(channel);
  link.send(Uint8Array.of(1));
  channel.bufferedAmount = 4097;
  link.send(Uint8Array.of(2));
  channel.bufferedAmount = 0;
  vi.spyOn(channel, "send").mockImplementationOnce(() => {
    throw new Error("closing");
  });
  link.send(Uint8Array.of(3));
  channel.become("closed");
  link.send(Uint8Array.of(4));
  expect(channel.sent).toEqual([Uint8Array.of(1)]);
});

test("messages of any size arrive whole and in order, in pieces of at most 16 KiB", () => {
  const sizes = fc.oneof(fc.nat(70_000), fc.constantFrom(0, 16_382, 16_383, 16_384, 32_766));
  const property = fc.property(fc.array(sizes, { maxLength: 4 }), (lengths) => {
    const [from, to] = [talk(), talk()];
    const sent = lengths.map((length, first) => new Uint8Array(length).map((_, at) => (first + at) % 251));
    for (const message of sent) from.messages.send(message);
    for (const piece of from.channel.sent) to.channel.arrive(piece.buffer);
    to.listen();
    expect(to.got.map((message, index) => Buffer.compare(message, sent[index]))).toEqual(sent.map(() => 0));
    expect(from.channel.sent.filter(({ length }) => length > 16_384)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("sending waits for the channel to drain, and says goodbye last", () => {
  const { channel, messages } = talk();
  channel.bufferedAmount = MIB;
  messages.send(Uint8Array.of(7));
  messages.sayGoodbye();
  messages.send(Uint8Array.of(8));
  expect(channel.sent).toEqual([]);
  channel.bufferedAmount = 0;
  channel.dispatchEvent(new Event("bufferedamountlow"));
  expect(channel.sent).toEqual([Uint8Array.of(1, 7), Uint8Array.of(2)]);
});

test("a message over 4 MiB is refused, and a reader who never drains is dropped", () => {
  const { channel, end, messages } = talk();
  expect(() => messages.send(new Uint8Array(4 * MIB + 1))).toThrow(/at most 4194304 bytes/);
  channel.become("connecting");
  for (let count = 0; count < 3; count++) messages.send(new Uint8Array(4 * MIB));
  expect(end).not.toHaveBeenCalled();
  messages.send(new Uint8Array(4 * MIB));
  expect(end.mock.calls).toEqual([["broken"]]);
});

test.each([
  ["text", ["hello"]],
  ["an empty piece", [new ArrayBuffer(0)]],
  ["an unknown tag", [Uint8Array.of(9).buffer]],
  ["a short piece that promises more", [Uint8Array.of(0, 1).buffer]],
  ["a message without an end", Array(300).fill(FULL_PIECE)],
])("%s breaks the talk once, and nothing is delivered after it", (_, pieces) => {
  const { channel, end, got, listen } = talk();
  listen();
  for (const piece of [...pieces, Uint8Array.of(1, 5).buffer]) channel.arrive(piece);
  expect(end.mock.calls).toEqual([["broken"]]);
  expect(got).toEqual([]);
});

test("unread messages cannot pile up without bound, even empty ones", () => {
  const { channel, end } = talk();
  const empty = Uint8Array.of(1).buffer;
  for (let count = 0; count < 66_000; count++) channel.arrive(empty);
  expect(end.mock.calls).toEqual([["broken"]]);
});

test("a handler that hands over leaves the waiting messages to the next", () => {
  const { channel, got, listen, messages } = talk();
  for (const byte of [1, 2, 3]) channel.arrive(Uint8Array.of(1, byte).buffer);
  messages.onMessage(listen);
  expect(got).toEqual([Uint8Array.of(2), Uint8Array.of(3)]);
});
