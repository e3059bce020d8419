import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { dial, listen } from "../../../netcode/transports/peerjs.ts";
import { loadHosting } from "../../../src/online/signalling/config.ts";
import { findOpponent } from "../../../src/online/signalling/quick-match.ts";
import { hostRoom, joinRoom } from "../../../src/online/signalling/rooms.ts";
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
  const server = await start({ limits: { offerWaitMs: 60 }, ...serverOptions });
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
  await start({ port: server.port, limits: { offerWaitMs: 60 } });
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

test("a room renews its TURN credentials, and a guest can wait for it to open", async () => {
  const server = await start({ ice: iceSource(["turn:127.0.0.1:9"], "secret"), limits: { offerWaitMs: 30 } });
  vi.stubGlobal("location", new URL(server.url));
  vi.useFakeTimers({ toFake: ["setInterval"] });
  expect(await kindOf(joinRoom("CODE"))).toBe("no-such-room");
  const early = joinRoom("CODE", { waitForRoomMs: 30_000, relayOnly: true });
  await eventually(() => sockets.length).toBeGreaterThan(2);
  const room = await hostRoom("CODE", { onConnection: () => {} });
  await early;
  const [guestConfig, hostConfig] = FakePeerConnection.all.slice(-2).map(({ config }) => config);
  expect([guestConfig.iceTransportPolicy, hostConfig.iceTransportPolicy]).toEqual(["relay", "all"]);

  vi.advanceTimersByTime(10 * 60_000);
  const hostsName = () =>
    joinRoom("CODE").then(() => FakePeerConnection.all.at(-1).config.iceServers[0].username);
  await eventually(hostsName).not.toBe(hostConfig.iceServers[0].username);
  room.close();
  await server.stop();
  expect(await kindOf(joinRoom("CODE"))).toBe("signalling-down");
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
