// What netcode/wire/README.md promises to another program: the bytes sent, and the bytes refused.
import { describe, expect, test } from "vitest";
import { createSession, createSpectator, createSyncTest } from "../../netcode/index.ts";
import { BATCH, DESYNC, GOODBYE, INPUTS, REJOIN } from "../../netcode/wire/envelope.ts";
import { decodeHistory, encodeHistory } from "../../netcode/wire/history.ts";
import { createInputsPacket, writeInputsPacket } from "../../netcode/wire/packets.ts";
import { raw, sealed, underAttack } from "./support/forgery.ts";
import { createPair } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

/** Gives the list into which player 0's packets are copied from now on. */
function tap({ sessions, links: [link] }) {
  const sent = [];
  const send = (packet) => {
    sent.push(Buffer.from(packet));
    link.send(packet);
  };
  sessions[0].replaceLink({ ...link, send });
  return sent;
}

const kindsOf = (packets) => packets.map(([first]) => first & 0x0f);

describe("a session sends", () => {
  test("no echo, and its delay's worth of empty inputs, before it has heard anything", () => {
    const pair = createPair({ both: { matchId: 7 } });
    const sent = tap(pair);
    pair.tick();
    const hex = sent[0].toString("hex");
    expect(hex.slice(0, 28)).toBe("20 0700 0000 ffff 0000 02 0000 0000".replaceAll(" ", ""));
    expect(hex.slice(32, -8)).toBe("0000 02 00".replaceAll(" ", ""));
  });

  test("the top of the running hash of every checksum up to its claim", () => {
    const pair = createPair();
    const sent = tap(pair);
    const [{ confirmed }] = pair.run(40).sessions;
    let hash = 0;
    for (let frame = 0; frame <= confirmed.length; frame++) {
      const product = Math.imul(hash ^ confirmed.checksum(frame), 0x9e3779b1);
      hash = product ^ (product >>> 15);
    }
    expect([12, 14].map((at) => sent.at(-1).readUInt16LE(at))).toEqual([confirmed.length, hash >>> 16]);
  });

  test("under a new tag after a rejoin, whose own message keeps the first", () => {
    const pair = createPair({ both: { matchId: 7 } }).run(10);
    const rejoin = Buffer.from(pair.sessions[0].admitRejoin());
    const sent = tap(pair);
    pair.tick();
    expect([rejoin.readUInt16LE(1), rejoin.readUInt32LE(3), rejoin.readUInt32LE(7)]).toEqual([7, 1, 1]);
    expect(sent[0].readUInt16LE(1)).toBe((0x79b1 + 7) ^ 0x9e37);
  });

  test("four goodbyes and nothing more to a peer that it drops", () => {
    const { pair, forge } = underAttack();
    const sent = tap(pair);
    forge({ ack: 100 });
    pair.run(3);
    expect(kindsOf(sent)).toEqual([GOODBYE, GOODBYE, GOODBYE, GOODBYE]);
  });

  test("its checksums every 50 ms after a desync", () => {
    const { pair, victim } = underAttack(0);
    const sent = tap(pair);
    pair.links[1].send(sealed(DESYNC, raw([0, 0, 0, 0, 0])));
    for (const nowMs of [0, 49, 50, 99, 100]) victim.update(nowMs, 0);
    expect(kindsOf(sent)).toEqual([DESYNC, DESYNC, DESYNC]);
  });
});

/** A running session that has last heard its opponent at time 0, and now gets only these packets. */
function lastHeardAtZero(packets = []) {
  const waiting = [sealed(INPUTS, (cursor) => writeInputsPacket(cursor, createInputsPacket(), []))];
  const game = { ...createToyGame(), checksum: () => 0 };
  const session = createSession({ game, link: { send() {}, receive: () => waiting.shift() }, player: 0 });
  session.update(0, 0);
  waiting.push(...packets);
  return (nowMs) => {
    session.update(nowMs, 0);
    return session.disconnectReason ?? session.status;
  };
}

