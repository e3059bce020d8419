import { describe, expect, test } from "vitest";
import { builtInRulebook, rulebookFrom } from "../../src/content/rulebook.ts";
import { changeTerms } from "../../src/online/host.ts";
import { explainClosing, explainToHost } from "../../src/online/partings.ts";
import { changeSeat, hasFallenThrough, isReady, opponentOf, setReady } from "../../src/online/room.ts";
import { digestOf } from "../../src/online/version.ts";
import { placeIn } from "../../src/parsing/place.ts";
import { boutOf, createRig, fight, lastChecksumOf, meet } from "./rig.ts";

const readies = ({ room }) => [isReady(room, 0), isReady(room, 1)];
const setOptions = ({ room }, options) => changeTerms(room, { rulebook: room.rulebook, options });

describe("meeting", () => {
  test("both see both names and delays, the ping and the route", async () => {
    const { rig, host, guest } = await meet();
    changeSeat(host.room, { name: "[b]Høst\n", delay: 0 });
    changeSeat(guest.room, { name: "ゲスト", delay: 8 });
    await rig.run(200);
    for (const { room } of [host, guest]) {
      expect(room.lobby.seats).toMatchObject([
        { name: "[b]Høst\n", delay: 0 },
        { name: "ゲスト", delay: 8 },
      ]);
      expect(room.channel.pingMs).toBeCloseTo(100);
      expect(room.channel.route).toBe("direct");
    }
  });

  test("a dead code fails at once, with the next thing to try", async () => {
    const rig = createRig();
    const { room } = rig.guest();
    await rig.until(() => room.closed, 100);
    expect(explainClosing(room.closed).message).toMatch(/Check the code/);
  });

  test("a third player is told that the room is full", async () => {
    const { rig, host, guest } = await meet();
    const third = rig.guest({ seat: { name: "Player 3" } });
    await rig.run(500);
    expect(explainClosing(third.room.closed).message).toMatch(/Both seats are taken. Watch/);
    expect(opponentOf(host.room).name).toBe("Guest");
    expect(guest.room.closed).toBeUndefined();
  });

  test("on different versions, both are offered the update", async () => {
    const { host, guest } = await meet({ guest: { world: { version: "2.1.1.other" } } });
    expect(explainClosing(guest.room.closed).message).toMatch(/Update and rejoin/);
    expect(explainToHost(host.room.news)).toMatch(/Update and rejoin/);
    expect(opponentOf(host.room)).toBeNull();
  });

  test("content that resolves differently on the two sides is a different version", async () => {
    const quick = builtInRulebook("quick");
    const rulebook = { ...quick, rules: { ...quick.rules, health: 99 } };
    const { rig, host, guest } = await meet({ host: { terms: { rulebook } } });
    setReady(host.room, true);
    setReady(guest.room, true);
    await rig.run(500);
    expect([guest.room.closed, guest.room.play, host.room.news]).toEqual(["version", undefined, "version"]);
    expect(host.room.lobby.score).toEqual([0, 0]);
  });

  test("a digest ignores the order of fields, and nothing else", () => {
    expect(digestOf({ a: 1, b: { c: 2, d: 3 } })).toBe(digestOf({ b: { d: 3, c: 2 }, a: 1 }));
    expect(digestOf([1, 2])).not.toBe(digestOf([2, 1]));
  });

  test("a guest who leaves frees the seat, and a host who leaves closes the room", async () => {
    const { rig, host, guest } = await meet();
    guest.leave();
    await rig.run(200);
    expect(explainToHost(host.room.news)).toMatch(/left. The link still works/);
    const next = rig.guest();
    await rig.until(() => next.room.isEntered);
    host.leave();
    const late = rig.guest();
    await rig.run(300);
    expect([next.room.closed, late.room.closed]).toEqual(["left", "left"]);
  });

  test("a guest who vanishes keeps the seat for 15 s, and a host who does is called for 30 s", async () => {
    const { rig, host, guest } = await meet();
    rig.kill(guest);
    expect(await rig.until(() => !opponentOf(host.room))).toBeCloseTo(15_000, -3);
    const next = rig.guest();
    await rig.run(500);
    rig.kill(host);
    expect(await rig.until(() => next.room.closed === "lost")).toBeCloseTo(30_000, -3);
  });

  test("a quick match falls through if the stranger leaves or never comes, but not after a match", async () => {
    const alone = createRig().host();
    expect([19_000, 20_000].map((openForMs) => hasFallenThrough(alone.room, openForMs))).toEqual([
      false,
      true,
    ]);
    for (const [{ rig, host, guest }, expected] of [
      [await meet(), true],
      [await fight(), false],
    ]) {
      expect(hasFallenThrough(host.room, 60_000)).toBe(false);
      guest.leave();
      await rig.run(200);
      expect(hasFallenThrough(host.room, 0)).toBe(expected);
    }
  });
});

