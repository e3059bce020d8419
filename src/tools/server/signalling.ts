// `/peerjs`: passes WebRTC's offers, answers and candidates between a room and its callers, as a PeerServer does.
import * as v from "valibot";
import type { WebSocket } from "ws";
import { roomIdOf } from "../../../netcode/transports/peerjs-signalling.ts";
import { Close } from "../../online/signalling/server-protocol.ts";
import { createDirectory, NAME } from "./directory.ts";
import type { Limits } from "./limits.ts";
import { hangUp, isOpen, pingPage, type SocketRoute, sendOrDrop } from "./sockets.ts";

const HEARTBEAT = JSON.stringify({ type: "HEARTBEAT" });

const SignalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("type", [
    v.object({ type: v.literal("HEARTBEAT") }),
    v.object({
      type: v.picklist(["OFFER", "ANSWER", "CANDIDATE"]),
      dst: v.pipe(v.string(), v.regex(NAME)),
      // Written out here, where a payload that is nested too deeply for that counts against its sender.
      payload: v.pipe(v.looseObject({ connectionId: v.string() }), v.stringifyJson()),
    }),
  ]),
);

export function createSignalling(limits: Limits): SocketRoute {
  const directory = createDirectory<{ readonly socket: WebSocket }>();

  function serve(socket: WebSocket, query: URLSearchParams): void {
    const [id, token] = [query.get("id") ?? "", query.get("token") ?? ""];
    const room = roomIdOf(id);
    /** A caller's signals for a room that may be about to open. */
    const early: string[] = [];
    let isPagePinged = false;

    function pass(text: string, to: string): void {
      const receiver = directory.holderOf(to);
      if (receiver) sendOrDrop(receiver.socket, text, limits);
      else if (to === room && early.length < limits.queuedSignals && early.push(text) === 1)
        void passEarlySignals();
    }

    async function passEarlySignals(): Promise<void> {
      const listener = await directory.waitFor(room, limits.callWaitMs);
      const texts = early.splice(0);
      if (!listener) sendOrDrop(socket, JSON.stringify({ type: "EXPIRE", src: room, dst: id }), limits);
      else if (isOpen(socket)) for (const text of texts) sendOrDrop(listener.socket, text, limits);
    }

    function hear(data: Buffer): void {
      const { success, output: signal } = v.safeParse(SignalSchema, String(data));
      if (!success) return void hangUp(socket, Close.brokeARule);
      if (signal.type === "HEARTBEAT") return;
      if (!maySignal(id, signal.dst)) return void hangUp(socket, Close.brokeARule);
      const { type, dst, payload } = signal;
      pass(`{"type":"${type}","src":"${id}","dst":"${dst}","payload":${payload}}`, dst);
      // Our listeners signal themselves, and answer pings. A stock PeerJS client does neither.
      if (dst !== id || id !== room || isPagePinged) return;
      isPagePinged = true;
      pingPage(socket, HEARTBEAT, limits);
    }

    if (!NAME.test(id) || !NAME.test(token)) {
      hangUp(socket, Close.brokeARule);
    } else if (directory.take(id, token, { socket })) {
      socket.on("message", (data: Buffer) => isOpen(socket) && hear(data));
      socket.send(JSON.stringify({ type: "OPEN" }));
    } else {
      socket.send(JSON.stringify({ type: "ID-TAKEN", payload: { msg: "ID is taken" } }));
      hangUp(socket, Close.idTaken);
    }
  }

  return { serve, messagesPerSecond: limits.messagesPerSecond };
}

/** Only a room and its own callers talk, so each guess at a code costs a new socket, and those are rationed. */
function maySignal(from: string, to: string): boolean {
  const room = roomIdOf(from);
  return from === to || (room === roomIdOf(to) && (from === room || to === room));
}
