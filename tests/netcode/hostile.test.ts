import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSession, createSpectator, createSpectatorFeed, FRAME_MS } from "../../netcode/index.ts";
import { DESYNC, REJOIN } from "../../netcode/wire/envelope.ts";
import { encodeHistory } from "../../netcode/wire/history.ts";
import { raw, sealed, underAttack } from "./support/forgery.ts";
import { assertMatchesOffline, createPair, inputsOf } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

describe("a peer is dropped, and told so, when it", () => {
  test.each([
    ["acknowledges inputs that were never sent", { ack: 100 }],
    ["leaves a gap in its inputs", { firstFrame: 80, count: 1 }],
    ["runs further ahead than any window", { count: 255 }],
    ["names a frame before the first", { firstFrame: -1 }],
    ["claims a frame that it cannot have confirmed", { claimFrame: 41 }],
    ["claims a frame before the first", { claimFrame: -1 }],
  ])("%s", (_, fields) => {
    const { pair, forge } = underAttack();
    forge(fields);
    expect(pair.run(2).sessions.map(({ disconnectReason }) => disconnectReason)).toEqual([
      "impossible-frame",
      "opponent-left",
    ]);
  });

  test("rewrites an input, which stays as it was", () => {
    const { pair, victim, forge } = underAttack();
    forge({ count: 20 }, 1);
    expect(pair.run(2).sessions[0]).toMatchObject({
      status: "disconnected",
      disconnectReason: "rewritten-input",
    });
    expect(new Set(inputsOf(victim, 1))).toEqual(new Set([0]));
  });
});

test("a peer that sends only nonsense is dropped in two seconds", () => {
  const { pair, victim } = underAttack();
  pair.isAwake[1] = false;
  pair.run(125, () => pair.links[1].send(new Uint8Array(pair.ticks * 20).fill(0xee)));
  expect(victim.disconnectReason).toBe("unreadable");
});

test("two who both think that they are player 0 do not play", () => {
  const pair = createPair({ both: { player: 0 } }).run(130);
  for (const session of pair.sessions)
    expect(session).toMatchObject({ frame: 0, disconnectReason: "unreadable" });
});

test("a peer that keeps talking but never plays on is timed out", () => {
  const { pair, victim } = underAttack();
  pair.sessions[1].finish(80);
  pair.run(1830);
  expect(victim.disconnectReason).toBe("timeout");
});

test("a link that never runs dry cannot hang an update", () => {
  const link = { send() {}, receive: () => new Uint8Array(20) };
  const session = createSession({ game: createToyGame(), link, player: 0 });
  session.update(0, 0);
  expect(session.stats.packetsReceived).toBe(2048);
});

describe("fuzzing", () => {
  const damage = fc.record({ at: fc.nat(), flip: fc.integer({ min: 1, max: 255 }), cut: fc.nat(3) });
  const damaged = (bytes, { at, flip, cut }) =>
    bytes
      .map((byte, index) => (index === at % bytes.length ? byte ^ flip : byte))
      .subarray(0, bytes.length - cut);

  test("noise, damaged copies and our own reflected packets leave a match untouched", () => {
    const noise = fc.sample(fc.uint8Array({ maxLength: 60 }), { seed: 4, numRuns: 3000 });
    const damages = fc.sample(damage, { seed: 5, numRuns: 3000 });
    const quiet = createPair({ link: { roundTripMs: 80 } }).run(3000);
    const noisy = createPair({ link: { roundTripMs: 80 } });
    const [near, far] = noisy.links;
    noisy.sessions[0].replaceLink({
      ...near,
      send: (packet) => [near, far].map((link) => link.send(packet)),
    });
    noisy.sessions[1].replaceLink({
      ...far,
      send: (packet) =>
        [damaged(packet, damages[noisy.ticks - 1]), noise[noisy.ticks - 1], packet].map(far.send),
    });
    expect(noisy.run(3000).games[0].cells).toEqual(quiet.games[0].cells);
    assertMatchesOffline(noisy.sessions);
  });

  test("no well-sealed packet throws, or changes a confirmed input", () => {
    const near = fc.integer({ min: -5, max: 260 });
    const byte = fc.nat(255);
    const fields = fc.record(
      {
        sequence: fc.nat(0xffff),
        echo: byte,
        heldMs: byte,
        lead: fc.nat(0xffff),
        inputDelay: byte,
        ack: near,
        claimFrame: near,
        digest: fc.nat(0xffff),
        firstFrame: near,
        count: byte,
      },
      { requiredKeys: [] },
    );
    const body = fc.record({
      kind: fc.oneof(fc.nat(2), fc.nat(15)),
      bytes: fc.uint8Array({ maxLength: 40 }),
    });
    fc.assert(
      fc.property(
        fc.array(fc.oneof(body, fc.record({ fields, input: fc.nat(1) })), { maxLength: 6 }),
        (attacks) => {
          const { pair, victim, forge } = underAttack();
          const past = [inputsOf(victim, 0), inputsOf(victim, 1)];
          for (const attack of attacks) {
            if (attack.fields) forge(attack.fields, attack.input);
            else pair.links[1].send(sealed(attack.kind, raw(attack.bytes)));
            pair.run(2);
          }
          expect([0, 1].map((player) => inputsOf(victim, player, past[0].length))).toEqual(past);
          expect(Object.values(victim.stats).every(Number.isFinite)).toBe(true);
          assertMatchesOffline([victim]);
        },
      ),
      { seed: 6, numRuns: 400 },
    );
  });

  test("a desync packet about frames that we do not have stops us, and names nothing", () => {
    const { pair, victim } = underAttack();
    pair.isAwake[1] = false;
    pair.links[1].send(sealed(DESYNC, raw([255, 255, 255, 255, 1, 0, 0, 0, 0])));
    pair.run(2);
    expect(victim).toMatchObject({ status: "desynced", desync: undefined });
  });

  test("no rejoin or batch throws or hangs, however it is damaged and sealed again", () => {
    const [session] = createPair().run(100).sessions;
    const [batch, rejoin] = [createSpectatorFeed(session).next(), session.admitRejoin()];
    const outcomes = new Set();
    fc.assert(
      fc.property(damage, (how) => {
        const resealed = (bytes) => sealed(bytes[0] & 15, raw(damaged(bytes.subarray(3, -4), how)), 0);
        const link = { send() {}, receive() {} };
        const returner = createSession({ game: createToyGame(), link, player: 1, rejoin: resealed(rejoin) });
        const spectator = createSpectator({ game: createToyGame() });
        spectator.receive(resealed(batch));
        for (let tick = 0; tick < 12; tick++) {
          returner.update(tick * 15 * FRAME_MS, 0);
          spectator.update(tick * 15 * FRAME_MS);
        }
        outcomes.add(`returner ${returner.status}`).add(`spectator ${spectator.status}`);
        expect(Math.max(returner.frame, spectator.frame)).toBeLessThan(110);
      }),
      { seed: 7, numRuns: 500 },
    );
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        "returner disconnected",
        "returner desynced",
        "spectator broken",
        "spectator desynced",
      ]),
    );
  });

  test.each([
    ["too few inputs for its frame", 5],
    ["more unconfirmed inputs than a peer could have", 1000],
  ])("a rejoin with %s is refused", (_, length) => {
    const inputs = [new Uint32Array(length), new Uint32Array(10)];
    const rejoin = encodeHistory(REJOIN, 0, { numbers: [0, 1, 10, 0, 0], inputs });
    expect(createPair({ both: { rejoin } }).sessions[0].disconnectReason).toBe("bad-rejoin");
  });
});
