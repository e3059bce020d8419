import { expect, test } from "vitest";
import { createSimulatedLinks, impairLink } from "../../netcode/index.ts";

/** Sends packets 0 to 1999, one each 10 ms, and gives each arrival with the time that it took. */
function traffic(makeLinks) {
  let nowMs = 5000;
  const [from, to] = makeLinks(() => nowMs);
  const arrivals = [];
  const packet = new Uint8Array(2);
  for (let elapsedMs = 0; elapsedMs < 21_000; elapsedMs++, nowMs++) {
    packet.set([elapsedMs / 10, elapsedMs / 2560]);
    if (elapsedMs % 10 === 0 && elapsedMs < 20_000) from.send(packet);
    from.receive();
    for (let bytes = to.receive(); bytes; bytes = to.receive()) {
      const number = bytes[0] + 256 * bytes[1];
      arrivals.push({ number, tripMs: elapsedMs - 10 * number });
    }
  }
  return arrivals;
}

const over = (conditions) => traffic((now) => createSimulatedLinks(now, conditions));
const overtakings = (arrivals) =>
  arrivals.filter(({ number }, index) => number < arrivals[index - 1]?.number).length;

test("a packet takes half the round trip, give or take the jitter", () => {
  const trips = over({ roundTripMs: 100, jitterMs: 20 }).map(({ tripMs }) => tripMs);
  expect([trips.length, Math.min(...trips), Math.max(...trips)]).toEqual([2000, 31, 70]);
});

test("packets are lost, repeated and reordered as often as asked", () => {
  expect(over({ lossPercent: 25 }).length / 2000).toBeCloseTo(0.75, 1);
  expect(over({ duplicatePercent: 25 }).length / 2000).toBeCloseTo(1.25, 1);
  expect(overtakings(over({ reorderPercent: 10 })) / 2000).toBeCloseTo(0.1, 1);
  expect(overtakings(over({ roundTripMs: 100 }))).toBe(0);
});

test("an outage loses exactly what is sent during it", () => {
  const numbers = over({ outages: [{ startMs: 1000, durationMs: 500 }] }).map(({ number }) => number);
  expect([numbers.length, numbers[99], numbers[100]]).toEqual([1950, 99, 150]);
});

test("a spike holds what is sent during it, and loses nothing", () => {
  const trips = over({ roundTripMs: 60, spikeMs: 200, spikeEveryMs: 1000 }).map(({ tripMs }) => tripMs);
  expect([trips.length, ...[79, 80, 99, 100, 180].map((number) => trips[number])]).toEqual([
    2000, 30, 230, 40, 30, 230,
  ]);
});

test("bursts lose the same share, a stretch at a time", () => {
  const numbers = over({ lossPercent: 25, burstMs: 50 }).map(({ number }) => number);
  expect(numbers.length / 2000).toBeCloseTo(0.75, 1);
  expect(numbers.filter((number, index) => number % 5 !== index % 5)).toEqual([]);
});

test("an ordered link loses nothing, and a resend holds up what follows", () => {
  const arrivals = over({ roundTripMs: 100, lossPercent: 5, duplicatePercent: 50, ordered: true });
  expect([arrivals.length, overtakings(arrivals)]).toEqual([2000, 0]);
  const first = arrivals.findIndex(({ tripMs }) => tripMs > 50);
  expect(arrivals[first].tripMs).toBe(50 + 100 + 50);
  expect(arrivals[first + 1].tripMs).toBeGreaterThanOrEqual(190);
  expect(over({ lossPercent: 100, ordered: true })).toEqual([]);
});

test("a seed repeats its network, and another does not", () => {
  const seeded = (seed) => over({ seed, roundTripMs: 50, jitterMs: 20, lossPercent: 10 });
  expect(seeded(0)).toEqual(seeded(0));
  expect(seeded(0)).not.toEqual(seeded(1));
});

test("a link that nobody reads does not grow without bound", () => {
  const [from, to] = createSimulatedLinks(() => 0);
  for (let count = 0; count < 5000; count++) from.send(new Uint8Array(1));
  let kept = 0;
  while (to.receive()) kept++;
  expect(kept).toBe(4096);
});

test.each(["out of", "into"])("packets %s an impaired end are delayed and lost", (direction) => {
  const arrivals = traffic((now) => {
    const [near, far] = createSimulatedLinks(now);
    const impaired = impairLink(near, now, { roundTripMs: 100, lossPercent: 25 });
    return direction === "out of" ? [impaired, far] : [far, impaired];
  });
  expect(new Set(arrivals.map(({ tripMs }) => tripMs))).toEqual(new Set([50]));
  expect(arrivals.length / 2000).toBeCloseTo(0.75, 1);
});

test.each([
  ["roundTripMs", Number.NaN],
  ["jitterMs", -1],
  ["lossPercent", 101],
])("a %s of %d is refused by name", (name, value) => {
  expect(() => createSimulatedLinks(() => 0, { [name]: value })).toThrow(`${name} must be from 0 to`);
});

test("a loss of 100% lets nothing through", () => {
  const [from, to] = createSimulatedLinks(() => 0, { lossPercent: 100 });
  from.send(new Uint8Array(1));
  expect(to.receive()).toBeUndefined();
});

test("a link that never runs dry cannot hang its impaired end", () => {
  const endless = { send() {}, receive: () => new Uint8Array([7]) };
  expect(impairLink(endless, () => 0, {}).receive()).toEqual(new Uint8Array([7]));
});

test("each direction loses packets of its own", () => {
  const ends = createSimulatedLinks(() => 0, { lossPercent: 50 });
  for (const end of ends) for (let number = 0; number < 40; number++) end.send(new Uint8Array([number]));
  const [first, second] = ends.map((end) => Array.from({ length: 10 }, () => end.receive()[0]));
  expect(first).not.toEqual(second);
});
