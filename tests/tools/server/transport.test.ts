import { once } from "node:events";
import { createServer } from "node:net";
import { PeerServer } from "peer";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { dial, listen } from "../../../netcode/transports/peerjs.ts";
import { createNetwork } from "../../../src/browser/network/network.ts";
import { findOpponent } from "../../../src/browser/network/quick-match.ts";
import { loadHosting } from "../../../src/browser/network/server.ts";
import { iceSource } from "../../../src/tools/server/ice.ts";
import { FakePeerConnection } from "./fake-webrtc.ts";
import { peer, start } from "./start.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });
const kindOf = (attempt) =>
  attempt.then(
    () => "ok",
    ({ kind }) => kind,
  );
const sockets = [];

beforeEach(() => {
  FakePeerConnection.findsPath = true;
  sockets.length = 0;
  vi.stubGlobal("RTCPeerConnection", FakePeerConnection);
  vi.stubGlobal("RTCSessionDescription", Object);
  class PageSocket extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this.on("error", () => {}));
    }
  }
  vi.stubGlobal("WebSocket", PageSocket);
});
afterEach(() => vi.useRealTimers());

async function openRoom(serverOptions) {
  const server = await start({ limits: { callWaitMs: 60 }, ...serverOptions });
  const network = { signalling: server.url, iceServers: [] };
  const [callers, reachable] = [[], []];
  const listener = await listen("room", {
    ...network,
    onConnection: (connection) => callers.push(connection),
    onReachable: (is) => reachable.push(is),
  });
  onTestFinished(listener.close);
  return { server, network, listener, callers, reachable };
}

async function openCall() {
  const room = await openRoom();
  const guest = await dial("room", room.network);
  await eventually(() => room.callers.length).toBe(1);
  return { ...room, guest, host: room.callers[0], guestEnd: FakePeerConnection.all.at(-2) };
}

test("a caller's packets and last message arrive, and then the goodbye", async () => {
  const { guest, host, guestEnd } = await openCall();
  guest.link.send(Uint8Array.of(1));
  guest.send(Uint8Array.of(2));
  guest.close();
  expect([await guest.closed, await host.closed]).toEqual(["closed", "left"]);
  const messages = [];
  host.onMessage((message) => messages.push(message));
  expect([host.link.receive(), messages]).toEqual([Uint8Array.of(1), [Uint8Array.of(2)]]);
  await eventually(() => guestEnd.signalingState).toBe("closed");
});

test("a failed path closes the connection as lost", async () => {
  const { guest, guestEnd } = await openCall();
  guestEnd.fail();
  expect(await guest.closed).toBe("lost");
});

test("the route is read from Chromium's and from Firefox's statistics", async () => {
  const { guest, guestEnd } = await openCall();
  const pair = { id: "pair", type: "candidate-pair", localCandidateId: "near", remoteCandidateId: "far" };
  const chromium = [{ id: "transport", type: "transport", selectedCandidatePairId: "pair" }, pair];
  const firefox = [{ ...pair, selected: true }];
  const routeOf = (stats, near, far) => {
    guestEnd.stats = [...stats, { id: "near", ...near }, { id: "far", ...far }];
    return guest.route();
  };
  expect(await routeOf([pair], {}, {})).toBeUndefined();
  expect(await routeOf(chromium, { candidateType: "host" }, { candidateType: "srflx" })).toBe("direct");
  expect(await routeOf(chromium, { candidateType: "prflx", relayProtocol: "tcp" }, {})).toBe("relayed");
  expect(await routeOf(firefox, { candidateType: "host" }, { candidateType: "relay" })).toBe("relayed");
  guestEnd.getStats = () => Promise.reject(new Error("closed"));
  expect(await guest.route()).toBeUndefined();
});

test("neither a restart, a LEAVE nor closing the room touches an open connection", async () => {
  const { server, network, listener, guest, host, reachable } = await openCall();
  const src = new URL(sockets[1].url).searchParams.get("id");
  for (const signal of [{ type: "LEAVE", src }, { type: "OFFER" }, {}, null]) {
    sockets[0].emit("message", Buffer.from(JSON.stringify(signal)), false);
  }
  await server.stop();
  await eventually(() => sockets.length).toBeGreaterThan(3);
  await start({ port: server.port, limits: { callWaitMs: 60 } });
  await eventually(() => reachable).toEqual([false, true]);
  expect(await kindOf(dial("room", network))).toBe("ok");

  listener.close();
  expect(await kindOf(dial("room", network))).toBe("no-such-room");
  guest.send(Uint8Array.of(5));
  expect(await new Promise(host.onMessage)).toEqual(Uint8Array.of(5));
});

