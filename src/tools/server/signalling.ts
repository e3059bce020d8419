import { EventEmitter } from "node:events";
import { createServer } from "node:http";
import { ExpressPeerServer } from "peer";
import * as v from "valibot";
import type { WebSocket, WebSocketServer } from "ws";
import { roomIdOf } from "../../../netcode/transports/peerjs-ids.ts";
import { type Claims, createClaims } from "./claims.ts";
import type { Limits } from "./limits.ts";
import { BROKE_A_RULE, GOING_AWAY, hangUp } from "./sockets.ts";

const NAME = /^[\w-]{1,128}$/;

const Scalar = v.union([v.string(), v.number(), v.boolean(), v.null()]);
/** No deeper, because `peer` hangs up on the receiver of a payload that it cannot serialise. */
const Field = v.union([Scalar, v.record(v.string(), Scalar)]);

const Signal = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("type", [
    v.object({ type: v.literal("HEARTBEAT") }),
    v.object({
      type: v.picklist(["OFFER", "ANSWER", "CANDIDATE"]),
      dst: v.pipe(v.string(), v.regex(NAME)),
      payload: v.objectWithRest({ connectionId: v.string() }, Field),
    }),
  ]),
);

/**
 * The `peer` package relays the signals. It trusts its clients, so it gets a stand-in for each socket, and
 * sees only what passed our checks.
 */
export function createSignalling(limits: Limits): (socket: WebSocket, url: URL) => void {
  const relay = startRelay(limits);
  const claims = createClaims();

  return (socket, url) => {
    const id = url.searchParams.get("id") ?? "";
    const token = url.searchParams.get("token") ?? "";
    const standIn = standInFor(socket, limits);
    let isGone = false;

    function leave(): void {
      if (isGone) return;
      isGone = true;
      standIn.emit("close");
      hangUp(socket, GOING_AWAY);
      // A host who reloads must not find the room taken by somebody who knows its code.
      claims.release(id, id === roomIdOf(id) ? limits.reservationMs : 0);
    }

    if (!NAME.test(id) || !NAME.test(token)) return hangUp(socket, BROKE_A_RULE);
    // `peer` would let the same token in beside a stale socket, but never tell it so.
    if (!claims.take(id, token, leave)) {
      socket.send(JSON.stringify({ type: "ID-TAKEN", payload: { msg: "ID is taken" } }));
      return hangUp(socket, BROKE_A_RULE);
    }
    socket.on("close", leave);
    passSignals(socket, id, claims, limits, (text) => standIn.emit("message", text));
    // Written anew, because of a repeated parameter we read the first and `peer` the last.
    relay.emit("connection", standIn, { url: `/?key=peerjs&id=${id}&token=${token}` });
  };
}

function passSignals(
  socket: WebSocket,
  id: string,
  claims: Claims,
  { queuedMessages }: Limits,
  pass: (text: string) => void,
): void {
  let queued = 0;
  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const { success, output: signal } = v.safeParse(Signal, String(data));
    if (!success) return hangUp(socket, BROKE_A_RULE);
    if (signal.type === "HEARTBEAT") return;
    if (!maySignal(id, signal.dst)) return hangUp(socket, BROKE_A_RULE);
    // A room may be about to open. A caller who has gone never comes back.
    const mayPass =
      claims.isConnected(signal.dst) || (signal.dst === roomIdOf(id) && queued++ < queuedMessages);
    if (mayPass) pass(JSON.stringify(signal));
  });
}

/** Only a room and its own callers talk, so each guess at a code costs a new socket, and those are rationed. */
function maySignal(from: string, to: string): boolean {
  const room = roomIdOf(from);
  return room === roomIdOf(to) && (from === room) !== (to === room);
}

function standInFor(socket: WebSocket, { unsentBytes }: Limits): EventEmitter {
  return Object.assign(new EventEmitter(), {
    send: (text: string) => (socket.bufferedAmount > unsentBytes ? socket.terminate() : socket.send(text)),
    close: () => hangUp(socket, BROKE_A_RULE),
  });
}

/** Gives the emitter from which `peer` takes its connections. None of its HTTP routes is served. */
function startRelay({ offerWaitMs }: Limits): EventEmitter {
  const connections = new EventEmitter();
  const neverListening = createServer();
  const relay = ExpressPeerServer(neverListening, {
    createWebSocketServer: () => connections as WebSocketServer,
    expire_timeout: offerWaitMs,
    cleanup_out_msgs: offerWaitMs / 6,
    // `createSockets` counts the sockets and finds the dead ones.
    alive_timeout: Number.POSITIVE_INFINITY,
    concurrent_limit: Number.POSITIVE_INFINITY,
  });
  // Without a listener, one error would end the process.
  relay.on("error", (error) => console.error(`Signalling dropped a message: ${error.message}`));
  // It starts only when mounted on another Express app.
  ExpressPeerServer(neverListening).use(relay);
  return connections;
}
