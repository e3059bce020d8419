// How one instance bears open rooms, beside the `peer` package alone. Each server is a process on loopback.
import { once } from "node:events";
import { WebSocket } from "ws";
import { printTable, target } from "../measure.ts";
import { type ServerProcess, withServers } from "../server/processes.ts";

const ROOM_COUNTS = [200, 2000];
const PAIRS = 300;
const PATIENCE_MS = 20_000;
/** About the size of a browser's offer of a data channel. */
const PAYLOAD = { connectionId: "dc_bench", type: "data", sdp: { type: "offer", sdp: "a".repeat(500) } };

const BARE_PEER = `import { PeerServer } from "peer";
  PeerServer({ host: "127.0.0.1", port: 0 }, (server) => console.log("http://127.0.0.1:" + server.address().port));`;

interface Server extends ServerProcess {
  readonly rooms: WebSocket[];
}

async function expectSignal(socket: WebSocket, type: string): Promise<void> {
  const [data] = await once(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (JSON.parse(String(data)).type !== type) throw new Error(`Expected ${type}, and got ${data}.`);
}

let clients = 0;

/** Each client has an address of its own, as a proxy would report it, so the default limits hold. */
async function register({ port }: Server, id: string): Promise<WebSocket> {
  clients++;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/peerjs?key=peerjs&id=${id}&token=${clients}`, {
    headers: { "X-Forwarded-For": `10.0.${clients >> 8}.${clients & 255}` },
  });
  await expectSignal(socket, "OPEN");
  return socket;
}

async function signal(from: WebSocket, type: string, to: WebSocket, dst: string): Promise<void> {
  from.send(JSON.stringify({ type, dst, payload: PAYLOAD }));
  await expectSignal(to, type);
}

/** The server's whole part in a meeting: two registrations, an offer, an answer and a candidate each way. */
async function pairingMs(server: Server): Promise<number> {
  const [hostId, guestId] = [`pair-${clients}`, `pair-${clients}_guest`];
  const startMs = performance.now();
  const [host, guest] = [await register(server, hostId), await register(server, guestId)];
  await signal(guest, "OFFER", host, hostId);
  await signal(host, "ANSWER", guest, guestId);
  await signal(guest, "CANDIDATE", host, hostId);
  await signal(host, "CANDIDATE", guest, guestId);
  const elapsedMs = performance.now() - startMs;
  for (const socket of [host, guest]) socket.close();
  await Promise.all([once(host, "close"), once(guest, "close")]);
  return elapsedMs;
}

async function measure(servers: readonly Server[], roomCount: number): Promise<(string | number)[][]> {
  for (const server of servers) {
    while (server.rooms.length < roomCount) server.rooms.push(await register(server, `room-${clients}`));
  }
  // Taking turns gives both servers the same noise. The first half only warms them up.
  const times = servers.map((): number[] => []);
  for (let pair = 0; pair < 2 * PAIRS; pair++) {
    for (const [index, server] of servers.entries()) times[index].push(await pairingMs(server));
  }
  const rows = servers.map(async (server, index) => {
    const sorted = times[index].slice(PAIRS).sort((a, b) => a - b);
    const { rss, heapUsed } = await server.usage("memory");
    const figures = [sorted[PAIRS >> 1], sorted[Math.floor(PAIRS * 0.99)], heapUsed / 1e6, rss / 1e6];
    return [server.name, openRooms(server), ...figures.map((figure) => figure.toFixed(1))];
  });
  return Promise.all(rows);
}

const openRooms = ({ rooms }: Server): number => rooms.filter((room) => room.readyState === room.OPEN).length;

export function run(): Promise<void> {
  return withServers({ name: "bare peer", script: BARE_PEER }, async (processes) => {
    const servers = processes.map((each): Server => ({ ...each, rooms: [] }));
    const rows = [];
    for (const roomCount of ROOM_COUNTS) rows.push(...(await measure(servers, roomCount)));
    printTable([
      ["server", "open rooms", "new pair, median ms", "p99 ms", "heap MB", "resident MB"],
      ...rows,
    ]);
    target("one instance holds 2,000 rooms while new pairs connect", openRooms(servers[0]) >= 2000);
    for (const { rooms } of servers) for (const room of rooms) room.terminate();
  });
}
