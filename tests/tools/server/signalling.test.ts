import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { createRateLimit } from "../../../src/online/signalling/rate-limit.ts";
import { connect, peer, start } from "./start.ts";

const BROKE_A_RULE = 1008;
const from = (address) => ({ headers: { "X-Forwarded-For": address } });
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

async function expectRelay(url, room = "other") {
  const [host, guest] = [await peer(url, room), await peer(url, `${room}_guest`)];
  guest.signal("OFFER", room, { sdp: "offer" });
  expect(await host.next()).toMatchObject({ type: "OFFER", src: `${room}_guest`, payload: { sdp: "offer" } });
  host.signal("ANSWER", `${room}_guest`);
  expect(await guest.next()).toMatchObject({ type: "ANSWER", src: room });
}

test.each([
  ["text that is no JSON", "{oops", BROKE_A_RULE],
  ["null", "null", BROKE_A_RULE],
  ["binary", Buffer.of(0xff, 0), BROKE_A_RULE],
  ["a LEAVE, which would hang up another's match", '{"type":"LEAVE","dst":"room"}', BROKE_A_RULE],
  ["a signal without a payload", '{"type":"OFFER","dst":"room"}', BROKE_A_RULE],
  ["a huge frame", "x".repeat(17 * 1024 + 1), 1009],
])("%s drops the sender alone", async (_, message, closeCode) => {
  const { url } = await start();
  const sender = await peer(url, "room_sender");
  sender.socket.send(message);
  expect(await sender.next()).toBe(closeCode);
  await expectRelay(url, "room");
});

test("a payload nested too deeply to pass on drops the sender, not the room", async () => {
  const { url } = await start();
  const [host, sender] = [await peer(url, "room"), await peer(url, "room_sender")];
  const deep = "[".repeat(8000) + "]".repeat(8000);
  sender.socket.send(`{"type":"OFFER","dst":"room","payload":{"connectionId":"c","deep":${deep}}}`);
  expect(await sender.next()).toBe(BROKE_A_RULE);
  (await peer(url, "room_guest")).signal("OFFER", "room");
  expect(await host.next()).toMatchObject({ src: "room_guest" });
});

test("a repeated id parameter cannot pose as another room", async () => {
  const { url } = await start();
  await peer(url, "mine&id=room", { token: "token" });
  await expectRelay(url, "room");
});

test("a caller reaches its own room only, so one socket is one guess", async () => {
  const { url } = await start();
  const host = await peer(url, "room");
  for (const [id, dst] of [
    ["guess_1", "room"],
    ["guess", "room"],
    ["room_1", "room_2"],
  ]) {
    const caller = await peer(url, id);
    caller.signal("OFFER", dst);
    expect(await caller.next()).toBe(BROKE_A_RULE);
  }
  expect(host.got).toEqual([]);
});

