import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { changeTerms } from "../../src/online/host.ts";
import { blankSeat, setupOf } from "../../src/online/lobby.ts";
import { decodeMessage, encodeMessage } from "../../src/online/messages.ts";
import { explainToHost } from "../../src/online/partings.ts";
import { changeSeat, isPlaying, setReady } from "../../src/online/room.ts";
import { digestOf } from "../../src/online/version.ts";
import { BadInput } from "../../src/parsing/bad-input.ts";
import { boutOf, createRig, fight, meet, puppet } from "./rig.ts";

const utf8 = (text) => new TextEncoder().encode(text);
const seat = blankSeat("Guest");
/** Sends as this page, behind its room's back. */
const forge = (page, message, bytes) => page.ends.at(-1).send(encodeMessage(message, bytes));

describe("the host drops a guest", () => {
  const offences = {
    "text that is not JSON": utf8("{\n"),
    "an empty message": new Uint8Array(),
    "a line past the limit": encodeMessage({ type: "ping", id: 1, more: "x".repeat(20_000) }),
    "JSON nested thousands deep": utf8(`{"type":"seat","seat":${"[".repeat(7000)}${"]".repeat(7000)}}\n`),
    "an unknown type": encodeMessage({ type: "constructor" }),
    "a delay of 9": encodeMessage({ type: "seat", seat: { ...seat, delay: 9 } }),
    "a name of 65 letters": encodeMessage({ type: "seat", seat: { ...seat, name: "x".repeat(65) } }),
    "a fighter with figures": encodeMessage({
      type: "seat",
      seat: { ...seat, pick: { style: "ox", health: 900 } },
    }),
    "the host's own messages": encodeMessage({ type: "rules" }, utf8('"duel"')),
    "a second hello": encodeMessage({ type: "hello", version: "", key: "k".repeat(32) }),
  };

  test.each(Object.keys(offences))("who sends %s, and takes the win", async (offence) => {
    const { rig, host, guest } = await fight();
    guest.ends[0].send(offences[offence]);
    await rig.run(200);
    expect(host.room.play.ending).toEqual({ reason: "dropped", winner: 0 });
    expect(explainToHost(host.room.news)).toMatch(/was dropped/);
    expect(guest.room.closed).toBe("broken");
  });

  test.each([
    ["declines", (matchId) => [{ type: "decline", matchId }]],
    ["replaces", (matchId) => [{ type: "rejoin", matchId }]],
    ["talks over", (matchId) => [{ type: "bout", matchId }]],
    ["keeps asking for", (matchId) => Array(2).fill({ type: "resume", matchId, holds: "nothing" })],
  ])("who %s a match under way", async (_, messagesOf) => {
    const { rig, host, guest } = await fight();
    rig.pages.delete(guest);
    puppet(guest.ends[0]);
    for (const message of messagesOf(host.room.play.matchId)) forge(guest, message);
    await rig.run(200);
    expect(host.room.play.ending).toEqual({ reason: "dropped", winner: 0 });
  });

  test.each([
    ["many small", 1000, 0],
    ["a few huge", 2, 4 << 20],
  ])("who floods it with %s messages", async (_, count, size) => {
    const { rig, host, guest } = await meet();
    for (let id = 0; id < count; id++) forge(guest, { type: "ping", id }, new Uint8Array(size));
    await rig.run(200);
    expect(host.room.news).toBe("dropped");
  });

  test("whose packets are only noise", async () => {
    const { rig, host, guest } = await fight();
    const { link } = guest.ends[0];
    const { send } = link;
    link.send = (packet) => send(packet.map(() => 0xff).slice(0, 2));
    await rig.until(() => host.room.play.ending, 5000);
    expect(host.room.play.ending).toEqual({ reason: "dropped", winner: 0 });
  });
});

