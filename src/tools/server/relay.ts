// `/relay`: carries packets and messages between a listener and its own callers, and nowhere else.
// Its frames are in server-protocol.ts, and the page's side is browser/network/relay.ts.
import type { WebSocket } from "ws";
import {
  MAX_BACKLOG_BYTES,
  MAX_PACKET_BYTES,
  MAX_UNSENT_PACKET_BYTES,
} from "../../../netcode/transports/peerjs-channels.ts";
import { createRateLimit, type RateLimit } from "../../online/signalling/rate-limit.ts";
import {
  CREDIT_BYTES,
  costOf,
  createOutbox,
  hangUpFrame,
  type Outbox,
  queued,
  WINDOW_BYTES,
} from "../../online/signalling/relay-outbox.ts";
import {
  Close,
  decodeFrame,
  encodeFrame,
  Frame,
  type HangUpReason,
} from "../../online/signalling/server-protocol.ts";
import { createDirectory, NAME } from "./directory.ts";
import type { Limits } from "./limits.ts";
import { hangUp, isOpen, pingPage, reasonOfClose, type SocketRoute, sendOrDrop } from "./sockets.ts";

const RATE_BURST_SECONDS = 5;
/** What TCP, TLS and WebSocket add to a packet, roughly. */
const PACKET_OVERHEAD_BYTES = 100;
const CREDIT_RETRY_MS = 25;
/** A page closes its socket when its call ends. This is for one that does not. */
const LINGER_MS = 5000;

interface Rates {
  readonly messages: RateLimit;
  readonly packets: RateLimit;
}

/** A listener or a caller. */
interface Client {
  readonly socket: WebSocket;
  readonly outbox: Outbox;
  /** Where each of its lines leads, and the line's number at that end. */
  readonly lines: Map<number, readonly [other: Client, line: number]>;
  readonly ownRates: Rates;
  readonly addressRates: Rates;
  /** Taken in, and not yet credited. */
  takenBytes: number;
  /** Passed on, with every copy counted, and not yet charged to its address. */
  copiedBytes: number;
  creditTimer?: NodeJS.Timeout;
  lastLine: number;
}

export function createRelay(limits: Limits): SocketRoute {
  const directory = createDirectory<Client>();
  const clients = new Set<Client>();
  const ratesByAddress = new WeakMap<object, Rates>();
  const held = { bytes: 0 };

  function serve(socket: WebSocket, query: URLSearchParams, address: object): void {
    const [id, token] = [query.get("id") ?? "", query.get("token")];
    if (!NAME.test(id) || (token !== null && !NAME.test(token))) return void hangUp(socket, Close.brokeARule);
    const client = addClient(socket, address, token === null);
    socket.on("message", (data: Buffer, isBinary) => {
      if (isOpen(socket) && !(isBinary && hear(client, id, data))) hangUp(socket, Close.brokeARule);
    });
    if (token === null) void placeCall(client, id, query.get("greeting") ?? "");
    else if (directory.take(id, token, client)) socket.send(encodeFrame(Frame.listed));
    else hangUp(socket, Close.idTaken);
  }

  function addClient(socket: WebSocket, address: object, isCaller: boolean): Client {
    function send(frame: Uint8Array): void {
      sendOrDrop(socket, frame, limits);
      if (isCaller && frame[0] === Frame.hangUp) setTimeout(hangUp, LINGER_MS, socket, Close.done).unref();
    }
    const client: Client = {
      socket,
      outbox: createOutbox(send, held),
      lines: new Map(),
      ownRates: ratesOf(limits.relayRates.socket),
      addressRates: ratesByAddress.get(address) ?? ratesOf(limits.relayRates.address),
      takenBytes: 0,
      copiedBytes: 0,
      lastLine: 0,
    };
    ratesByAddress.set(address, client.addressRates);
    clients.add(client);
    pingPage(socket, encodeFrame(Frame.ping), limits);
    socket.on("close", (code) => {
      clients.delete(client);
      clearTimeout(client.creditTimer);
      for (const line of client.outbox.backlogs.keys()) client.outbox.drop(line);
      for (const line of client.lines.keys()) endCall(client, line, reasonOfClose(socket, code));
    });
    return client;
  }

  async function placeCall(caller: Client, id: string, greeting: string): Promise<void> {
    const listener = await directory.waitFor(id, limits.callWaitMs);
    if (!listener || !isOpen(caller.socket)) return hangUp(caller.socket, Close.noSuchId);
    // A call that has ended keeps its place until the listener has read it.
    const calls = new Set([...listener.lines.keys(), ...listener.outbox.backlogs.keys()]);
    if (calls.size >= limits.callersPerListener) return hangUp(caller.socket, Close.tryAgainLater);
    const line = ++listener.lastLine;
    listener.lines.set(line, [caller, 0]);
    caller.lines.set(0, [listener, line]);
    listener.outbox.add([line], queued(Frame.call, new TextEncoder().encode(greeting)));
  }

  /** False if no page would send that. */
  function hear(client: Client, id: string, data: Buffer): boolean {
    const frame = decodeFrame(data);
    if (!frame) return false;
    const { kind, lines, body } = frame;
    if (kind === Frame.packet) passPacket(client, lines[0], data);
    else if (kind === Frame.credit) client.outbox.credit();
    else if (kind === Frame.unlist) directory.release(id, client);
    else if (kind === Frame.answer || kind === Frame.piece || kind === Frame.hangUp) {
      if (client.takenBytes >= WINDOW_BYTES) return false;
      if (kind === Frame.hangUp) for (const line of lines) endCall(client, line, "left");
      else passReliably(client, kind, new Set(lines), body);
      client.takenBytes += costOf(body);
      if (!client.creditTimer) giveCredit(client);
    } else return kind === Frame.ping;
    return true;
  }

  function passReliably(from: Client, kind: number, lines: ReadonlySet<number>, body: Uint8Array): void {
    const receivers = [...lines]
      .map((line) => from.lines.get(line))
      .filter((receiver) => receiver !== undefined);
    if (receivers.length === 0) return;
    // Copied, because the view would keep all that the socket read with it.
    const frame = queued(kind, new Uint8Array(body), backlogOf(...receivers[0]));
    from.copiedBytes += receivers.length * costOf(body);
    for (const [to, line] of receivers) {
      to.outbox.add([line], frame);
      if (backlogOf(to, line) > MAX_BACKLOG_BYTES) breakCall(to, line);
    }
    if (held.bytes <= limits.relayHeldBytes) return;
    const backlogs = [...clients].flatMap((reader) =>
      [...reader.outbox.backlogs].map(([line, { bytes }]) => ({ reader, line, bytes })),
    );
    const largest = backlogs.reduce((a, b) => (a.bytes >= b.bytes ? a : b));
    breakCall(largest.reader, largest.line);
  }

  return { serve, messagesPerSecond: limits.relayFramesPerSecond };
}

