import { describe, expect, test } from "vitest";
import { createLinkMeter, measurePacket, settlePing, stampPacket } from "../../netcode/link-meter.ts";
import { createStats } from "../../netcode/stats.ts";
import { createInputsPacket } from "../../netcode/wire/packets.ts";

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

function hear(sequences) {
  const [meter, stats] = [createLinkMeter(), createStats()];
  const isNewest = sequences.map((sequence) =>
    measurePacket(meter, stats, { ...createInputsPacket(), sequence: sequence & 0xffff }),
  );
  return { isNewest, lossPercent: stats.lossPercent };
}

test("a late or repeated packet is not the newest, also where the numbers wrap", () => {
  expect(hear([65_534, 65_537, 65_535, 65_537, 65_538]).isNewest).toEqual([true, true, false, false, true]);
});

describe("loss", () => {
  const without = (sequences, isLost) => hear(sequences.filter((_, index) => !isLost(index))).lossPercent;

  test.each([0, 1000, 65_500])("is the share that is missing, counted from packet %i on", (first) => {
    const hundred = range(first, first + 100);
    expect(without(hundred, () => false)).toBe(0);
    expect(without(hundred, (index) => index % 15 === 14 && index < 80)).toBeCloseTo(5);
    expect(without(hundred, (index) => index >= 30 && index < 70)).toBeCloseTo(40);
  });

  test("takes in a packet only once 16 later ones were sent", () => {
    expect([26, 27].map((count) => without(range(0, count), (index) => index === 10) > 0)).toEqual([
      false,
      true,
    ]);
  });

  test("is forgotten within ten seconds", () => {
    expect(without(range(0, 1500), (index) => index < 900 && index % 2 === 1)).toBeLessThan(2.5);
  });
});

describe("ping", () => {
  /** Each packet is answered after its round trip, of which the other side held it for `heldMs`. */
  function pingAfter(roundTripsMs, { heldMs = 0, idleUpdates = 0 } = {}) {
    const [meter, stats, packet] = [createLinkMeter(), createStats(), createInputsPacket()];
    settlePing(meter, stats);
    for (const roundTripMs of roundTripsMs) {
      stampPacket(meter, packet);
      meter.nowMs += roundTripMs;
      measurePacket(meter, stats, { ...packet, echo: packet.sequence & 0xff, heldMs });
      for (let update = 0; update <= idleUpdates; update++) settlePing(meter, stats);
    }
    return stats.pingMs;
  }
  const steady = (pingMs, count) => Array(count).fill(pingMs);

  test("is known from the first answer, less the time that it was held", () => {
    expect(pingAfter([300], { heldMs: 20 })).toBe(280);
  });

  test("counts each answer once", () => {
    expect(pingAfter([100, 60], { idleUpdates: 40 })).toBe(80);
  });

  test("is hardly moved by one late answer", () => {
    expect(pingAfter([...steady(80, 60), 5000])).toBeLessThan(90);
  });

  test("follows a change of the link within three seconds", () => {
    expect(pingAfter([...steady(80, 600), ...steady(200, 180)])).toBeCloseTo(200, -1);
  });

  test("says how long a packet was held, to the nearest millisecond", () => {
    const [meter, packet] = [createLinkMeter(), createInputsPacket()];
    measurePacket(meter, createStats(), packet);
    meter.nowMs = 9.6;
    stampPacket(meter, packet);
    expect(packet.heldMs).toBe(10);
  });
});
