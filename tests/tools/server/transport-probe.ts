// Runs in the page: a room or a guest with no game on top, which tests drive through `window.probe`.
import { dial, listen } from "../../../netcode/transports/peerjs.ts";
import { createNetwork } from "../../../src/browser/network/network.ts";
import { findOpponent } from "../../../src/browser/network/quick-match.ts";
import { loadHosting } from "../../../src/browser/network/server.ts";

const channels = [];
const { createDataChannel } = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.createDataChannel = function (...parameters) {
  channels.push(createDataChannel.apply(this, parameters));
  return channels.at(-1);
};

const ends = [];
const reachable = [];

function keep(connection) {
  const end = { connection, messages: [], packets: [], closed: undefined };
  connection.onMessage((message) => end.messages.push(message));
  connection.closed.then((reason) => {
    end.closed = reason;
  });
  ends.push(end);
}

const outcome = (attempt) =>
  attempt.then(
    () => "ok",
    (failure) => failure.kind ?? failure.message,
  );

/** With `onRelay`, through the server's relay in place of WebRTC. */
async function hostRoom(code, { onRelay, ...options }) {
  const hosting = await loadHosting();
  if (!onRelay) return listen(`maai-${code}`, { ...hosting, ...options });
  const { signal } = new AbortController();
  return createNetwork(hosting, "token").relay.listen(`maai-${code}`, {
    signal,
    onLost: () => reachable.push(false),
    ...options,
  });
}

async function joinRoom(code, { onRelay, waitForRoomMs = 0, ...options }) {
  const giveUpAtMs = performance.now() + waitForRoomMs;
  const hosting = await loadHosting();
  const { signal } = new AbortController();
  for (;;) {
    try {
      if (!onRelay) return await dial(`maai-${code}`, { ...hosting, ...options });
      return await createNetwork(hosting, "token").relay.dial(`maai-${code}`, { signal, timeoutMs: 15_000 });
    } catch (failure) {
      if (failure.kind !== "no-such-room" || performance.now() >= giveUpAtMs) throw failure;
    }
  }
}

const probe = {
  channels,
  ends,
  reachable,
  loadHosting,
  room: undefined,
  host: (code, options) =>
    outcome(
      hostRoom(code, { onConnection: keep, onReachable: (is) => reachable.push(is), ...options }).then(
        (room) => {
          probe.room = room;
        },
      ),
    ),
  join: (code, options = {}) => outcome(joinRoom(code, options).then(keep)),
  async quickMatch() {
    const { role, code } = await findOpponent(await loadHosting(), { version: "1" });
    return role === "host" ? probe.host(code) : probe.join(code, { waitForRoomMs: 10_000 });
  },
  /** Sends a byte both ways of sending, and tells which ways have brought `expected` so far. */
  exchange(index, sent, expected) {
    const end = ends.at(index);
    if (!end) return [];
    end.connection.link.send(Uint8Array.of(sent));
    end.connection.send(Uint8Array.of(sent));
    for (let packet = end.connection.link.receive(); packet; packet = end.connection.link.receive()) {
      end.packets.push(packet);
    }
    return ["packets", "messages"].filter((way) => end[way].some((bytes) => bytes[0] === expected));
  },
};

Object.assign(window, { probe });
