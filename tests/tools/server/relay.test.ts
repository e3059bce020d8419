// The page's relay client and the server, together on loopback.
import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { createNetwork } from "../../../src/browser/network/network.ts";
import { encodeFrame, Frame } from "../../../src/online/signalling/server-protocol.ts";
import { LIMITS } from "../../../src/tools/server/limits.ts";
import { start } from "./start.ts";

const MIB = 1 << 20;
const { signal } = new AbortController();
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });
const kindOf = (attempt) =>
  attempt.then(
    () => "ok",
    ({ kind }) => kind,
  );
const FAST = { messages: 1000 * MIB, packets: MIB };
const UNLIMITED = { relayRates: { socket: FAST, address: FAST } };
let sockets = [];

beforeEach(() => {
  sockets = [];
  class PageSocket extends WebSocket {
    sentBytes = 0;
    constructor(url) {
      super(url);
      sockets.push(this.on("error", () => {}));
    }
    send(data) {
      this.sentBytes += data.length;
      super.send(data);
    }
  }
  vi.stubGlobal("WebSocket", PageSocket);
});
afterEach(() => vi.useRealTimers());

function withLog(connection) {
  const got = [];
  connection.onMessage((message) => got.push(message));
  return Object.assign(connection, { got });
}

async function openRelay(limits, options) {
  const server = await start({ limits, ...options });
  const networkOf = (token) => createNetwork({ signalling: server.url, hasQuickMatch: true }, token);
  async function listen(id = "room", { token = "token", ...rest } = {}) {
    const [callers, onLost] = [[], vi.fn()];
    const onConnection = (connection) => callers.push(withLog(connection));
    const { relay } = networkOf(token);
    const { close } = await relay.listen(id, { signal, onConnection, onLost, ...rest });
    return { callers, onLost, close, sendToMany: relay.sendToMany };
  }
  const dial = (id = "room", rest = {}) =>
    networkOf("caller")
      .relay.dial(id, { signal, timeoutMs: 30_000, ...rest })
      .then(withLog);
  return { server, listen, dial, networkOf };
}

async function openCall(limits) {
  const relay = await openRelay(limits);
  const room = await relay.listen();
  const guest = await relay.dial();
  return { ...relay, room, guest, host: room.callers[0] };
}

test("packets and messages pass both ways, and what was sent before a close still arrives", async () => {
  const { host, guest } = await openCall();
  const large = randomBytes(4 * MIB);
  host.link.send(Uint8Array.of(1));
  host.send(new Uint8Array());
  await eventually(() => guest.got).toEqual([new Uint8Array()]);
  guest.link.send(Uint8Array.of(2));
  guest.send(large);
  guest.close();
  expect([await guest.closed, await host.closed, await host.route()]).toEqual(["closed", "left", "relayed"]);
  expect([guest.link.receive(), host.link.receive()]).toEqual([Uint8Array.of(1), Uint8Array.of(2)]);
  expect(host.got.map((message) => large.equals(message))).toEqual([true]);
  expect(() => host.send(new Uint8Array(4 * MIB + 1))).toThrow(/at most/);
  await eventually(() => sockets[1].readyState).toBe(WebSocket.CLOSED);
});

test("a listener that closes frees its id at once, and its last messages still arrive", async () => {
  const { room, host, guest, listen } = await openCall();
  host.send(new Uint8Array(4 * MIB));
  room.close();
  expect(await kindOf(listen())).toBe("ok");
  expect([await host.closed, await guest.closed]).toEqual(["closed", "left"]);
  expect(guest.got.map(({ length }) => length)).toEqual([4 * MIB]);
  expect(room.onLost).not.toHaveBeenCalled();
});

test("a large message holds up neither packets nor a message to another caller", async () => {
  const { room, host, guest, dial } = await openCall();
  const other = await dial();
  host.send(new Uint8Array(4 * MIB));
  host.link.send(Uint8Array.of(1));
  room.callers[1].send(Uint8Array.of(2));
  await new Promise(other.onMessage);
  expect([guest.got.length, sockets[0].sentBytes < MIB]).toEqual([0, true]);
  await new Promise(guest.onMessage);
  expect(guest.link.receive()).toEqual(Uint8Array.of(1));
});