describe("a receiver", () => {
  test("is interrupted by 500 ms of silence, and disconnected by more than 30 s", () => {
    expect([499, 500, 30_000, 30_001].map(lastHeardAtZero())).toEqual([
      "running",
      "interrupted",
      "interrupted",
      "timeout",
    ]);
  });

  test.each([
    ["an Inputs body of the wrong length", sealed(INPUTS, raw([0]))],
    ["a Desync body of the wrong length", sealed(DESYNC, raw([0]))],
    ["a kind that belongs on the reliable channel", sealed(BATCH, raw([]))],
    ["a packet shorter than an envelope, whatever its tag", new Uint8Array([0x20, 9, 9, 0, 0, 0])],
    ["a packet over 1,032 bytes", sealed(GOODBYE, raw(new Uint8Array(1033 - 7)))],
  ])("gives up after 60 in a row and 2 s, for %s", (_, packet) => {
    expect([1999, 2000].map(lastHeardAtZero(Array(60).fill(packet)))).toEqual(["interrupted", "unreadable"]);
    expect(lastHeardAtZero(Array(59).fill(packet))(2000)).toBe("interrupted");
  });

  test.each([
    [59, "an impossible frame", { ack: 100 }, undefined],
    [60, "an impossible frame", { ack: 100 }, "impossible-frame"],
    [50, "a rewritten input", { count: 5 }, "rewritten-input"],
  ])("on frame %i answers %s as the page says", (frame, _, fields, reason) => {
    const { pair, victim, forge } = underAttack(0);
    pair.runUntil(() => victim.frame === frame);
    forge(fields, 1);
    pair.tick();
    expect(victim.disconnectReason).toBe(reason);
  });

  test("sees no desync in packets that come again, however many seconds late", () => {
    const pair = createPair();
    const sent = tap(pair);
    pair.run(540);
    for (const packet of sent) pair.links[0].send(packet);
    expect(pair.run(2).statuses()).toEqual(["running", "running"]);
  });

  test("leaves what follows a goodbye on the link, for the next match", () => {
    const { pair } = underAttack(0);
    for (const packet of [sealed(GOODBYE, raw([])), new Uint8Array([1])]) pair.links[1].send(packet);
    pair.sessions[0].update(0, 0);
    expect(pair.links[0].receive()).toEqual(new Uint8Array([1]));
  });

  test("takes no input and no goodbye once it is told of a desync", () => {
    const pair = createPair({ link: { roundTripMs: 200 } }).run(60);
    const [session] = pair.sessions;
    const last = [sealed(DESYNC, raw([0, 0, 0, 0, 0])), sealed(GOODBYE, raw([]))];
    session.replaceLink({ send() {}, receive: () => last.shift() ?? pair.links[0].receive() });
    const { confirmedFrame } = session;
    pair.run(10);
    expect(session).toMatchObject({ status: "desynced", disconnectReason: undefined, confirmedFrame });
  });

  test("names no frame from a list of checksums that agrees as far as it goes", () => {
    const { pair, victim } = underAttack(10);
    pair.isAwake[1] = false;
    pair.links[1].send(sealed(DESYNC, raw([0, 0, 0, 0, 1, 0, 0, 0, 0])));
    pair.tick();
    expect(victim).toMatchObject({ status: "desynced", desync: undefined });
  });

  test("of a rejoin checks the whole checksum, beyond the digest's 16 bits", () => {
    const { numbers, inputs } = decodeHistory(
      createPair().run(20).sessions[0].admitRejoin(),
      REJOIN,
      0,
      5,
      16,
    );
    const rejoin = encodeHistory(REJOIN, 0, { numbers: numbers.with(3, numbers[3] ^ 1), inputs });
    expect(createPair({ each: [{}, { rejoin }] }).sessions[1].status).toBe("desynced");
  });

  test.each([
    [362, undefined],
    [363, "bad-rejoin"],
  ])("of a rejoin with %i unconfirmed inputs gives the reason %s", (count, reason) => {
    const inputs = [new Uint32Array(0), new Uint32Array(count)];
    const rejoin = encodeHistory(REJOIN, 0, { numbers: [0, 1, 0, 0, 0], inputs });
    expect(createPair({ each: [{ rejoin }, {}] }).sessions[0].disconnectReason).toBe(reason);
  });
});

test.each([
  ["inputDelay", ({ session }) => session.setInputDelay(61)],
  ["lastFrame", ({ session }) => session.finish(2 ** 30)],
  ["frame", ({ session }) => session.confirmed.input(0, 0)],
  ["frame", ({ session }) => session.confirmed.checksum(1)],
  ["interruptedAfterMs", () => createPair({ both: { interruptedAfterMs: 0 } })],
  ["matchId", ({ game }) => createSpectator({ game, matchId: -1 })],
  ["frame", ({ game }) => createSpectator({ game }).confirmed.input(0, 0)],
  ["frame", ({ game }) => createSpectator({ game }).confirmed.checksum(1)],
  ["depth", ({ game }) => createSyncTest({ game, depth: 0 })],
])("a bad %s is refused by name (%#)", (name, call) => {
  expect(() => call({ session: createPair().sessions[0], game: createToyGame() })).toThrow(`${name} must be`);
});
