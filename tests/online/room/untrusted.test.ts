// What a page that has been changed can and cannot do to the others.
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { countersigned, propose, resultToSign } from "../../../src/online/match/result.ts";
import { TermsSchema } from "../../../src/online/match/ticket.ts";
import { applyAction } from "../../../src/online/room/actions.ts";
import { createArchives, SharedReplaySchema, shareReplay } from "../../../src/online/room/archive.ts";
import { lineToSign } from "../../../src/online/room/chat.ts";
import { FromKeeperSchema, ToKeeperSchema } from "../../../src/online/room/messages.ts";
import { isFighting, isHost, renewLink, request, say } from "../../../src/online/room/room.ts";
import { newRoom, offerAt, RoomStateSchema } from "../../../src/online/room/state.ts";
import { memberAddress, watchAddress } from "../../../src/online/signalling/addresses.ts";
import { decodeMessage, encodeMessage } from "../../../src/online/signalling/channel.ts";
import { VERSION } from "../../../src/online/version.ts";
import { BadInput } from "../../../src/parsing/bad-input.ts";
import { CODE, createRig, fight, gather, meet, shortTerms } from "../support/rig.ts";

const NONCE = "0".repeat(32);
const edited = (edit) => (bytes) => Buffer.from(edit(Buffer.from(bytes).toString("latin1")), "latin1");

/** A page that says only what it is told to, and keeps what it hears. */
function puppet(rig) {
  const page = { machine: rig.machine("Puppet"), isRunning: true, update() {}, play() {}, tab: {} };
  rig.pages.add(page);
  const heard = [];
  const talkOver = (connection) => {
    connection.onMessage((bytes) => heard.push(Buffer.from(bytes).toString()));
    return (message) => connection.send(encodeMessage(message));
  };
  return {
    relay: rig.network.for(page).relay,
    me: page.machine.me,
    heard,
    talkOver,
    signal: new AbortController().signal,
  };
}

describe("a watch link", () => {
  test("gives no seat and no say, and nothing that is sent over it holds the room's code or id", async () => {
    const { rig, host } = await meet();
    const { relay, me, heard, talkOver, signal } = puppet(rig);
    const calling = relay.dial(watchAddress(rig.cryptography, host.room.watchSecret).id, {
      signal,
      timeoutMs: 1000,
    });
    await rig.run(200);
    const connection = await calling;
    const tell = talkOver(connection);
    tell({ type: "hello", version: VERSION, key: me.key, nonce: NONCE });
    await rig.run(500);
    tell({ type: "request", request: { type: "join", profile: host.room.profile } });
    await rig.run(500);
    expect([connection.isOpen, host.room.state.members.length]).toEqual([false, 2]);
    expect(heard.join()).toContain('"Guest"');
    for (const secret of [CODE, host.room.watchSecret, memberAddress(rig.cryptography, CODE).id.slice(5)])
      expect(heard.join()).not.toContain(secret);
  });

  test.each(["members", "watchers"])(
    "or the id alone does not let anybody pose as the keeper to %s",
    async (whom) => {
      const { rig, host, guest } = await meet({ tickMs: 100 });
      const address =
        whom === "members"
          ? memberAddress(rig.cryptography, CODE)
          : watchAddress(rig.cryptography, host.room.watchSecret);
      const { state } = host.room;
      for (const page of [host, guest]) await rig.close(page);
      const { relay, me, heard, talkOver, signal } = puppet(rig);
      const signature = me.sign(["proof"]);
      const onConnection = (connection) => {
        const tell = talkOver(connection);
        const proof = { addressSignature: signature, ownSignature: signature };
        tell({
          type: "challenge",
          key: me.key,
          addressKey: address.identity.key,
          nonce: NONCE,
          stateVersion: 0,
          ...proof,
        });
        tell({ type: "state", state, at: state.at });
      };
      void relay.listen(address.id, { signal, onConnection, onLost() {} });
      const { room } = whom === "members" ? rig.join("Next") : rig.watcher("Next", host);
      await rig.run(3000);
      expect([room.isEntered, room.closed]).toEqual([false, undefined]);
      expect(new Set(heard.map((line) => JSON.parse(line).type))).toEqual(new Set(["hello"]));
    },
  );
});