test("a message to many is uploaded once, and a caller who does not read holds up nobody", async () => {
  const { room, guest, dial } = await openCall();
  const guests = [guest, ...(await Promise.all(Array.from({ length: 7 }, () => dial())))];
  sockets[1].pause();
  const message = randomBytes(MIB);
  room.sendToMany(room.callers, message);
  const received = () => guests.filter(({ got }) => got.length === 1 && message.equals(got[0])).length;
  await eventually(received).toBe(7);
  sockets[1].resume();
  await eventually(received).toBe(8);
  expect(sockets[0].sentBytes).toBeLessThan(1.01 * MIB);
});

test("a sender above the rate is slowed down, and not cut off", async () => {
  const { host, guest } = await openCall({
    relayRates: { socket: { messages: 256 * 1024, packets: 1 }, address: FAST },
  });
  for (let count = 0; count < 2800; count++) guest.send(Uint16Array.of(count));
  guest.link.send(Uint8Array.of(1));
  await eventually(() => host.got.length).toBe(2800);
  expect(host.got.every(([low], count) => low === count % 256)).toBe(true);
  expect(host.link.receive()).toBeUndefined();
});

test("when too much waits, the call with the most is broken and the others go on", async () => {
  const { room, host, dial } = await openCall({ ...UNLIMITED, relayHeldBytes: MIB });
  const other = await dial();
  sockets[1].pause();
  host.send(new Uint8Array(2 * MIB));
  expect(await host.closed).toBe("broken");
  room.callers[1].send(new Uint8Array(MIB / 2));
  await eventually(() => other.got.length).toBe(1);
});

test("a dial waits briefly for its listener, and each failure has its kind", async () => {
  const { server, listen, dial } = await openRelay({ callersPerListener: 1 });
  const early = dial();
  await once(sockets[0], "open");
  await listen();
  expect(await kindOf(early)).toBe("ok");
  expect(await kindOf(dial())).toBe("signalling-busy");
  expect(await kindOf(listen("room", { token: "other" }))).toBe("id-taken");
  expect(await kindOf(dial("room", { signal: AbortSignal.abort() }))).toBe("cancelled");
  await server.stop();
  expect(await kindOf(dial())).toBe("signalling-down");
  expect(await kindOf((await openRelay({ callWaitMs: 10 })).dial())).toBe("no-such-room");
  expect(await kindOf((await openRelay({ sockets: 0 })).listen())).toBe("signalling-busy");
});

test("a listener admits callers by their greeting", async () => {
  const { listen, dial } = await openRelay();
  const room = await listen("room", { admits: (greeting) => greeting?.name === "間合い &" });
  expect(await kindOf(dial())).toBe("not-connected");
  expect(await kindOf(dial("room", { greeting: { name: "間合い &" } }))).toBe("ok");
  expect(room.callers).toHaveLength(1);
});

test("a token takes its id back from a stale socket, whose callers are hung up", async () => {
  const { room, guest, listen, dial } = await openCall();
  const reloaded = await listen();
  expect(await guest.closed).toBe("lost");
  await dial();
  expect([room.onLost.mock.calls.length, reloaded.callers.length]).toEqual([1, 1]);
});

/** Lets seconds pass on both ends' timers, with the pings of each second answered. */
async function letPass(seconds) {
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    for (const socket of sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)) {
      for (let trip = 0; trip < 2; trip++) {
        if (socket.readyState !== WebSocket.OPEN) break;
        await new Promise((resolve) => {
          socket
            .once("pong", () => resolve(socket.off("close", resolve)))
            .once("close", resolve)
            .ping();
        });
      }
    }
  }
}

test("a frozen page loses its id within 8 s, and an idle one keeps it", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { room, guest, listen } = await openCall();
  await letPass(30);
  expect(room.onLost).not.toHaveBeenCalled();
  // Its browser still answers pings, and its own timers do not end the socket.
  sockets[0].send = sockets[0].close = () => {};
  await letPass(8);
  expect(await kindOf(listen("room", { token: "other" }))).toBe("ok");
  expect(await guest.closed).toBe("lost");
});

test("a page notices a server that has gone silent", async () => {
  const { listen } = await openRelay({ pagePingEveryMs: 1e9 });
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const room = await listen();
  vi.advanceTimersByTime(8000);
  expect(room.onLost).toHaveBeenCalledOnce();
});

