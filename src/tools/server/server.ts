import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Addresses, addressesOf } from "./addresses.ts";
import { type Backend, type BackendOptions, createBackend, urlOf } from "./backend.ts";
import { subscriberOf } from "./client-address.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";
import { loadWebFiles, sendWebFile, type WebFile } from "./web-files.ts";

export interface ServerOptions extends BackendOptions {
  readonly webFolder: string;
  readonly port: number;
  /** Every interface, unless given. */
  readonly host?: string;
}

export interface RunningServer extends Addresses {
  /** Lets answers under way finish, for up to two seconds. */
  stop(): Promise<void>;
}

const STOPPING_MS = 2000;
/** A browser opens up to six connections for files, beside its socket. */
const STREAMS_PER_SOCKET = 8;
/** Every room comes back within a moment of a restart. */
const ACCEPT_BACKLOG = 4096;

/** Serves the built page, its config, signalling and quick match on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { requestMs, idleMs } = options.limits;
  const files = loadWebFiles(options.webFolder);
  const server = createServer({
    headersTimeout: requestMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: requestMs / 10,
  });
  server.timeout = idleMs;
  server.listen({ port: options.port, host: options.host, backlog: ACCEPT_BACKLOG });
  await once(server, "listening");

  const backend = createBackend(server, options);
  limitStreams(server, options);
  // Running out of file descriptors fails one accept, and must not end the process.
  server.on("error", (error) => console.error(`A connection was lost: ${error.message}`));
  server.on("request", (request, response) => answer(backend, files, request, response));
  server.on(
    "upgrade",
    (request, stream, head) => backend.upgrade({ request, stream, head }) || stream.destroy(),
  );

  return {
    ...addressesOf(server.address() as AddressInfo),
    async stop() {
      backend.close();
      const timer = setTimeout(() => server.closeAllConnections(), STOPPING_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
    },
  };
}

function answer(
  backend: Backend,
  files: ReadonlyMap<string, WebFile>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
  const plainText = { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" };
  if (request.method !== "GET" && request.method !== "HEAD") {
    response
      .writeHead(405, { ...plainText, Allow: "GET, HEAD", Connection: "close" })
      .end("Only GET works.\n");
  } else if (!backend.answer(request, response)) {
    const path = urlOf(request)?.pathname ?? "";
    const file = files.get(path === "/" ? "/index.html" : path);
    if (file) sendWebFile(file, request, response).catch(() => response.destroy());
    else response.writeHead(404, plainText).end("There is nothing here. The game is at /.\n");
  }
}

/** Keeps one address from using up the descriptors with connections that never finish a request. */
function limitStreams(server: Server, { isProxy, limits }: BackendOptions): void {
  const counts = new Map<string, number>();
  server.on("connection", (stream) => {
    const address = stream.remoteAddress ?? "";
    if (isProxy(address)) return;
    const subscriber = subscriberOf(address);
    const add = (change: number): number => {
      const count = (counts.get(subscriber) ?? 0) + change;
      if (count === 0) counts.delete(subscriber);
      else counts.set(subscriber, count);
      return count;
    };
    stream.on("close", () => add(-1));
    if (add(1) > limits.socketsPerAddress * STREAMS_PER_SOCKET) stream.destroy();
  });
}