test("rooms cannot be listed, and odd ids are refused", async () => {
  const { url } = await start();
  for (const path of ["peerjs/peers", "peerjs/peerjs/peers", "peerjs/id"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  for (const id of ["", "a".repeat(129), "a%20b"]) {
    expect((await peer(url, id, { token: "token" })).greeting).toBe(BROKE_A_RULE);
  }
});

test("an offer waits briefly for its room, with at most 32 signals", async () => {
  const { url } = await start({ limits: { callWaitMs: 30_000 } });
  const guest = await peer(url, "room_guest");
  for (let count = 0; count < 100; count++) guest.signal("CANDIDATE", "room");
  await new Promise((resolve) => guest.socket.once("pong", resolve).ping());
  const host = await peer(url, "room");
  guest.signal("OFFER", "room");
  await eventually(() => host.got.map(({ type }) => type)).toEqual([...Array(32).fill("CANDIDATE"), "OFFER"]);

  const brief = await start({ limits: { callWaitMs: 30 } });
  const lost = await peer(brief.url, "nowhere_guest");
  lost.signal("OFFER", "nowhere");
  expect(await lost.next()).toMatchObject({ type: "EXPIRE", src: "nowhere" });
});

test("a room's token takes the id from a stale socket, and anybody gets it once its socket has closed", async () => {
  const { url } = await start();
  const stale = await peer(url, "room");
  expect((await peer(url, "room", { token: "other" })).greeting).toBe("ID-TAKEN");
  const reloaded = await peer(url, "room");
  expect([reloaded.greeting, await stale.next()]).toEqual(["OPEN", 1001]);
  expect((await peer(url, "room", { token: "other" })).greeting).toBe("ID-TAKEN");
  reloaded.socket.close();
  await reloaded.next();
  expect((await peer(url, "room", { token: "other" })).greeting).toBe("OPEN");
});

test("a listener of ours that stops answering loses its id, and a stock client is asked nothing", async () => {
  const { url } = await start({ limits: { pagePingEveryMs: 10 } });
  const [stock, frozen] = [await peer(url, "stock"), await peer(url, "room")];
  frozen.signal("CANDIDATE", "room");
  await eventually(() => frozen.got.map((got) => got.type ?? got)).toEqual([
    "CANDIDATE",
    "HEARTBEAT",
    "HEARTBEAT",
    "HEARTBEAT",
    1006,
  ]);
  expect((await peer(url, "room", { token: "other" })).greeting).toBe("OPEN");
  expect(stock.got).toEqual([]);
});

test.each([
  ["messages", (socket) => socket.send('{"type":"HEARTBEAT"}')],
  ["pings", (socket) => socket.ping()],
])("a flood of %s is dropped", async (_, send) => {
  const { url } = await start();
  const flooder = await peer(url, "room");
  for (let count = 0; count < 2000; count++) send(flooder.socket);
  // A reset may overtake the close frame.
  expect([BROKE_A_RULE, 1006]).toContain(await flooder.next());
  await expectRelay(url);
});

test("a client that stops reading, or stops answering pings, is dropped", async () => {
  const { url } = await start({ limits: { messagesPerSecond: 1e6, callWaitMs: 30 } });
  const [deaf, guest] = [await peer(url, "room"), await peer(url, "room_guest")];
  deaf.socket.pause();
  await eventually(() => {
    for (let count = 0; count < 100; count++)
      guest.signal("CANDIDATE", "room", { filler: "x".repeat(16_000) });
    return guest.got[0]?.type;
  }).toBe("EXPIRE");

  const strict = await start({ limits: { pingEveryMs: 50 } });
  expect(await (await peer(strict.url, "room", { autoPong: false })).next()).toBe(1006);
});

test("behind a trusted proxy each address has its own limit, whatever the client puts in front", async () => {
  const { url } = await start({ proxies: ["127.0.0.1"], limits: { socketsPerAddress: 2 } });
  const first = await peer(url, "a", from("192.0.2.1"));
  await peer(url, "b", from("192.0.2.1"));
  expect((await peer(url, "c", from("192.0.2.77, 192.0.2.1"))).greeting).toBe("ERROR");
  expect((await peer(url, "d", from("192.0.2.2"))).greeting).toBe("OPEN");
  first.socket.close();
  await eventually(async () => (await peer(url, "c", from("192.0.2.1"))).greeting).toBe("OPEN");
});

test("without a trusted proxy, a forwarded address buys nothing", async () => {
  const { url } = await start({ limits: { socketsPerAddress: 1 } });
  await peer(url, "a", from("192.0.2.1"));
  expect((await peer(url, "b", from("192.0.2.2"))).greeting).toBe("ERROR");
});

test("an address that keeps opening sockets runs out", async () => {
  const { url } = await start({
    limits: { socketsPerAddress: 8, openingBurst: 0.5, openingsPerMinute: 0.01 },
  });
  const greetings = [];
  for (let guess = 0; guess < 5; guess++) {
    const client = await peer(url, `guess${guess}`);
    greetings.push(client.greeting);
    client.socket.close();
  }
  expect(greetings).toEqual(["OPEN", "OPEN", "OPEN", "OPEN", "ERROR"]);
});

test("an address may retry an id that it has used, when it may guess no more new ones", async () => {
  const { url } = await start({ limits: { socketsPerAddress: 8, newIdBurst: 0.25, newIdsPerMinute: 0.01 } });
  const greetings = [];
  for (const id of ["a_1", "b_1", "c_1", "a_2", "b_2"]) greetings.push((await peer(url, id)).greeting);
  expect(greetings).toEqual(["OPEN", "OPEN", "ERROR", "OPEN", "OPEN"]);
});

test("a room that is here only while its own instance is down is sent to look again", async () => {
  const { url } = await start({ limits: { standbyMs: 20 } });
  const resident = await peer(url, "resident");
  const visitor = await peer(url, "visitor", { headers: { "X-Maai-Standby": "1" } });
  expect([await visitor.next(), resident.got]).toEqual([1001, []]);
});

test("a rate limit refills at its rate, up to its burst", () => {
  const { spend, isFull } = createRateLimit(2, 1);
  expect([0, 0, 0, 999, 1001, 1001].map((nowMs) => spend(nowMs))).toEqual([
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
  expect([isFull(2900), isFull(3100)]).toEqual([false, true]);
  expect([60_000, 60_000, 60_000].map((nowMs) => spend(nowMs))).toEqual([true, true, false]);
});

test("quick match pairs by version and waiting time, but not those who left or have just met", async () => {
  const { url } = await start();
  const seek = async (query) => {
    const seeker = connect(url, `quick-match?${query}`);
    await seeker.opened();
    return seeker;
  };
  const gone = await seek("version=1");
  gone.socket.close();
  await gone.next();
  const [older, first, second] = [
    await seek("version=0"),
    await seek("version=1&declined=X"),
    await seek("version=1&declined=X"),
  ];
  const third = await seek("version=1");
  const { code } = await third.next();
  expect(await first.next()).toEqual({ role: "host", code });
  const fourth = await seek("version=1");
  const pairings = [await second.next(), await fourth.next()];
  expect(pairings.map(({ role }) => role)).toEqual(["host", "guest"]);
  expect(pairings[0].code).not.toBe(code);
  expect(older.got).toEqual([]);
});

test.each([
  ["whose socket has died in silence", { autoPong: false }, false],
  ["whose page is frozen", {}, true],
])("quick match pairs nobody with a seeker %s", async (_, options, hasSpoken) => {
  const { url } = await start({ limits: { seekerAnswerMs: 300 } });
  const gone = new WebSocket(`${url.replace("http", "ws")}quick-match`, options);
  await once(gone, "open");
  if (hasSpoken) gone.send("there?");
  gone.ping();
  await once(gone, "pong");
  const seeker = connect(url, "quick-match");
  await once(gone, "close");
  expect(seeker.got).toEqual([]);
  const { code } = await connect(url, "quick-match").next();
  expect(await seeker.next()).toEqual({ role: "host", code });
});