function passPacket(from: Client, fromLine: number, frame: Buffer): void {
  const receiver = from.lines.get(fromLine);
  if (!receiver || frame[1] !== 1 || frame.length > 6 + MAX_PACKET_BYTES) return;
  const [{ socket, outbox }, line] = receiver;
  const [nowMs, cost] = [performance.now(), frame.length + PACKET_OVERHEAD_BYTES];
  if (socket.bufferedAmount > outbox.inFlightBytes + MAX_UNSENT_PACKET_BYTES) return;
  if (!from.ownRates.packets.spend(nowMs, cost) || !from.addressRates.packets.spend(nowMs, cost)) return;
  // Renumbered in place: this is nearly all of the relay's work.
  frame.writeInt32LE(line, 2);
  socket.send(frame);
}

/** Credit comes only as fast as the limits allow, so a sender is slowed down and never cut off. */
function giveCredit(client: Client): void {
  const { socket, ownRates, addressRates } = client;
  client.creditTimer = undefined;
  while (client.takenBytes >= CREDIT_BYTES) {
    const nowMs = performance.now();
    if (
      !ownRates.messages.spend(nowMs, CREDIT_BYTES) ||
      !addressRates.messages.spend(nowMs, client.copiedBytes)
    ) {
      client.creditTimer = setTimeout(giveCredit, CREDIT_RETRY_MS, client);
      return;
    }
    client.takenBytes -= CREDIT_BYTES;
    client.copiedBytes = 0;
    socket.send(encodeFrame(Frame.credit));
  }
}

/** The other end is told after all that was sent to it before. */
function endCall(client: Client, line: number, reason: HangUpReason): void {
  const receiver = client.lines.get(line);
  if (!receiver) return;
  const [other, otherLine] = receiver;
  client.lines.delete(line);
  other.lines.delete(otherLine);
  other.outbox.add([otherLine], hangUpFrame(reason));
}

/** Ends a call on which too much waits for `reader`. Its other calls go on. */
function breakCall(reader: Client, line: number): void {
  reader.outbox.drop(line);
  reader.outbox.add([line], hangUpFrame("broken"));
  endCall(reader, line, "broken");
}

const backlogOf = ({ outbox }: Client, line: number): number => outbox.backlogs.get(line)?.bytes ?? 0;

function ratesOf({ messages, packets }: Record<keyof Rates, number>): Rates {
  return {
    messages: createRateLimit(messages * RATE_BURST_SECONDS, messages),
    packets: createRateLimit(packets * RATE_BURST_SECONDS, packets),
  };
}