describe("setting up", () => {
  test("the match has each player's fighter and the host's options, on both sides", async () => {
    const { rig, host, guest } = await meet();
    const { look } = builtInRulebook().fighters.get("ox");
    changeSeat(guest.room, { pick: { style: "heron", special: "haymaker", name: "Own", look } });
    setOptions(host, { stage: "bridge", breaths: 2, roundSeconds: 0, allowDraws: true });
    await rig.run(200);
    await rig.start(host, guest);
    expect(guest.room.play.setup).toEqual(host.room.play.setup);
    expect(host.room.play.setup).toMatchObject({
      stage: { name: builtInRulebook().stages.get("bridge").name },
      rules: { breaths: 2, roundSeconds: 0, allowDraws: true },
      players: [{ name: "Host" }, { name: "Guest", fighter: { name: "Own", special: "haymaker", look } }],
    });
  });

  test("a guest cannot change the options, and a host cannot in mid-match", async () => {
    const { rig, host, guest } = await meet();
    setOptions(guest, { breaths: 5 });
    await rig.start(host, guest);
    setOptions(host, { breaths: 5 });
    await rig.run(200);
    expect([host.room.lobby.options, guest.room.lobby.options]).toEqual([{}, {}]);
  });

  test("a rule file travels to the guest, and a fighter goes away with its file", async () => {
    const { rig, host, guest } = await meet();
    const { fighters } = builtInRulebook();
    const file = {
      extends: "quick",
      health: 50,
      fighters: { crane: { ...fighters.get("heron"), name: "Crane" } },
    };
    changeTerms(host.room, { rulebook: rulebookFrom(file, placeIn("house.json")), options: {} });
    await rig.run(200);
    changeSeat(guest.room, { pick: { style: "crane" } });
    await rig.run(200);
    await rig.start(host, guest);
    expect(guest.room.play.setup).toMatchObject({
      rules: { health: 50 },
      players: [{}, { fighter: { name: "Crane" } }],
    });
    await rig.finish(host, guest);
    changeTerms(host.room, { rulebook: builtInRulebook(), options: {} });
    await rig.run(300);
    expect(host.room.lobby.seats[1].pick.style).toBe("baseline");
  });

  const changes = {
    option: ({ host }) => setOptions(host, { stage: "dojo" }),
    "rule set": ({ host }) => changeTerms(host.room, { rulebook: builtInRulebook("judged"), options: {} }),
    "host's fighter": ({ host }) => changeSeat(host.room, { pick: { style: "ox" } }),
    "guest's fighter": ({ guest }) => changeSeat(guest.room, { pick: { style: "ox" } }),
  };

  test.each(Object.keys(changes))("a change of %s clears either ready", async (change) => {
    for (const who of ["host", "guest"]) {
      const met = await meet();
      setReady(met[who].room, true);
      await met.rig.run(200);
      expect(readies(met.host)).toEqual([who === "host", who === "guest"]);
      changes[change](met);
      await met.rig.run(300);
      expect([...readies(met.host), ...readies(met.guest)]).toEqual([false, false, false, false]);
    }
  });

  test("a change of name or delay clears nothing", async () => {
    const { rig, host, guest } = await meet();
    setReady(host.room, true);
    changeSeat(host.room, { delay: 5 });
    changeSeat(guest.room, { name: "Player 2" });
    await rig.run(300);
    expect(readies(guest)).toEqual([true, false]);
  });

  test("a ready that crosses a change on the wire starts nothing", async () => {
    const { rig, host, guest } = await meet();
    setReady(guest.room, true);
    setOptions(host, { breaths: 5 });
    setReady(host.room, true);
    await rig.run(500);
    expect([host.room.play, ...readies(host), ...readies(guest)]).toEqual([
      undefined,
      true,
      false,
      true,
      false,
    ]);
  });

  test("a ready that follows the guest's own change at once is kept", async () => {
    const { rig, host, guest } = await meet();
    setReady(host.room, true);
    changeSeat(guest.room, { pick: { style: "ox" } });
    setReady(guest.room, true);
    await rig.run(500);
    expect(readies(host)).toEqual([false, true]);
  });

  test("a ready taken back while the match is being started cancels it", async () => {
    const { rig, host, guest } = await meet();
    setReady(host.room, true);
    setReady(guest.room, true);
    await rig.until(() => host.room.play);
    setReady(guest.room, false);
    await rig.run(500);
    expect([host.room.play, guest.room.play, ...readies(guest)]).toEqual([
      undefined,
      undefined,
      false,
      false,
    ]);
    await rig.start(host, guest);
    await rig.finish(host, guest);
    expect(guest.room.lobby.score).toEqual([1, 0]);
  });
});

describe("a set", () => {
  test.each(["host", "guest"])("the %s's rematch alone starts nothing", async (who) => {
    const met = await fight();
    const { rig, host, guest } = met;
    await rig.finish(host, guest);
    const plays = [host.room.play, guest.room.play];
    setReady(met[who].room, true);
    await rig.run(3000);
    expect(host.room.play).toBe(plays[0]);
    expect(guest.room.play).toBe(plays[1]);
    expect(readies(guest)).toEqual([who === "host", who === "guest"]);
  });

  test("nothing of one match reaches the next, on a link that delivers late, and the score is kept", async () => {
    const conditions = { lossPercent: 10, duplicatePercent: 10, reorderPercent: 30 };
    const { rig, host, guest } = await meet({ conditions });
    const seeds = new Set();
    for (const wins of [1, 2, 3]) {
      await rig.start(host, guest);
      expect(boutOf(guest).match.flow.frame).toBeLessThan(3);
      await rig.finish(host, guest);
      expect(lastChecksumOf(guest)).toEqual(lastChecksumOf(host));
      for (const { room } of [host, guest]) expect(room.lobby.score).toEqual([wins, 0]);
      seeds.add(guest.room.play.setup.seed);
    }
    expect(seeds.size).toBe(3);
  });

  test("the score outlasts a reload of either player, and starts again for a new guest", async () => {
    let { rig, host, guest } = await fight();
    await rig.finish(host, guest);
    host = await rig.reload(host);
    guest = await rig.reload(guest);
    await rig.run(1000);
    expect(guest.room.lobby.score).toEqual([1, 0]);
    guest.leave();
    await rig.run(200);
    rig.guest();
    await rig.run(500);
    expect(host.room.lobby.score).toEqual([0, 0]);
  });
});
