import { describe, expect, test } from "vitest";
import { readLinkCode } from "../../../replays/link/link.ts";
import { replayCodeOf } from "../../../src/online/room/archive.ts";
import { bracketOf } from "../../../src/online/room/bracket.ts";
import { isFighting, isHost, ownTable, renewLink, request, say } from "../../../src/online/room/room.ts";
import { standingsFrom } from "../../../src/online/room/standings.ts";
import { memberOf, statusOf } from "../../../src/online/room/state.ts";
import { attack, CODE, gather, pressReady, verdictAt } from "../support/rig.ts";
import { simulateEvening } from "../support/simulator.ts";

const nameOf = (state, key) => memberOf(state, key).name;
const tablesAt = ({ room: { state } }) =>
  state.tables.map(({ players }) => players.map((key) => nameOf(state, key)).join(""));
const standingsAt = ({ room }) =>
  standingsFrom(room.archives.results.items).map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);

async function ask(rig, { room }, action) {
  request(room, action);
  await rig.run(400);
}
const set = (rig, host, changes) => ask(rig, host, { type: "settings", changes });
const startTournament = (rig, pages, kind) =>
  ask(rig, pages[0], { type: "start-tournament", kind, seeds: pages.map(({ key }) => key) });

/** Plays each set that is called, which the earlier page wins, until there is a champion. */
async function playOut(rig, pages) {
  const champion = () => bracketOf(pages[0].room.state.tournament).champion;
  while (!champion()) {
    await rig.until(() => pages[0].room.state.tables.length > 0);
    await rig.beat(...pages.filter(({ key }) => pages[0].room.state.tables[0].players.includes(key)));
  }
  return champion().name;
}

test("sixteen members come by one link, each with a name of their own, a ping and a status", async () => {
  const { rig, pages } = await gather(15, { tickMs: 100 });
  const [last, late] = [rig.join("a"), await rig.run(1000).then(() => rig.join("Q"))];
  await rig.run(7000);
  const { state, pingsMs } = last.room;
  expect([state.members.length, state.members.at(-1).name, late.room.closed, pingsMs.size]).toEqual([
    16,
    "a 2",
    "full",
    16,
  ]);
  expect(state.members.slice(1, 3).map((member) => statusOf(state, member))).toEqual(["called", "free"]);

  rig.crash(pages[9]);
  await rig.run(61_000);
  const next = rig.join("R");
  await rig.run(1000);
  expect([next.room.closed, memberOf(next.room.state, pages[9].key)]).toEqual([undefined, undefined]);
});

test("challenges need both, several matches run at once, and a set ends at first to N", async () => {
  const { rig, pages } = await gather(5);
  const [a, b, c, d, e] = pages;
  await set(rig, a, { firstTo: 2 });
  for (const page of [c, e]) await ask(rig, page, { type: "challenge", to: d.key });
  expect(tablesAt(a)).toEqual(["AB"]);
  await ask(rig, d, { type: "decline", from: e.key });
  await ask(rig, d, { type: "challenge", to: c.key });
  expect([tablesAt(e), e.room.state.challenges]).toEqual([["AB", "CD"], []]);

  await rig.start(a, b, c, d);
  a.play = d.play = attack;
  await rig.until(() =>
    pages.every(({ room }) => room.archives.results.items.length === 2 && !isFighting(room)),
  );
  await rig.beat(d, c);
  expect([tablesAt(e), standingsAt(e)]).toEqual([["AB"], ["D 2-0", "A 1-0", "B 0-1", "C 0-2"]]);
});

test("a host who just watches leaves the other two to play", async () => {
  const { rig, pages } = await gather(3);
  await ask(rig, pages[0], { type: "just-watch", isJustWatching: true });
  expect(tablesAt(pages[2])).toEqual(["BC"]);
});

