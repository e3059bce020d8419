import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Addresses, addressesOf, subscriberOf } from "./addresses.ts";
import { type BackendOptions, createBackend } from "./backend.ts";
import { SECURITY_HEADERS, serveWebFiles } from "./web-files.ts";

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
/** A browser opens up to this many connections for files, and holds about as many sockets. */
const STREAMS_FOR_FILES = 6;
/** Every room comes back within a moment of a restart. */
const ACCEPT_BACKLOG = 4096;

/** Serves the built page and all that it needs for online play, on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { requestMs, idleMs } = options.limits;
  const sendFile = serveWebFiles(options.webFolder, options.isProxy);
  const server = createServer({
    headersTimeout: requestMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: requestMs / 10,
  });
  server.timeout = idleMs;
  const backend = createBackend(server, options);
  server.listen({ port: options.port, host: options.host, backlog: ACCEPT_BACKLOG });
  await once(server, "listening");

  function answer(request: IncomingMessage, response: ServerResponse): void {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (request.method !== "GET" && request.method !== "HEAD") {
      refuse(
        response.setHeader("Allow", "GET, HEAD").setHeader("Connection", "close"),
        405,
        "Only GET works.",
      );
    } else if (!backend.answer(request, response)) {
      sendFile(request, response, () => refuse(response, 404, "There is nothing here. The game is at /."));
    }
  }

  limitStreams(server, options);
  // Running out of file descriptors fails one accept, and must not end the process.
  server.on("error", (error) => console.error(`A connection was lost: ${error.message}`));
  server.on("request", answer);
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

function refuse(response: ServerResponse, status: number, text: string): void {
  // A file can vanish in a rebuild while it is being sent.
  if (response.headersSent) return void response.destroy();
  response.removeHeader("Content-Length");
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
  response.end(`${text}\n`);
}

/** Keeps one address from using up the descriptors with connections that never finish a request. */
function limitStreams(server: Server, { isProxy, limits }: BackendOptions): void {
  const counts = new Map<string, number>();
  server.on("connection", (stream) => {
    const address = stream.remoteAddress;
    if (!address || isProxy(address)) return;
    const subscriber = subscriberOf(address);
    const add = (change: number): number => {
      const count = (counts.get(subscriber) ?? 0) + change;
      if (count === 0) counts.delete(subscriber);
      else counts.set(subscriber, count);
      return count;
    };
    stream.on("close", () => add(-1));
    if (add(1) > 2 * limits.socketsPerAddress + STREAMS_FOR_FILES) stream.destroy();
  });
}