test("the room's id without its code gives no seat, and a caller who never proves anything is hung up on", async () => {
  const { rig, host } = await meet({ tickMs: 100 });
  const { relay, me, talkOver, signal } = puppet(rig);
  const calling = [0, 1].map(() =>
    relay.dial(memberAddress(rig.cryptography, CODE).id, { signal, timeoutMs: 1000 }),
  );
  await rig.run(200);
  const connections = await Promise.all(calling);
  const [tell] = connections.map(talkOver);
  tell({ type: "hello", version: VERSION, key: me.key, nonce: NONCE });
  tell({ type: "proof", addressSignature: me.sign(["proof"]), ownSignature: me.sign(["proof"]) });
  await rig.run(7000);
  expect([connections.map(({ isOpen }) => isOpen), host.room.state.members.length]).toEqual([
    [false, false],
    2,
  ]);
});

test.each([
  [
    "watch link",
    "room's link",
    ({ watchSecret }, { cryptography }) => watchAddress(cryptography, watchSecret),
    "join",
  ],
  ["room's link", "watch link", ({ code }, { cryptography }) => memberAddress(cryptography, code), "watcher"],
])(
  "32 callers at the %s are all that it holds, and shut nobody out of the %s",
  async (_, __, addressOf, come) => {
    const rig = createRig({ tickMs: 100 });
    const host = rig.host();
    await rig.run(1000);
    const { relay, signal } = puppet(rig);
    const calling = Array.from({ length: 40 }, () =>
      relay.dial(addressOf(host.room, rig).id, { signal, timeoutMs: 1000 }),
    );
    await rig.run(1000);
    const connections = await Promise.all(calling);
    for (const connection of connections) connection.onMessage(() => {});
    const { room } = come === "join" ? rig.join("Next") : rig.watcher("Next", host);
    await rig.run(2000);
    const open = connections.filter(({ isOpen }) => isOpen);
    // The keeper's own page is one of those at the room's link.
    expect([open.length, room.isEntered]).toEqual([come === "join" ? 32 : 31, true]);
  },
);