test("each way of failing has its own kind", async () => {
  const { server, network } = await openRoom();
  expect(await kindOf(listen("room", network))).toBe("id-taken");
  expect(await kindOf(dial("elsewhere", network))).toBe("no-such-room");
  expect(await kindOf(dial("room", { ...network, relayOnly: true }))).toBe("no-relay");
  expect(await kindOf(dial("room", { ...network, signal: AbortSignal.abort() }))).toBe("cancelled");
  await expect(dial("under_score", network)).rejects.toThrow(/letters and digits/);

  FakePeerConnection.findsPath = false;
  const count = FakePeerConnection.all.length;
  const pathless = kindOf(dial("room", network));
  await eventually(() => FakePeerConnection.all[count]?.remoteDescription).toBeDefined();
  FakePeerConnection.all[count].fail();
  expect(await pathless).toBe("not-connected");

  await server.stop();
  expect(await kindOf(dial("room", network))).toBe("signalling-down");
  expect(await kindOf(dial("room", { ...network, signalling: server.url.replace("http", "https") }))).toBe(
    "signalling-down",
  );
  vi.stubGlobal("RTCPeerConnection", undefined);
  expect(await kindOf(dial("room", network))).toBe("no-webrtc");
});

test("a room that never answers is given 15 s, and a caller may cancel before that", async () => {
  const server = await start();
  const network = { signalling: server.url, iceServers: [] };
  const silent = await peer(server.url, "room");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const cancel = new AbortController();
  const outcomes = [];
  for (const signal of [cancel.signal, undefined]) {
    kindOf(dial("room", { ...network, signal })).then((kind) => outcomes.push(kind));
    while ((await silent.next()).type !== "OFFER");
  }
  cancel.abort();
  await vi.advanceTimersByTimeAsync(14_999);
  expect(outcomes).toEqual(["cancelled"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(outcomes).toEqual(["cancelled", "not-connected"]);
});

test("a server that never answers counts as down, not as a room that cannot be reached", async () => {
  const mute = createServer((stream) => stream.resume()).listen(0, "127.0.0.1");
  await once(mute, "listening");
  onTestFinished(() => void mute.close());
  const network = { signalling: `http://127.0.0.1:${mute.address().port}/`, iceServers: [] };
  expect(await kindOf(dial("room", { ...network, timeoutMs: 50 }))).toBe("signalling-down");
});

test("a server that stops before the room has answered counts as down", async () => {
  const server = await start();
  const silent = await peer(server.url, "room");
  const outcome = kindOf(dial("room", { signalling: server.url, iceServers: [] }));
  await silent.next();
  await server.stop();
  expect(await outcome).toBe("signalling-down");
});

test("a caller who connects after the room has closed is sent away", async () => {
  const { network, listener, callers } = await openRoom();
  const answering = vi.spyOn(FakePeerConnection.prototype, "setRemoteDescription");
  onTestFinished(() => answering.mockRestore());
  FakePeerConnection.findsPath = false;
  const calling = dial("room", network);
  await eventually(() => answering.mock.calls.length).toBe(2);
  listener.close();
  FakePeerConnection.findsPath = true;
  await answering.mock.contexts[1].setRemoteDescription(answering.mock.calls[1][0]);
  expect([await (await calling).closed, callers]).toEqual(["left", []]);
});

test("a room takes 32 callers at once, and another when one has gone", async () => {
  const { network, callers } = await openRoom();
  const guests = await Promise.all(Array.from({ length: 32 }, () => dial("room", network)));
  expect(await kindOf(dial("room", { ...network, timeoutMs: 200 }))).not.toBe("ok");
  guests[0].close();
  await Promise.race(callers.map(({ closed }) => closed));
  expect(await kindOf(dial("room", network))).toBe("ok");
});

const newSignal = () => new AbortController().signal;

test("a caller who is not admitted is sent nothing", async () => {
  const server = await start();
  const network = { signalling: server.url, iceServers: [] };
  const admits = vi.fn((greeting) => greeting?.pass.word === "right");
  onTestFinished((await listen("room", { ...network, admits, onConnection: () => {} })).close);
  const heard = [];
  const cancel = new AbortController();
  const refused = kindOf(
    dial("room", { ...network, greeting: { pass: { word: "wrong" } }, signal: cancel.signal }),
  );
  await eventually(() => sockets.length).toBe(2);
  await eventually(() => admits.mock.calls.length).toBe(1);
  sockets[1].on("message", (data) => heard.push(String(data)));
  const made = FakePeerConnection.all.length;
  expect(await kindOf(dial("room", { ...network, greeting: { pass: { word: "right" } } }))).toBe("ok");
  cancel.abort();
  expect([await refused, heard, FakePeerConnection.all.length - made]).toEqual(["cancelled", [], 2]);
  expect(FakePeerConnection.all[made - 1].remoteDescription).toBeUndefined();
});

async function startStockServer() {
  const server = await new Promise((resolve) => PeerServer({ host: "127.0.0.1", port: 0 }, resolve));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/` };
}

test.each([
  ["our server", start],
  ["a stock PeerServer", startStockServer],
])(
  "with %s, a socket that dies in silence is replaced within 15 s, and a sound one is kept",
  async (_, startServer) => {
    const network = { signalling: (await startServer()).url, iceServers: [] };
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const listener = await listen("room", { ...network, onConnection: () => {} });
    onTestFinished(listener.close);
    const [first] = sockets;
    const roundTrip = () => new Promise((resolve) => first.once("pong", resolve).ping());
    for (let second = 0; second < 30; second++) {
      await roundTrip();
      vi.advanceTimersByTime(1000);
    }
    await roundTrip();
    expect([sockets.length, first.readyState]).toEqual([1, WebSocket.OPEN]);

    // Nothing passes either way, not even a goodbye, so the server still has the old socket.
    first.onmessage = null;
    first.send = () => {};
    first.close = vi.fn();
    onTestFinished(() => first.terminate());
    vi.advanceTimersByTime(15_000);
    expect(first.close).toHaveBeenCalled();
    vi.useRealTimers();
    await eventually(() => sockets[1]?.readyState).toBe(WebSocket.OPEN);
    expect(await kindOf(dial("room", network))).toBe("ok");
  },
);

test("a token gets its id back from a stock PeerServer, which does not say so", async () => {
  const options = { signalling: (await startStockServer()).url, iceServers: [], token: "same" };
  const callers = [];
  onTestFinished((await listen("room", options)).close);
  onTestFinished((await listen("room", { ...options, onConnection: (each) => callers.push(each) })).close);
  await dial("room", options);
  await eventually(() => callers.length).toBe(1);
});

test("the network has what the site and the browser offer", async () => {
  const partsOf = (hosting) =>
    Object.entries(createNetwork(hosting, "token"))
      .filter(([, part]) => part)
      .map(([name]) => name);
  expect(partsOf({})).toEqual(["direct"]);
  expect(partsOf({ hasTurn: true, hasQuickMatch: true })).toEqual(["relay", "direct", "turn", "callWitness"]);
  vi.stubGlobal("RTCPeerConnection", undefined);
  expect(partsOf({ hasTurn: true, hasQuickMatch: true })).toEqual(["relay", "callWitness"]);
});

test("a WebRTC listener reports a lost id, and finds it taken when it asks again", async () => {
  const server = await start();
  const { direct } = createNetwork({ signalling: server.url, iceServers: [] }, "token");
  const options = { signal: newSignal(), onConnection: () => {}, onLost: vi.fn() };
  (await direct.listen("closed", options)).close();
  await direct.listen("room", options);
  await server.stop();
  await eventually(() => options.onLost.mock.calls.length).toBe(1);
  await peer((await start({ port: server.port })).url, "room");
  expect(await kindOf(direct.listen("room", options))).toBe("id-taken");
});

test("the TURN transport hides its address, and a listener renews its credentials", async () => {
  const server = await start({ ice: iceSource(["turn:127.0.0.1:9"], "secret") });
  vi.stubGlobal("location", new URL(server.url));
  vi.useFakeTimers({ toFake: ["Date"] });
  const intervals = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => intervals.mockRestore());
  const { direct, turn } = createNetwork(await loadHosting(), "token");
  onTestFinished((await direct.listen("room", { onConnection: () => {}, onLost: () => {} })).close);
  async function configs() {
    await turn.dial("room", {});
    return FakePeerConnection.all.slice(-2).map(({ config }) => config);
  }
  const [guestConfig, hostConfig] = await configs();
  expect([guestConfig.iceTransportPolicy, hostConfig.iceTransportPolicy]).toEqual(["relay", "all"]);

  // Ten minutes in one leap would look like silence to both ends, so only the renewal is run.
  vi.setSystemTime(Date.now() + 10 * 60_000);
  intervals.mock.calls.find(([, everyMs]) => everyMs === 10 * 60_000)[0]();
  await eventually(async () => (await configs())[1].iceServers[0].username).not.toBe(
    hostConfig.iceServers[0].username,
  );
});

test("a seeker outlasts a restart, can cancel, and is told of a full or missing server", async () => {
  const server = await start();
  vi.stubGlobal("location", new URL(server.url));
  const hosting = await loadHosting();
  const seek = (search) => findOpponent(hosting, { version: "1", ...search });
  const patient = seek({ declined: ["7KQ2-XM9D"] });
  await eventually(() => sockets[0].readyState).toBe(WebSocket.OPEN);
  await server.stop();
  expect(await kindOf(seek())).toBe("signalling-down");

  const restarted = await start({ port: server.port });
  const pairings = await Promise.all([patient, seek()]);
  expect(pairings.map(({ role }) => role).sort()).toEqual(["guest", "host"]);
  expect(pairings[0].code).toBe(pairings[1].code);
  const cancel = new AbortController();
  const cancelled = kindOf(seek({ signal: cancel.signal }));
  cancel.abort();
  expect(await cancelled).toBe("cancelled");

  await restarted.stop();
  await start({ port: server.port, limits: { sockets: 0 } });
  expect(await kindOf(seek())).toBe("signalling-busy");
  await expect(findOpponent({ ...hosting, hasQuickMatch: false }, {})).rejects.toThrow(/no quick match/);
});
