// Every WebSocket passes through here, to be counted, limited, and dropped when it dies.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { roomIdOf } from "../../../netcode/transports/peerjs-signalling.ts";
import { createRateLimit, type RateLimit } from "../../online/signalling/rate-limit.ts";
import { Close } from "../../online/signalling/server-protocol.ts";
import type { Limits } from "./limits.ts";

const CLOSING_MS = 1000;
const MAX_UNANSWERED_PAGE_PINGS = 3;
/** A close without a goodbye, as `ws` reports it. */
const NO_CLOSE_FRAME = 1006;

export interface Upgrade {
  readonly request: IncomingMessage;
  readonly stream: Duplex;
  readonly head: Buffer;
}

/** What serves one path. `address` is one object for all sockets of one address, to hang limits on. */
export interface SocketRoute {
  readonly messagesPerSecond: number;
  serve(socket: WebSocket, query: URLSearchParams, address: object): void;
}

export interface Sockets {
  /** Hands the socket to its route, unless the server or this subscriber is over a limit. */
  admit(upgrade: Upgrade, subscriber: string, route: SocketRoute, query: URLSearchParams): void;
  close(): void;
}

interface Usage {
  open: number;
  readonly openings: RateLimit;
  readonly newIds: RateLimit;
  /** The one used longest ago comes first. */
  readonly recentIds: Set<string>;
}

export function createSockets(limits: Limits): Sockets {
  const { socketsPerAddress } = limits;
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const usages = new Map<string, Usage>();

  function usageOf(subscriber: string): Usage {
    const scaled = (burst: number, perMinute: number): RateLimit =>
      createRateLimit(socketsPerAddress * burst, (socketsPerAddress * perMinute) / 60);
    const usage = usages.get(subscriber) ?? {
      open: 0,
      openings: scaled(limits.openingBurst, limits.openingsPerMinute),
      newIds: scaled(limits.newIdBurst, limits.newIdsPerMinute),
      recentIds: new Set(),
    };
    usages.set(subscriber, usage);
    return usage;
  }

  function refusalOf({ open, openings, newIds, recentIds }: Usage, id: string): string | undefined {
    if (server.clients.size > limits.sockets) return "The server is full.";
    if (open >= socketsPerAddress) return "This address has too many connections.";
    if (!openings.spend(performance.now())) return "This address connects too often.";
    if (!recentIds.delete(id) && !newIds.spend(performance.now()))
      return "This address tries too many rooms.";
    if (recentIds.add(id).size > socketsPerAddress)
      recentIds.delete(recentIds.values().next().value as string);
    return undefined;
  }

  const sweeper = setInterval(() => {
    for (const [subscriber, { open, openings, newIds }] of usages) {
      const isRested = openings.isFull(performance.now()) && newIds.isFull(performance.now());
      if (open === 0 && isRested) usages.delete(subscriber);
    }
  }, limits.pingEveryMs).unref();

  /** Apart from `admit`, so that a socket's handlers do not keep its HTTP request in memory. */
  function accept(socket: WebSocket, usage: Usage, route: SocketRoute, query: URLSearchParams): void {
    // `ws` has already begun to close a socket whose frame is bad or too large.
    socket.on("error", () => hangUp(socket, Close.brokeARule));
    // Copied, because a slice would keep a whole URL in memory.
    const id = Buffer.from(roomIdOf(query.get("id") ?? "")).toString("latin1", 0, 128);
    const refusal = refusalOf(usage, id);
    if (refusal) {
      // In PeerJS's words, and after the handshake, because a page cannot read an HTTP refusal.
      socket.send(JSON.stringify({ type: "ERROR", payload: { msg: refusal } }));
      hangUp(socket, Close.tryAgainLater);
      return;
    }
    usage.open++;
    socket.on("close", () => usage.open--);
    keepPinging(socket, {
      everyMs: limits.pingEveryMs,
      patience: 1,
      answer: "pong",
      ping: () => socket.ping(),
    });
    limitRate(
      socket,
      createRateLimit(route.messagesPerSecond * limits.burstSeconds, route.messagesPerSecond),
    );
    route.serve(socket, query, usage);
  }

  return {
    admit({ request, stream, head }, subscriber, route, query) {
      server.handleUpgrade(request, stream, head, (socket) => {
        // Set by the proxy when this socket's own instance is down: see deploy/nginx.conf.
        if ("x-maai-standby" in request.headers)
          setTimeout(hangUp, limits.standbyMs, socket, Close.goingAway).unref();
        accept(socket, usageOf(subscriber), route, query);
      });
    },
    close() {
      clearInterval(sweeper);
      server.close();
      for (const socket of server.clients) hangUp(socket, Close.goingAway);
    },
  };
}

function limitRate(socket: WebSocket, frames: RateLimit): void {
  const count = (): void => {
    if (!frames.spend(performance.now())) hangUp(socket, Close.brokeARule);
  };
  socket.on("message", count).on("ping", count).on("pong", count);
}

interface Pinging {
  readonly everyMs: number;
  /** How many pings may go unanswered. */
  readonly patience: number;
  readonly answer: "pong" | "message";
  readonly ping: () => void;
}

/** Each socket has a timer of its own, so that ten thousand pings never leave in one instant. */
function keepPinging(socket: WebSocket, { everyMs, patience, answer, ping }: Pinging): void {
  let unanswered = 0;
  const timer = setInterval(() => (unanswered++ < patience ? ping() : socket.terminate()), everyMs).unref();
  socket.on("close", () => clearInterval(timer));
  socket.on(answer, () => {
    unanswered = 0;
  });
}

/** Drops a page that is frozen, whose browser still answers ordinary pings. A hidden page answers both. */
export function pingPage(socket: WebSocket, ping: string | Uint8Array, { pagePingEveryMs }: Limits): void {
  keepPinging(socket, {
    everyMs: pagePingEveryMs,
    patience: MAX_UNANSWERED_PAGE_PINGS,
    answer: "message",
    ping: () => socket.send(ping),
  });
}

export const isOpen = (socket: WebSocket): boolean => socket.readyState === socket.OPEN;

/** Whether the client went of its own accord. */
export function reasonOfClose(socket: WebSocket, code: number): "left" | "lost" {
  return code === NO_CLOSE_FRAME || hungUp.has(socket) ? "lost" : "left";
}

/** Drops a client that does not read, in place of keeping ever more for it. */
export function sendOrDrop(socket: WebSocket, data: string | Uint8Array, { unsentBytes }: Limits): void {
  if (socket.bufferedAmount > unsentBytes) socket.terminate();
  else socket.send(data);
}

const hungUp = new WeakSet<WebSocket>();

/** Closes politely, but does not wait long for a client that never answers. */
export function hangUp(socket: WebSocket, code: number): void {
  if (socket.readyState === socket.CLOSED || hungUp.has(socket)) return;
  hungUp.add(socket);
  socket.close(code);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}
