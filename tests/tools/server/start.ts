import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { trustProxies } from "../../../src/tools/server/addresses.ts";
import { iceSource } from "../../../src/tools/server/ice.ts";
import { LIMITS } from "../../../src/tools/server/limits.ts";
import { startServer } from "../../../src/tools/server/server.ts";

/** A server in this process, on loopback, that stops when the test ends. */
export async function start({ limits = {}, proxies = [], ...options } = {}) {
  const server = await startServer({
    webFolder: "public",
    host: "127.0.0.1",
    port: 0,
    ice: iceSource([]),
    isProxy: trustProxies(proxies),
    limits: { ...LIMITS, ...limits },
    ...options,
  });
  onTestFinished(server.stop);
  return { url: server.local, port: Number(new URL(server.local).port), stop: server.stop };
}

/** A WebSocket that keeps what it gets. `next()` gives the next message, or the close code. */
export function connect(url, path, options) {
  const socket = new WebSocket(new URL(path, url.replace("http", "ws")), options);
  const got = [];
  const note = (item) => {
    got.push(item);
    socket.emit("noted");
  };
  socket.on("message", (data) => note(JSON.parse(data))).on("close", note);
  socket.on("error", () => {});
  onTestFinished(() => socket.terminate());
  return {
    socket,
    got,
    async next() {
      if (got.length === 0) await new Promise((resolve) => socket.once("noted", resolve));
      return got.shift();
    },
    opened: () => once(socket, "open"),
    signal: (type, dst, payload) =>
      socket.send(JSON.stringify({ type, dst, payload: { connectionId: "c", ...payload } })),
  };
}

/** A PeerJS client, with the type of the server's first answer as `greeting`. */
export async function peer(url, id, { token = `token-of-${id}`, ...options } = {}) {
  const client = connect(url, `peerjs?key=peerjs&id=${id}&token=${token}&version=1.5.5`, options);
  const first = await client.next();
  return { ...client, greeting: first.type ?? first };
}