test("a shared replay's code holds only what a link can, and a room's rules fit a message", () => {
  const { me } = createRig().machine("Kim");
  const takesCode = (code) => v.is(SharedReplaySchema, shareReplay(me, { match: NONCE, at: 0, code }));
  expect(["2.4.0.Ab-_", "2.4.0.Ab/c", '2.4.0.Ab"', "2.4.0.é", "A".repeat(65_001)].map(takesCode)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  // A line break takes two bytes as it is sent, so this is a rule file that would do anywhere else.
  const takesRules = (lineBreaks) =>
    v.is(TermsSchema, { rules: `{${"\n".repeat(lineBreaks)}}`, options: {} });
  expect([199_998, 199_999].map(takesRules)).toEqual([true, false]);
});

describe("a member", () => {
  test("may ask to watch 20 matches at once, and is hung up on for more", async () => {
    const { rig, host, guest } = await meet({ tickMs: 100 });
    const { channel } = guest.room;
    const ask = async (times) => {
      for (let left = times; left > 0; left--)
        channel.send({ type: "watch", wanted: { match: NONCE, from: host.key } });
      await rig.run(500);
      return channel.isOpen;
    };
    expect([await ask(20), await ask(1)]).toEqual([true, false]);
  });

  test("cannot take another's seat by naming their key", async () => {
    const { rig, host, guest } = await meet();
    const thief = rig.machine("Thief");
    const { room } = rig.open({ ...thief, me: { ...thief.me, key: guest.key } });
    await rig.run(3000);
    expect([room.isEntered, guest.room.closed, host.room.state.members.length]).toEqual([
      false,
      undefined,
      2,
    ]);
  });

  test("cannot speak as another, not even as the keeper", async () => {
    const { rig, pages } = await gather(3);
    const [keeper, b, c] = pages;
    const said = { nonce: NONCE, text: "I give up" };
    c.room.channel.send({
      type: "chat",
      line: { ...said, key: b.key, signature: c.machine.me.sign(lineToSign(c.room.state.id, said)) },
    });
    keeper.tamper = edited((text) => text.replace("Hello", "Goodbye"));
    for (const text of ["Hello", "Thanks"]) say(b.room, text);
    await rig.run(3000);
    expect(c.room.chat.map(({ text }) => text)).toEqual(["Thanks"]);
  });

  test("cannot report or end another's match", async () => {
    const { rig, pages } = await gather(3);
    const [a, b, c] = pages;
    await rig.start(a, b);
    const { header } = a.room.match;
    const result = { match: header, winner: 1, reason: "finished" };
    const forged = countersigned(propose(c.machine.me, 0, result), c.machine.me.sign(resultToSign(result)));
    const lies = [
      {
        type: "request",
        request: { type: "end-match", match: header.id, proposal: propose(c.machine.me, 0, result) },
      },
      {
        type: "request",
        request: { type: "count", set: header.set, match: header.id, players: header.players, winner: 1 },
      },
      { type: "archived", results: [forged], replays: [] },
    ];
    for (const lie of lies) {
      await rig.until(() => c.room.channel?.isOpen);
      c.room.channel.send(lie);
      await rig.run(1000);
    }
    const { tables, proposals } = b.room.state;
    expect([tables[0].score, tables[0].ticket !== null, proposals, a.room.archives.results.items]).toEqual([
      [0, 0],
      true,
      [],
      [],
    ]);
    expect([a, b].map(({ room }) => isFighting(room))).toEqual([true, true]);
  });

  test("cannot take the room from a keeper who is there, by its id or by a copy of their own", async () => {
    const { rig, pages } = await gather(3);
    await rig.close(pages[2]);
    const { storage } = pages[2].machine;
    const saved = storage.loadRoom(CODE);
    storage.saveRoom({
      ...saved,
      state: { ...saved.state, keeper: pages[2].key, version: 1e6, removed: [pages[1].key] },
    });
    const back = rig.reopen(pages[2]);
    await rig.run(10_000);
    expect([
      back.joining.keeper,
      back.room.state.removed,
      isHost(pages[0].room),
      pages[1].room.closed,
    ]).toEqual([undefined, [], true, undefined]);
  });

  test("who stays out of sight hears no chat and no new link, and is hung up on", async () => {
    const { rig, host } = await meet({ tickMs: 50 });
    const lurker = rig.join("Lurker");
    lurker.tamper = edited((text) => (text.includes('"join"') ? '{"type":"pong","id":0}\n' : text));
    await rig.run(1000);
    const { channel } = lurker.room;
    say(host.room, "Hello");
    renewLink(host.room);
    await rig.run(6000);
    expect([lurker.room.chat, lurker.room.code, lurker.room.watchSecret, channel.isOpen]).toEqual([
      [],
      CODE,
      undefined,
      false,
    ]);
  });

  test("cannot make a no-show of an opponent who is still playing them", async () => {
    const { rig, pages } = await gather(2, { tickMs: 250 });
    const [honest, cheat] = pages;
    request(honest.room, { type: "start-tournament", kind: "single", seeds: pages.map(({ key }) => key) });
    await rig.run(1000);
    await rig.start(honest, cheat);
    await rig.run(2000);
    request(cheat.room, { type: "end-match", match: cheat.room.match.header.id });
    request(cheat.room, {
      type: "ready",
      ready: {
        offer: offerAt(honest.room.state, { ...honest.room.state.tables[0], played: 1 }),
        nonce: NONCE,
      },
    });
    await rig.run(130_000);
    expect([honest.room.state.tables[0].ready[1]?.nonce, honest.room.state.tournament.decisions]).toEqual([
      NONCE,
      [],
    ]);
  });

  test("who floods the standings pushes out only their own results, and a match never has two", () => {
    const { results } = createArchives(undefined, "room", { results() {}, replays() {} });
    const signed = (players, at, winner = 0, signatures = ["own", "own"]) => ({
      result: { match: { players, at }, winner },
      signatures,
    });
    const real = [signed(["a", "b"], 1), signed(["b", "c"], 2)];
    results.add([signed(["a", "b"], 1, 1, [{ witness: "w" }, "own"]), ...real]);
    results.add(Array.from({ length: 2500 }, (_, at) => signed(["x", "y"], 1000 + at)));
    expect([results.items.length, results.items.slice(0, 2)]).toEqual([2000, real]);
  });

  test("in quick match gets only the phrases through", async () => {
    const rig = createRig();
    const [stranger, player] = [{ terms: shortTerms() }, { isQuick: true }].map((extra, index) =>
      rig.open(rig.machine(`S${index}`), { code: CODE, ...extra }),
    );
    await rig.run(1000);
    for (const text of ["visit example.org", "Good luck!"]) say(stranger.room, text);
    await rig.run(500);
    expect(player.room.chat.map(({ text }) => text)).toEqual(["Good luck!"]);
    expect(() => say(player.room, "hi")).toThrow("only the quick phrases");
  });
});

test("whatever anybody asks for, the room stays one that a newcomer accepts", () => {
  const keys = Array.from({ length: 20 }, (_, index) => `${index}`.padEnd(43, "k"));
  const key = fc.constantFrom(...keys);
  const just = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const profile = fc.constant({ name: "x".repeat(64), pick: { style: "ox" }, delay: 2, allowsDirect: true });
  const format = fc.constantFrom("challenges", "winnerStays", "tournament");
  const action = fc.oneof(
    { weight: 8, arbitrary: just("join", { profile }) },
    { weight: 6, arbitrary: just("challenge", { to: key }) },
    { weight: 6, arbitrary: just("ready") },
    ...["leave", "leave-table", "take-over", "tick", "end-tournament", "count"].map((type) => just(type)),
    ...["away", "remove", "drop"].map((type) => just(type, { key })),
    just("just-watch", { isJustWatching: fc.boolean() }),
    just("settings", { changes: fc.record({ format, firstTo: fc.nat(2), streakLimit: fc.nat(2) }) }),
    just("start-tournament", {
      kind: fc.constantFrom("single", "double", "roundRobin"),
      seeds: fc.array(key, { maxLength: 16 }),
    }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(action, key, fc.boolean(), fc.nat(60_000)), { minLength: 150, maxLength: 150 }),
      (steps) => {
        let state = { ...newRoom(NONCE, keys[0], 0, shortTerms()), version: Number.MAX_SAFE_INTEGER - 9 };
        for (const [asked, by, isByKeeper, laterMs] of steps) {
          const table = state.tables.find(({ players }) => players.includes(by));
          const ready = table ? { offer: offerAt(state, table), nonce: NONCE } : null;
          const details = {
            ready,
            set: table?.set,
            players: table?.players ?? [],
            match: `${laterMs}`.padEnd(32, "0"),
            winner: laterMs % 2,
          };
          state = applyAction(
            state,
            { ...details, ...asked },
            isByKeeper && asked.type !== "ready" ? state.keeper : by,
            state.at + laterMs,
          );
          v.parse(RoomStateSchema, state);
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test("any bytes are a message or BadInput", () => {
  const lines = fc.oneof(
    fc.uint8Array(),
    fc.jsonValue().map((value) => encodeMessage({ type: "request", request: value })),
  );
  fc.assert(
    fc.property(lines, fc.constantFrom(ToKeeperSchema, FromKeeperSchema), (bytes, schema) => {
      expect(() => decodeMessage(schema, bytes)).toThrow(BadInput);
    }),
    { seed: 1 },
  );
});

test.each(["host", "guest"])(
  "the %s's messages, with figures changed at random, never make the other's page throw",
  async (who) => {
    const { rig, ...pages } = await fight({ tickMs: 50 });
    let changed = 0;
    const garble = (token) =>
      rig.random() < 0.02 ? ["null", "-1", "1e99", '""', "[]", "7"][changed++ % 6] : token;
    pages[who].tamper = edited((text) =>
      text.replace(/(?<=[:[,])(\d+|null|true|false|"[^"]*")(?=[,\]}])/g, garble),
    );
    const other = who === "host" ? "guest" : "host";
    for (let round = 0; round < 12; round++) {
      pages[other] = await rig.reload(pages[other]);
      await rig.run(4000);
    }
    expect(changed).toBeGreaterThan(10);
  },
);