test("a caller reaches its own listener only, whichever lines it names", async () => {
  const { room, host, guest, listen, dial } = await openCall();
  const [elsewhere, stranger] = [await listen("elsewhere"), await dial("elsewhere")];
  await dial();
  for (const socket of [sockets[3], sockets[4]]) {
    socket.send(encodeFrame(Frame.piece, [1, 2, 3], [1, 9]));
    socket.send(encodeFrame(Frame.packet, [1], [9]));
    socket.send(encodeFrame(Frame.hangUp, [1], [0]));
    socket.send(encodeFrame(Frame.unlist));
    socket.send(encodeFrame(Frame.piece, [0], [1, 7]));
  }
  await eventually(() => [elsewhere.callers[0].got, room.callers[1].got]).toEqual([
    [Uint8Array.of(7)],
    [Uint8Array.of(7)],
  ]);
  host.send(Uint8Array.of(5));
  await eventually(() => guest.got).toEqual([Uint8Array.of(5)]);
  expect([host.got, stranger.got, host.link.receive(), guest.link.receive()]).toEqual([
    [],
    [],
    undefined,
    undefined,
  ]);
  expect(await kindOf(dial())).toBe("ok");
});

test.each([
  ["text", ["hello"]],
  ["an empty frame", [new Uint8Array()]],
  ["a frame cut short", [Uint8Array.of(Frame.piece, 9, 0)]],
  ["a frame that only the server sends", [encodeFrame(Frame.call, [0])]],
  ["more than its credit", Array(20).fill(encodeFrame(Frame.piece, [5], new Uint8Array(16_000)))],
])("a caller who sends %s is dropped alone", async (_, frames) => {
  const { host, dial } = await openCall({
    relayRates: { socket: { messages: 1, packets: 1 }, address: FAST },
  });
  for (const frame of frames) sockets[1].send(frame);
  expect([await host.closed, await kindOf(dial())]).toEqual(["lost", "ok"]);
});

test("the default limits give 250 people behind one address eight sockets, and a retry a second, each", () => {
  const { socketsPerAddress, openingsPerMinute } = LIMITS;
  expect(socketsPerAddress).toBeGreaterThanOrEqual(250 * 8);
  expect(socketsPerAddress * openingsPerMinute).toBeGreaterThanOrEqual(250 * 60);
});

test("the witness gets a pipe, speaks first, and a fault in it drops only that player", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const closes = [];
  function witness(pipe) {
    pipe.closed.then((reason) => closes.push(reason));
    pipe.onMessage((message) => pipe.send(Uint8Array.of(BigInt(message[0]).toString().length)));
    pipe.send(Uint8Array.of(9));
  }
  const { callWitness } = (await openRelay({}, { witness })).networkOf("token");
  const [pipe, faulty] = [withLog(await callWitness("match", signal)), await callWitness("match", signal)];
  faulty.send(new Uint8Array());
  expect(await faulty.closed).toBe("lost");
  pipe.send(Uint8Array.of(200));
  await eventually(() => pipe.got).toEqual([Uint8Array.of(9), Uint8Array.of(3)]);
  pipe.close();
  await eventually(() => closes).toEqual(["lost", "left"]);
});

test("STUN tells a sender its address in 32 bytes, up to a limit, and ignores all else", async () => {
  const { port } = await start({ limits: { stunAnswersPerSecond: { address: 3, all: 100 } } });
  const client = createSocket("udp4").bind(0, "127.0.0.1");
  onTestFinished(() => void client.close());
  const answers = [];
  client.on("message", (answer) => answers.push(answer.toString("hex")));
  const header = `2112a442${"ab".repeat(12)}`;
  const send = (hex) =>
    new Promise((resolve) => client.send(Buffer.from(hex, "hex"), port, "127.0.0.1", resolve));
  for (const junk of ["", "00", `01010000${header}`, `00030000${header}`, `00010004${header}0020ffff`])
    await send(junk);
  for (let count = 0; count < 20; count++) await send(`00010000${header}`);
  await eventually(() => answers.length).toBeGreaterThanOrEqual(3);
  // RFC 8489: the port and the address are XORed with the magic cookie.
  const mapped = `002000080001${(client.address().port ^ 0x2112).toString(16).padStart(4, "0")}5e12a443`;
  expect(new Set(answers)).toEqual(new Set([`0101000c${header}${mapped}`]));
  // The burst may straddle two seconds.
  expect(answers.length).toBeLessThanOrEqual(6);
});
