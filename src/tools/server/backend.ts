// All that a page needs from its server besides files. `maai serve` and the development server both use it.
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Server } from "node:net";
import type { WebSocket } from "ws";
import { createWitness } from "../../online/match/witness.ts";
import { type ConfigFile, ICE_URL, type IceServer } from "../../online/signalling/config-file.ts";
import { defaultIceServers, isLoopback } from "../../online/signalling/hosting.ts";
import { ED25519 } from "../../online/signalling/keys.ts";
import { Close } from "../../online/signalling/server-protocol.ts";
import type { Pipe } from "../../online/world.ts";
import { addressesOf, clientAddress, type IsProxy, siteOf, subscriberOf } from "./addresses.ts";
import type { IceSource } from "./ice.ts";
import type { Limits } from "./limits.ts";
import { createQuickMatch } from "./quick-match.ts";
import { createRelay } from "./relay.ts";
import { createSignalling } from "./signalling.ts";
import {
  createSockets,
  hangUp,
  isOpen,
  reasonOfClose,
  type SocketRoute,
  sendOrDrop,
  type Upgrade,
} from "./sockets.ts";
import { type Stun, startStun } from "./stun.ts";

export interface BackendOptions {
  readonly ice: IceSource;
  readonly isProxy: IsProxy;
  readonly limits: Limits;
  /** Takes the place of the real witness. It gets each connection, and must set its handler at once. */
  readonly witness?: (pipe: Pipe) => void;
}

/** `answer` and `upgrade` give false for a path that is not theirs. */
export interface Backend {
  answer(request: IncomingMessage, response: ServerResponse): boolean;
  upgrade(upgrade: Upgrade): boolean;
  close(): void;
}

/** Call it before the server listens. */
export function createBackend(server: Server, options: BackendOptions): Backend {
  const { ice, isProxy, limits, witness = newWitness() } = options;
  const { messagesPerSecond } = limits;
  const sockets = createSockets(limits);
  const socketRoutes = new Map<string, SocketRoute>([
    ["/peerjs", createSignalling(limits)],
    ["/relay", createRelay(limits)],
    ["/quick-match", createQuickMatch(limits)],
    ["/witness", { messagesPerSecond, serve: (socket) => witness(pipeOver(socket, limits)) }],
  ]);
  const ownAddress = (): AddressInfo => server.address() as AddressInfo;
  let stun: Stun | undefined;
  server.once("listening", () => {
    stun = startStun(ownAddress(), limits);
  });

  function configFor(request: IncomingMessage): ConfigFile {
    const hostname = siteOf(request, isProxy)?.hostname ?? "";
    const isForwarded = request.headers["x-forwarded-for"] !== undefined;
    // Only this machine's own browser lacks an address to share. Nobody else is told of our network.
    const isOwnBrowser = !isForwarded && isLoopback(hostname) && isLoopback(clientAddress(request, isProxy));
    const lanUrl = isOwnBrowser ? addressesOf(ownAddress()).lan[0] : undefined;
    // A proxy that hides the site's name, or that alone can reach us, leaves the page to choose for itself.
    const isHidden = isForwarded && (isLoopback(hostname) || isLoopback(ownAddress().address));
    const iceServers =
      ice(Date.now()) ?? (isHidden ? undefined : stunServersAt(lanUrl ? new URL(lanUrl).hostname : hostname));
    return { version: 1, signalling: "./", quickMatch: true, iceServers, lanUrl };
  }

  /** Ours may be behind a port that passes no UDP, so a public site names public ones too. Browsers ask all at once. */
  function stunServersAt(hostname: string): IceServer[] | undefined {
    const url = `stun:${hostname}:${ownAddress().port}`;
    return stun?.isAnswering && ICE_URL.test(url)
      ? [{ urls: [url] }, ...defaultIceServers(hostname)]
      : undefined;
  }

  return {
    answer(request, response) {
      const path = urlOf(request)?.pathname;
      if (path !== "/healthz" && path !== "/config.json") return false;
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify(path === "/healthz" ? { ok: true } : configFor(request)));
      return true;
    },
    upgrade(upgrade) {
      const url = urlOf(upgrade.request);
      const route = url && socketRoutes.get(url.pathname);
      if (!route) return false;
      sockets.admit(upgrade, subscriberOf(clientAddress(upgrade.request, isProxy)), route, url.searchParams);
      return true;
    },
    close() {
      sockets.close();
      stun?.close();
    },
  };
}

/** Its key need not outlast the process, since players name the witness anew each time that they reach it. */
function newWitness(): (pipe: Pipe) => void {
  return createWitness(() => performance.now(), ED25519, ED25519.identityFrom(randomUUID()));
}

function pipeOver(socket: WebSocket, limits: Limits): Pipe {
  let deliver: ((message: Uint8Array) => void) | undefined;
  let isClosedHere = false;
  socket.on("message", (data: Buffer, isBinary) => {
    if (!isBinary) hangUp(socket, Close.brokeARule);
    try {
      if (isOpen(socket)) deliver?.(data);
    } catch (error) {
      // One visitor's message must not end the process, and every match with it.
      console.error("The witness failed on a message:", error);
      hangUp(socket, Close.brokeARule);
    }
  });
  return {
    send: (message) => sendOrDrop(socket, message, limits),
    onMessage(handler) {
      deliver = handler;
    },
    closed: new Promise((resolve) =>
      socket.on("close", (code) => resolve(isClosedHere ? "closed" : reasonOfClose(socket, code))),
    ),
    close() {
      isClosedHere = true;
      hangUp(socket, Close.done);
    },
  };
}

function urlOf({ url = "" }: IncomingMessage): URL | undefined {
  const whole = `http://server${url}`;
  return url.startsWith("/") && URL.canParse(whole) ? new URL(whole) : undefined;
}