test("a spectator or a stranger who speaks for the guest is dropped, and the match goes on", async () => {
  const { rig, host } = await fight();
  const [watcher, stranger] = [puppet(rig.call()), puppet(rig.call())];
  watcher.hello();
  for (const { say } of [watcher, stranger]) say({ type: "seat", seat: { ...seat, name: "Player 3" } });
  await rig.run(300);
  expect([watcher, stranger].map(({ last }) => last("bye").reason)).toEqual(["broken", "broken"]);
  expect([host.room.lobby.seats[1].name, isPlaying(host.room)]).toEqual(["Guest", true]);
});

test("a watch link gives no seat, even a free one", async () => {
  const rig = createRig();
  const host = rig.host();
  const watcher = rig.spectator();
  const grabbers = [watcher.memory.watchCode, ""].map((code) => {
    const grabber = puppet(rig.call());
    grabber.hello(code);
    return grabber;
  });
  await rig.run(500);
  expect(grabbers.map(({ last }) => last("bye").reason)).toEqual(["broken", "broken"]);
  expect([watcher.room.isEntered, host.room.lobby.seats[1]]).toEqual([true, null]);
  expect(JSON.stringify([watcher.memory, watcher.room.lobby])).not.toContain(host.memory.code);
});

describe.each([0, 1])("player %i", (side) => {
  test.each(["broken", "claimed", "called-off", "full"])(
    "dodges no loss by hanging up with %s",
    async (bye) => {
      const { rig, host, guest } = await fight();
      const pages = [host, guest];
      pages[side].room.channel.close(bye);
      await rig.run(200);
      expect(pages[1 - side].room.play.ending).toEqual({ reason: "left", winner: 1 - side });
    },
  );
});

test("a caller who never says hello is hung up on", async () => {
  const rig = createRig();
  rig.host();
  const { end } = puppet(rig.call());
  await rig.until(() => !end.isOpen, 16_000);
  expect(await end.closed).toBe("left");
});

describe("a guest", () => {
  test.each([
    ["rules out of range", () => [{ type: "rules" }, utf8('{"extends":"duel","health":1e9}')]],
    ["rules nested without end", () => [{ type: "rules" }, utf8("[".repeat(100_000))]],
    ["rules past the size limit", () => [{ type: "rules" }, utf8(`${" ".repeat(300_000)}"duel"`)]],
    [
      "a stage that is not there",
      (lobby) => [{ type: "lobby", lobby: { ...lobby, options: { stage: "moon" } } }],
    ],
  ])("drops a host who sends %s", async (_, messageOf) => {
    const { rig, host, guest } = await meet();
    forge(host, ...messageOf(host.room.lobby));
    await rig.run(200);
    expect([guest.room.closed, guest.room.rulebook.file]).toEqual(["dropped", "quick"]);
  });

  test.each([
    ["without being ready", false, "baseline"],
    ["with a fighter that they did not pick", true, "ox"],
  ])("is never put into a match %s", async (_, isWilling, style) => {
    const { rig, host, guest } = await meet();
    setReady(guest.room, isWilling);
    const { lobby, rulebook } = host.room;
    const entrants = ["baseline", style].map((style) => ({ name: "Player", pick: { style } }));
    const digest = digestOf(setupOf({ seed: 1, entrants }, lobby, rulebook));
    forge(host, { type: "lobby", lobby: { ...lobby, ticket: { matchId: 1, seed: 1, entrants, digest } } });
    await rig.run(200);
    expect([guest.room.play, guest.room.closed]).toEqual([undefined, undefined]);
  });

  test("who reloads refuses a past that differs from the one played", async () => {
    const { rig, guest } = await fight();
    const memory = rig.kill(guest);
    const back = rig.open({ ...memory, mark: { ...memory.mark, checksum: memory.mark.checksum ^ 1 } });
    await rig.run(1000);
    expect([back.room.closed, boutOf(back)]).toEqual(["dropped", undefined]);
  });
});