describe("winner stays", () => {
  test("sends the loser to the back, and the winner too at the limit of a streak", async () => {
    const { rig, pages } = await gather(4);
    const [a, b, c, d] = pages;
    await set(rig, a, { format: "winnerStays", streakLimit: 2 });
    const seen = [tablesAt(a)];
    for (const [winner, loser] of [
      [b, a],
      [b, c],
      [a, d],
    ]) {
      await rig.beat(winner, loser);
      seen.push(tablesAt(d));
    }
    expect(seen.flat()).toEqual(["AB", "BC", "DA", "AC"]);
  });

  test("passes over somebody who is away, or not ready within two minutes", async () => {
    const { rig, pages } = await gather(4, { tickMs: 250 });
    await set(rig, pages[0], { format: "winnerStays" });
    rig.crash(pages[1]);
    await rig.run(23_000);
    expect(tablesAt(pages[0])).toEqual(["AC"]);
    pressReady(pages[0]);
    await rig.run(121_000);
    expect([tablesAt(pages[0]), memberOf(pages[0].room.state, pages[2].key).isJustWatching]).toEqual([
      ["AD"],
      true,
    ]);
  });
});

describe("a tournament", () => {
  test.each([
    ["single", 4],
    ["double", 8],
    ["roundRobin", 10],
  ])("of five, %s, runs itself in %i sets", async (kind, sets) => {
    const { rig, pages } = await gather(5, { tickMs: 100 });
    await startTournament(rig, pages, kind);
    expect([await playOut(rig, pages), pages[4].room.archives.results.items.length]).toEqual(["A", sets]);
  });

  test("takes a late arrival while that undoes no set", async () => {
    const { rig, pages } = await gather(3, { tickMs: 100 });
    await startTournament(rig, pages, "single");
    await rig.start(pages[1], pages[2]);
    const late = rig.join("D");
    await rig.run(1500);
    expect(tablesAt(late)).toEqual(["BC", "AD"]);
    await rig.beat(late, pages[0]);
    const later = rig.join("E");
    await rig.run(1500);
    expect(later.room.state.tournament.entrants.map(({ name }) => name)).toEqual(["A", "B", "C", "D"]);
  });

  test("gives the set against a no-show, and lets the host correct it and drop a player", async () => {
    const { rig, pages } = await gather(4, { tickMs: 250 });
    const [a, b, , d] = pages;
    await startTournament(rig, pages, "single");
    pressReady(d);
    await rig.run(121_000);
    const firstSet = () => bracketOf(b.room.state.tournament).sets[0];
    expect([firstSet().winner.name, firstSet().decision.how, tablesAt(b)]).toEqual(["D", "no-show", ["BC"]]);
    for (const page of [d, a]) {
      expect(firstSet().winner.name).toBe("D");
      await ask(rig, page, { type: "correct", set: firstSet().id, winner: a.key });
    }
    await ask(rig, a, { type: "drop", key: b.key });
    await rig.run(500);
    expect(tablesAt(b)).toEqual(["AC"]);
  });
});

