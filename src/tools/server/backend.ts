import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { ConfigFile } from "../../online/signalling/config-file.ts";
import { isLoopback } from "../../online/signalling/hostnames.ts";
import { addressesOf } from "./addresses.ts";
import { clientAddress, type IsProxy, subscriberOf } from "./client-address.ts";
import type { IceSource } from "./ice.ts";
import type { Limits } from "./limits.ts";
import { createQuickMatch } from "./quick-match.ts";
import { createSignalling } from "./signalling.ts";
import { createSockets, type Upgrade } from "./sockets.ts";

export interface BackendOptions {
  readonly ice: IceSource;
  readonly isProxy: IsProxy;
  readonly limits: Limits;
}

/** All that a page needs besides files. `answer` and `upgrade` give false for a path that is not theirs. */
export interface Backend {
  answer(request: IncomingMessage, response: ServerResponse): boolean;
  upgrade(upgrade: Upgrade): boolean;
  close(): void;
}

export function createBackend(server: Pick<Server, "address">, options: BackendOptions): Backend {
  const { ice, isProxy, limits } = options;
  const sockets = createSockets(limits);
  const socketRoutes = new Map([
    ["/peerjs", createSignalling(limits)],
    ["/quick-match", createQuickMatch()],
  ]);

  function configFor(request: IncomingMessage): ConfigFile {
    // Only this machine's own browser lacks an address to share. Nobody else is told of our network.
    const isOwnBrowser = isLoopback(clientAddress(request, isProxy)) && !request.headers["x-forwarded-for"];
    const lanUrl = isOwnBrowser ? addressesOf(server.address() as AddressInfo).lan[0] : undefined;
    return { version: 1, signalling: "./", quickMatch: true, iceServers: ice(Date.now()), lanUrl };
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
      const serve = url && socketRoutes.get(url.pathname);
      if (!serve) return false;
      sockets.admit(upgrade, subscriberOf(clientAddress(upgrade.request, isProxy)), (socket) =>
        serve(socket, url),
      );
      return true;
    },
    close: sockets.close,
  };
}

export function urlOf({ url = "" }: IncomingMessage): URL | undefined {
  const whole = `http://server${url}`;
  return url.startsWith("/") && URL.canParse(whole) ? new URL(whole) : undefined;
}