describe("fuzzing", () => {
  test("any bytes are a message or BadInput", () => {
    const line = fc.jsonValue().map((value) => utf8(`${JSON.stringify(value)}\n`));
    const isHandled = (bytes) => {
      try {
        return typeof decodeMessage(bytes).type === "string";
      } catch (error) {
        return error instanceof BadInput;
      }
    };
    fc.assert(fc.property(fc.oneof(fc.uint8Array(), line), isHandled), { seed: 1, numRuns: 1000 });
  });

  /** Swaps the value that `steps` leads to. */
  function mutated(value, [step, ...steps], replacement) {
    const keys = typeof value === "object" && value ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return replacement;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(value), { [key]: mutated(value[key], steps, replacement) });
  }

  test("a real message with a field changed never throws, and never changes a confirmed frame", async () => {
    const replacement = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.nat(9),
      fc.constantFrom("ox", "__proto__", null),
    );
    const blow = fc.tuple(
      fc.nat(),
      fc.array(fc.nat(9), { minLength: 1, maxLength: 6 }),
      replacement,
      fc.uint8Array(),
    );
    const property = fc.asyncProperty(
      fc.nat(2),
      fc.array(blow, { minLength: 1, maxLength: 4 }),
      async (target, blows) => {
        const { rig, host, guest } = await meet({ conditions: { roundTripMs: 30 } });
        const watcher = rig.spectator();
        await rig.start(host, guest);
        await rig.run(700);
        const [victim, end] = [
          [host, guest.ends[0]],
          [guest, host.ends[0]],
          [watcher, host.ends[1]],
        ][target];
        const { confirmed } = boutOf(victim);
        const before = [confirmed.length, confirmed.checksum(confirmed.length)];
        const {
          lobby,
          play: { matchId },
        } = host.room;
        const plain = ["decline", "rejoin", "bout", "rules", "welcome"].map((type) => ({ type, matchId }));
        const real = [...plain, { type: "resume", matchId, holds: "handover" }, { type: "seat", seat }];
        const messages = target === 0 ? real : [...real, ...Array(7).fill({ type: "lobby", lobby })];
        for (const [index, steps, value, bytes] of blows) {
          end.send(encodeMessage(mutated(messages[index % messages.length], steps, value), bytes));
          await rig.run(100);
        }
        expect(confirmed.checksum(before[0])).toBe(before[1]);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test("whatever honest players do and whenever, they end up in one lobby and one match", async () => {
    const styles = ["baseline", "ox"];
    const deeds = [
      (page) => setReady(page.room, true),
      (page) => setReady(page.room, true),
      (page) => setReady(page.room, true),
      (page) => setReady(page.room, false),
      (page, dice) => isPlaying(page.room) || changeSeat(page.room, { pick: { style: styles[dice % 2] } }),
      (page, dice) =>
        changeTerms(page.room, { rulebook: builtInRulebook(dice % 2 ? "quick" : "duel"), options: {} }),
      (page) => page.ends.at(-1)?.close(),
      (page, _, rig) => rig.open(rig.kill(page)),
    ];
    const step = fc.tuple(fc.nat(deeds.length - 1), fc.constantFrom("host", "guest"), fc.nat(9));
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 25 }), async (steps) => {
      const met = await meet();
      for (const [deed, who, ticks] of steps) {
        const result = deeds[deed](met[who], ticks, met.rig);
        if (result?.room) met[who] = result;
        for (let left = ticks; left > 0; left--) await met.rig.tick();
      }
      await met.rig.run(3000);
      const { host, guest } = met;
      expect([guest.room.closed, host.room.waitedMs, guest.room.waitedMs]).toEqual([undefined, 0, 0]);
      expect(guest.room.lobby).toEqual(host.room.lobby);
      expect(isPlaying(guest.room)).toBe(isPlaying(host.room));
      if (isPlaying(host.room)) expect(guest.room.play.setup).toEqual(host.room.play.setup);
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  });
});