describe.each(["serve", "static"])("on a %s host, the room", (hosting) => {
  test("works again within 15 s of its keeper's crash, with its matches and its bracket", async () => {
    const { rig, pages } = await gather(5, { hosting, tickMs: 100 });
    await startTournament(rig, pages, "single");
    const [a, b, c, d, e] = pages;
    await rig.beat(d, e);
    await rig.start(b, c);
    rig.crash(a);
    b.play = attack;
    const isWorking = ({ room: { state, channel } }) =>
      channel && state.keeper !== a.key && state.members.filter(({ awaySince }) => awaySince).length === 1;
    expect(await rig.until(() => pages.slice(1).every(isWorking))).toBeLessThan(15_000);
    expect([verdictAt(c), isHost(b.room)]).toEqual(["B finished signed", false]);

    pages[0] = rig.reopen(a, {});
    await rig.until(() => pages[0].room.isEntered);
    expect([await playOut(rig, pages), isHost(pages[0].room)]).toEqual(["A", true]);
    expect(pages[0].room.archives.results.items).toHaveLength(4);
  });

  test("opens next week with its name, rules and standings, from whoever comes back", async () => {
    const { rig, pages } = await gather(3, { hosting, tickMs: 100 });
    const [a, b, c] = pages;
    await rig.leave(c);
    await set(rig, a, { name: "Thursdays", firstTo: 3, isLocked: true });
    await rig.beat(b, a);
    for (const page of [a, b]) await rig.close(page);
    rig.nowMs += 7 * 24 * 3_600_000;

    const first = rig.reopen(c, {});
    await rig.until(() => first.room.isEntered, 2000);
    await rig.run(60_000);
    rig.reopen(b, {});
    await rig.run(3000);
    const newcomer = rig.join("New");
    await rig.run(3000);
    const { settings, members } = newcomer.room.state;
    expect([settings.name, settings.firstTo, members.map(({ name }) => name).sort()]).toEqual([
      "Thursdays",
      3,
      ["B", "C", "New"],
    ]);
    expect(standingsAt(newcomer)).toEqual(["B 1-0", "A 0-1"]);
  });

  test("gives every member every replay, even one who came later", async () => {
    const { rig, pages } = await gather(2, { hosting });
    await rig.beat(pages[1], pages[0]);
    const { room } = rig.join("Late");
    await rig.run(2000);
    const code = replayCodeOf(room.archives, room.archives.results.items[0]);
    expect(readLinkCode(code).replay.checksum).toBe(pages[0].room.match.recorder.replay().checksum);
  });
});

test("the host can lock the room, remove somebody and renew the link, and nobody else can", async () => {
  const { rig, pages } = await gather(4);
  const [a, b, c, d] = pages;
  for (const page of [b, a]) {
    expect([d.room.closed, c.room.code, c.room.state.settings.isLocked]).toEqual([undefined, CODE, false]);
    await ask(rig, page, { type: "remove", key: d.key });
    await set(rig, page, { isLocked: true });
    if (page === b) renewLink(b.room);
    await rig.run(500);
  }
  const [again, stranger, watcher] = [rig.reopen(d), rig.join("E"), rig.watcher("W", a)];
  await rig.run(2000);
  expect([d, again, stranger, watcher].map(({ room }) => room.closed)).toEqual([
    "removed",
    "removed",
    "locked",
    undefined,
  ]);

  await set(rig, a, { isLocked: false });
  c.isRunning = false;
  await rig.run(9000);
  renewLink(a.room);
  await rig.run(6000);
  c.isRunning = true;
  await rig.run(12_000);
  expect(c.room.code).toBe(b.room.code);
  const [byOld, byNew] = [CODE, c.room.code].map((code) => rig.open(rig.machine(code), { code }));
  await rig.run(4000);
  expect([byOld, watcher, byNew, b, c].map(({ joining }) => joining.isReachable)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  expect([byOld.room.closed, c.joining.keeper]).toEqual(["renewed", undefined]);
  expect(ownTable(b.room).players).toEqual([a.key, b.key]);
});

test("chat reaches members only, as one line of text, within limits, and outlasts a reload", async () => {
  const { rig, pages } = await gather(3);
  const watcher = rig.watcher("W", pages[0]);
  await rig.run(1000);
  say(pages[1].room, "  <b>one</b>\r\ntwo 🐦 ");
  expect(() => say(pages[1].room, "x".repeat(281))).toThrow("280 characters");
  for (let line = 0; line < 4; line++) say(pages[1].room, `line ${line}`);
  expect(() => say(pages[1].room, "more")).toThrow("too many");
  const back = await rig.reload(pages[2]);
  await rig.run(1000);
  expect(back.room.chat).toHaveLength(5);
  expect([back.room.chat[0], watcher.room.chat]).toMatchObject([
    { key: pages[1].key, text: "<b>one</b> two 🐦" },
    [],
  ]);
});

test.each([1, 3])(
  "seeded evening %i ends with one bracket and one table of standings, through its faults",
  async (seed) => {
    const { faults, finished } = await simulateEvening(seed);
    expect([faults > 0, finished >= 10]).toEqual([true, true]);
  },
);
