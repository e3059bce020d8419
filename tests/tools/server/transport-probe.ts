// Runs in the page: a room or a guest with no game on top, which tests drive through `window.probe`.
import { loadHosting } from "../../../src/online/signalling/config.ts";
import { findOpponent } from "../../../src/online/signalling/quick-match.ts";
import { hostRoom, joinRoom } from "../../../src/online/signalling/rooms.ts";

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
  join: (code, options) => outcome(joinRoom(code, options).then(keep)),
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
