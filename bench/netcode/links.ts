import { createSimulatedLinks, type Link, type LinkConditions, type Now } from "../../netcode/index.ts";
import type { Contender } from "./contender.ts";

export interface Scenario {
  readonly name: string;
  readonly description: string;
  readonly conditions: LinkConditions;
  /** Of player 0's clock and display. */
  readonly clockRate?: number;
  readonly headStartMs?: number;
}

const outage = (durationMs: number): LinkConditions => ({
  roundTripMs: 80,
  outages: [{ startMs: 20_000, durationMs }],
});

export const SCENARIOS: readonly Scenario[] = [
  { name: "a", description: "30 ms", conditions: { roundTripMs: 30 } },
  {
    name: "b",
    description: "80 ± 10 ms, 1% loss",
    conditions: { roundTripMs: 80, jitterMs: 10, lossPercent: 1 },
  },
  {
    name: "c",
    description: "150 ± 20 ms, 5% loss",
    conditions: { roundTripMs: 150, jitterMs: 20, lossPercent: 5 },
  },
  {
    name: "d",
    description: "80 ms, one clock 1% fast, 200 ms early",
    conditions: { roundTripMs: 80 },
    clockRate: 1.01,
    headStartMs: 200,
  },
  { name: "e", description: "80 ms, 2 s outage", conditions: outage(2000) },
  { name: "f", description: "80 ms, 10 s outage", conditions: outage(10_000) },
];

/** Telegraph is spared loss in its handshake, where one lost packet costs it two seconds. */
const CLEAN_START_MS = 1500;

/** The same network for all, under whatever each library needs laid over it. */
export function linksFor({ needs }: Contender, now: Now, conditions: LinkConditions): Link[] {
  const links = createSimulatedLinks(
    now,
    needs === "reliability" ? { ...conditions, ordered: true } : conditions,
  );
  if (needs !== "order" || conditions.ordered) return links;
  const clean = createSimulatedLinks(now, { roundTripMs: conditions.roundTripMs });
  return links.map((link, side) =>
    droppingOvertaken({
      send: (packet) => (now() < CLEAN_START_MS ? clean[side] : link).send(packet),
      receive: () => clean[side].receive() ?? link.receive(),
    }),
  );
}

function droppingOvertaken(link: Link): Link {
  let sent = 0;
  let newest = -1;
  return {
    send(packet) {
      const numbered = Buffer.allocUnsafe(4 + packet.length);
      numbered.writeUInt32LE(sent++);
      numbered.set(packet, 4);
      link.send(numbered);
    },
    receive() {
      for (let numbered = link.receive(); numbered; numbered = link.receive()) {
        const number = new DataView(numbered.buffer, numbered.byteOffset).getUint32(0, true);
        if (number <= newest) continue;
        newest = number;
        return numbered.subarray(4);
      }
      return undefined;
    },
  };
}
