// 200 matches through one instance's relay, beside a bare `ws` forwarder. Both sides of each send 60 packets a second.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { decodeFrame, encodeFrame, Frame } from "../../src/online/signalling/server-protocol.ts";
import { printTable, target } from "../measure.ts";
import { type ServerProcess, withServers } from "../server/processes.ts";

const MATCHES = 200;
const PACKETS_PER_MS = (2 * MATCHES * 60) / 1000;
const PACKET_BYTES = 32;
const ROUND_MS = 1000;
const WARM_ROUNDS = 2;
const ROUNDS = 7;
const MAX_HEAP_GROWTH_MB = 1;

const BARE_FORWARDER = `import { WebSocketServer } from "ws";
  const waiting = new Map();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => console.log("127.0.0.1:" + server.address().port));
  server.on("connection", (socket, { url }) => {
    const id = new URL(url, "ws://server").searchParams.get("id");
    const other = waiting.get(id);
    if (!other) return waiting.set(id, socket);
    socket.on("message", (data) => other.send(data));
    other.on("message", (data) => socket.send(data));
  });`;

interface Load {
  readonly server: ServerProcess;
  readonly players: { readonly socket: WebSocket; readonly packet: Buffer }[];
  readonly delaysMs: number[];
}

async function openMatches(server: ServerProcess): Promise<Load> {
  const load: Load = { server, players: [], delaysMs: [] };
  async function join(query: string, line: number): Promise<void> {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/relay?${query}`);
    socket.on("error", () => {});
    socket.on("message", (data: Buffer) => {
      if (data[0] === Frame.packet)
        load.delaysMs.push(performance.now() - data.readDoubleLE(data.length - 8));
      else if (data[0] === Frame.ping) socket.send(data);
      else if (data[0] === Frame.call) socket.send(encodeFrame(Frame.answer, decodeFrame(data)?.lines));
    });
    await once(socket, "open");
    load.players.push({
      socket,
      packet: Buffer.from(encodeFrame(Frame.packet, [line], new Uint8Array(PACKET_BYTES))),
    });
  }
  for (let match = 0; match < MATCHES; match++) {
    await join(`id=match-${match}&token=token`, 1);
    await join(`id=match-${match}`, 0);
  }
  return load;
}

async function playRound({
  server,
  players,
  delaysMs,
}: Load): Promise<{ p99Ms: number; cpuUs: number; lost: number }> {
  const total = ROUND_MS * PACKETS_PER_MS;
  const before = await server.usage("cpu");
  const startMs = performance.now();
  for (let sent = 0; sent < total; await sleep(1)) {
    // One tick's worth at most, so that a stall of this process is not taken for the server's.
    const due = Math.min(total, sent + players.length, (performance.now() - startMs) * PACKETS_PER_MS);
    for (; sent < due; sent++) {
      const { socket, packet } = players[sent % players.length];
      packet.writeDoubleLE(performance.now(), packet.length - 8);
      socket.send(packet);
    }
  }
  for (let waits = 0; delaysMs.length < total && waits < 100; waits++) await sleep(10);
  const after = await server.usage("cpu");
  const sorted = delaysMs.splice(0).sort((a, b) => a - b);
  const cpuUs = (after.user + after.system - before.user - before.system) / total;
  return { p99Ms: sorted[Math.floor(sorted.length * 0.99)], cpuUs, lost: total - sorted.length };
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function run(): Promise<void> {
  return withServers({ name: "bare ws", script: BARE_FORWARDER }, async (servers) => {
    const loads = await Promise.all(servers.map(openMatches));
    const heapsMb = (): Promise<number[]> =>
      Promise.all(servers.map(async ({ usage }) => (await usage("memory")).heapUsed / 1e6));
    for (let round = 0; round < WARM_ROUNDS; round++) for (const load of loads) await playRound(load);
    const firstHeaps = await heapsMb();
    // Taking turns gives both servers the same noise.
    const rounds = loads.map((): Awaited<ReturnType<typeof playRound>>[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, load] of loads.entries()) rounds[index].push(await playRound(load));
    }
    const lastHeaps = await heapsMb();
    const [ours, bare] = rounds.map((each) => ({
      p99Ms: median(each.map(({ p99Ms }) => p99Ms)),
      cpuUs: median(each.map(({ cpuUs }) => cpuUs)),
      lost: each.reduce((sum, { lost }) => sum + lost, 0),
    }));
    printTable([
      ["server", "delay p99 ms", "CPU µs a packet", "heap MB, first", "last", "packets lost"],
      ...[ours, bare].map(({ p99Ms, cpuUs, lost }, index) => [
        servers[index].name,
        ...[p99Ms, cpuUs, firstHeaps[index], lastHeaps[index]].map((figure) => figure.toFixed(1)),
        lost,
      ]),
    ]);
    target("no packet is lost", ours.lost === 0);
    target(
      "the delay at the 99th percentile is at most twice the bare forwarder's",
      ours.p99Ms <= 2 * bare.p99Ms,
    );
    target("CPU is at most twice the bare forwarder's", ours.cpuUs <= 2 * bare.cpuUs);
    target("memory is flat", lastHeaps[0] - firstHeaps[0] <= MAX_HEAP_GROWTH_MB);
  });
}
