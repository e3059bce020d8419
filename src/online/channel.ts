// One connection, as a room uses it: checked messages at a bounded rate, a ping, and a watch for silence.
import type { Link, Now } from "../../netcode/index.ts";
import type { Connection, Route } from "../../netcode/transports/peerjs.ts";
import { BadInput } from "../parsing/bad-input.ts";
import { type Bye, decodeMessage, encodeMessage, type Message, type Received } from "./messages.ts";
import { createRateLimit } from "./signalling/rate-limit.ts";

/** "lost": gone without a word, as in a reload. "dropped": we hung up on nonsense. Else their bye. */
export type Hangup = Bye | "lost" | "dropped";

interface ChannelOptions {
  readonly now: Now;
  readonly messagesPerSecond: number;
  /** A `BadInput` that it throws drops the other side. */
  readonly onMessage: (message: Received, channel: Channel) => void;
  /** Called at most once, and never after `close`. */
  readonly onHangup: (hangup: Hangup, channel: Channel) => void;
}

export interface Channel {
  readonly link: Link;
  readonly silentMs: number;
  /** Among the quickest of the last few round trips: a resend or a busy page only ever adds to one. */
  readonly pingMs: number | undefined;
  readonly route: Route | undefined;
  /** Nothing that came before this is delivered, so set up what the handlers need first. */
  listen(): void;
  send(message: Message, bytes?: Uint8Array): void;
  update(): void;
  close(bye?: Bye): void;
}

const PING_EVERY_MS = 500;
const PINGS_KEPT = 7;
const PINGS_PER_ROUTE_CHECK = 8;
/** After an outage, all that was said during it arrives at once. */
const BURST_SECONDS = 30;
/** A large message counts as one more for each of these. */
const BYTES_PER_MESSAGE = 8192;

export function openChannel(connection: Connection, options: ChannelOptions): Channel {
  const { now, messagesPerSecond, onMessage, onHangup } = options;
  const rate = createRateLimit(messagesPerSecond * BURST_SECONDS, messagesPerSecond);
  /** When each recent ping left. An answer to an older one would only measure an outage. */
  const pingsOut = new Map<number, number>();
  const roundTripsMs: number[] = [];
  let pings = 0;
  let pingedAtMs = Number.NEGATIVE_INFINITY;
  let heardAtMs = now();
  let isOpen = true;

  function hangUp(hangup: Hangup): void {
    if (!isOpen) return;
    channel.close(hangup === "dropped" ? "broken" : undefined);
    onHangup(hangup, channel);
  }

  function hear(bytes: Uint8Array): void {
    if (!isOpen) return;
    heardAtMs = now();
    try {
      const cost = 1 + bytes.length / BYTES_PER_MESSAGE;
      if (!rate.spend(heardAtMs, cost)) throw new BadInput("Messages come too fast.");
      const message = decodeMessage(bytes);
      if (message.type === "ping") channel.send({ type: "pong", id: message.id });
      else if (message.type === "pong") timePong(message.id);
      else if (message.type === "bye") hangUp(message.reason);
      else onMessage(message, channel);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      hangUp("dropped");
    }
  }

  function timePong(id: number): void {
    const sentAtMs = pingsOut.get(id);
    if (sentAtMs === undefined) return;
    if (roundTripsMs.push(now() - sentAtMs) > PINGS_KEPT) roundTripsMs.shift();
    channel.pingMs = roundTripsMs.toSorted((a, b) => a - b)[(roundTripsMs.length - 1) >> 2];
  }

  function ping(): void {
    pingedAtMs = now();
    pingsOut.set(pings, pingedAtMs).delete(pings - PINGS_KEPT);
    channel.send({ type: "ping", id: pings });
    if (pings++ % PINGS_PER_ROUTE_CHECK > 0 && channel.route) return;
    void connection.route().then((route) => {
      channel.route = route ?? channel.route;
    });
  }

  const channel = {
    pingMs: undefined as number | undefined,
    route: undefined as Route | undefined,
    link: {
      send: (packet: Uint8Array) => connection.link.send(packet),
      receive() {
        const packet = connection.link.receive();
        if (packet) heardAtMs = now();
        return packet;
      },
    },
    get silentMs() {
      return now() - heardAtMs;
    },
    listen() {
      connection.onMessage(hear);
      void connection.closed.then((reason) => hangUp(reason === "broken" ? "dropped" : "lost"));
    },
    send(message: Message, bytes?: Uint8Array) {
      if (isOpen) connection.send(encodeMessage(message, bytes));
    },
    update() {
      if (now() - pingedAtMs >= PING_EVERY_MS) ping();
    },
    close(reason?: Bye) {
      if (reason) channel.send({ type: "bye", reason });
      isOpen = false;
      connection.close();
    },
  };
  return channel;
}
