import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { TRY_AGAIN_LATER } from "../../online/signalling/pairing.ts";
import { createRateLimit, type RateLimit } from "../../online/signalling/rate-limit.ts";
import type { Limits } from "./limits.ts";

/** WebSocket close codes. */
export const GOING_AWAY = 1001;
export const BROKE_A_RULE = 1008;

const CLOSING_MS = 1000;

export interface Upgrade {
  readonly request: IncomingMessage;
  readonly stream: Duplex;
  readonly head: Buffer;
}

export interface Sockets {
  /** Calls `serve` unless the server or this subscriber is over a limit. */
  admit(upgrade: Upgrade, subscriber: string, serve: (socket: WebSocket) => void): void;
  close(): void;
}

interface Usage {
  open: number;
  readonly openings: RateLimit;
}

/** Every WebSocket passes through here, to be counted, and dropped when it dies. */
export function createSockets(limits: Limits): Sockets {
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });
  const usages = new Map<string, Usage>();
  const unanswered = new WeakSet<WebSocket>();

  function usageOf(subscriber: string): Usage {
    const { socketsPerAddress, openingBurst, openingsPerMinute } = limits;
    const usage = usages.get(subscriber) ?? {
      open: 0,
      openings: createRateLimit(
        socketsPerAddress * openingBurst,
        (socketsPerAddress * openingsPerMinute) / 60,
      ),
    };
    usages.set(subscriber, usage);
    return usage;
  }

  function refusalOf(usage: Usage): string | undefined {
    if (server.clients.size > limits.sockets) return "The server is full.";
    if (usage.open >= limits.socketsPerAddress) return "This address has too many connections.";
    if (!usage.openings.spend(performance.now())) return "This address connects too often.";
    return undefined;
  }

  // A browser answers pings even in a tab whose timers it has stopped.
  const sweeper = setInterval(() => {
    for (const socket of server.clients) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
    for (const [subscriber, { open, openings }] of usages) {
      if (open === 0 && openings.isFull(performance.now())) usages.delete(subscriber);
    }
  }, limits.pingEveryMs).unref();

  /** Apart from `admit`, so that a socket's handlers do not keep its HTTP request in memory. */
  function watch(socket: WebSocket, usage: Usage): boolean {
    // `ws` has already begun to close a socket whose frame is bad or too large.
    socket.on("error", () => hangUp(socket, BROKE_A_RULE));
    const refusal = refusalOf(usage);
    if (refusal) {
      // In PeerJS's words, and after the handshake, because a page cannot read an HTTP refusal.
      socket.send(JSON.stringify({ type: "ERROR", payload: { msg: refusal } }));
      hangUp(socket, TRY_AGAIN_LATER);
      return false;
    }
    usage.open++;
    socket.on("close", () => usage.open--).on("pong", () => unanswered.delete(socket));
    limitRate(socket, limits);
    return true;
  }

  return {
    admit({ request, stream, head }, subscriber, serve) {
      server.handleUpgrade(request, stream, head, (socket) => {
        if (!watch(socket, usageOf(subscriber))) return;
        // Set by the proxy when this socket's own instance is down: see deploy/nginx.conf.
        const isVisitor = "x-maai-standby" in request.headers;
        if (isVisitor) setTimeout(hangUp, limits.standbyMs, socket, GOING_AWAY).unref();
        serve(socket);
      });
    },
    close() {
      clearInterval(sweeper);
      for (const socket of server.clients) hangUp(socket, GOING_AWAY);
    },
  };
}

function limitRate(socket: WebSocket, { messageBurst, messagesPerSecond }: Limits): void {
  const frames = createRateLimit(messageBurst, messagesPerSecond);
  const count = (): void => {
    if (!frames.spend(performance.now())) hangUp(socket, BROKE_A_RULE);
  };
  socket.on("message", count).on("ping", count).on("pong", count);
}

const hungUp = new WeakSet<WebSocket>();

/** Closes politely, but does not wait long for a client that never answers. */
export function hangUp(socket: WebSocket, code: number): void {
  if (socket.readyState === socket.CLOSED || hungUp.has(socket)) return;
  hungUp.add(socket);
  socket.close(code);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}
