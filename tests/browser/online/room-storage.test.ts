import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { createRoomStorage, identityIn, loadRoom } from "../../../src/browser/online/room-storage.ts";
import { endings, keepEnding, verdictOn } from "../../../src/browser/storage/player-data/endings.ts";
import { identity } from "../../../src/browser/storage/player-data/identity.ts";
import { countAgainst, rivals } from "../../../src/browser/storage/player-data/rivals.ts";
import { keepRoom, rooms } from "../../../src/browser/storage/player-data/rooms.ts";
import { standingsFrom } from "../../../src/online/room/standings.ts";
import { createRig } from "../../online/support/rig.ts";
import { newBrowser } from "../storage/browser-storage.ts";

beforeEach(() => {
  newBrowser();
  for (const value of [rooms, rivals, endings, identity]) value.update(() => []);
});

const importInto = (value, data) => value.prepareRestore({ version: 1, data })();
const room = (id, fields) => ({ id, code: id, name: null, matches: 1, usedAt: 0, saved: null, ...fields });

test("a backup's key becomes the one in use, and the former still opens the rooms that know it", () => {
  const world = createRig();
  const former = identityIn(world, 0).key;
  expect([identityIn(world, 0).key === former, identityIn(world, 1).key === former]).toEqual([true, false]);
  importInto(identity, ["imported"]);
  expect(identityIn(world, 0).key).toBe(world.cryptography.identityFrom("imported 0").key);
  expect(identityIn(world, 0, { state: { founder: former }, results: [] }).key).toBe(former);
});

test("30 rooms are kept: the one in use, then named ones, then those with matches", () => {
  keepRoom(room("named", { name: "Club" }));
  for (let count = 0; count < 40; count++) keepRoom(room(`played ${count}`));
  for (let count = 0; count < 5; count++) keepRoom(room(`empty ${count}`, { matches: 0 }));
  const played = Array.from({ length: 28 }, (_, index) => `played ${39 - index}`);
  expect(rooms.current.value.map(({ id }) => id)).toEqual(["empty 4", ...played, "named"]);
});

test("rooms hold 2,500 results between them, and the fullest give up their oldest", () => {
  const counts = { club: 2000, league: 2000, friends: 100 };
  for (const [id, count] of Object.entries(counts))
    keepRoom(room(id, { saved: { results: [...Array(count).keys()] } }));
  expect(
    rooms.current.value.map(({ id, saved: { results } }) => [id, results.length, results.at(-1)]),
  ).toEqual([
    ["friends", 100, 99],
    ["league", 1200, 1999],
    ["club", 1200, 1999],
  ]);
});

test("rooms with huge rule files make way for each other, and never push out an ordinary one", () => {
  keepRoom(room("ordinary"));
  for (const size of [200_000, 400_000, 250_000, 3_000_000])
    keepRoom(room(`${size}`, { saved: { state: "x".repeat(size) } }));
  expect(rooms.current.value.map(({ id }) => id)).toEqual(["3000000", "250000", "200000", "ordinary"]);
});

describe("a saved match", () => {
  const sample = readFileSync("tests/fixtures/saved-match-v1.json", "utf8");
  const { savedAt, data } = JSON.parse(sample);
  const inRoom = (number) => ({ ...data, ticket: { ...data.ticket, room: `${number}`.padStart(32, "0") } });

  function browserWith(items) {
    const write = (key, text) => (text === undefined ? items.delete(key) : items.set(key, text));
    const store = { keys: () => [...items.keys()], read: (key) => items.get(key), write };
    return (laterMs = 0) => createRoomStorage({ date: () => savedAt + laterMs }, store, { slot: 0 });
  }

  test("of version 1 opens whole", () => {
    const openTab = browserWith(new Map([[`maai.match.${data.ticket.room}.0`, sample]]));
    expect(openTab().loadMatch(data.ticket.room)).toEqual(data);
  });

  test("is not written over by a tab in another room", () => {
    const openTab = browserWith(new Map());
    const matches = [inRoom(1), inRoom(2)];
    for (const match of matches) openTab().saveMatch(match);
    expect(matches.map(({ ticket }) => openTab().loadMatch(ticket.room))).toEqual(matches);
  });

  test("is forgotten after 16 later ones, or after six hours", () => {
    const items = new Map([["maai.settings", sample]]);
    const openTab = browserWith(items);
    for (let number = 0; number < 17; number++) openTab(number).saveMatch(inRoom(number));
    const kept = [0, 1].map((number) => openTab(17).loadMatch(inRoom(number).ticket.room));
    expect(kept).toEqual([undefined, inRoom(1)]);
    openTab(6 * 3_600_000 + 15);
    expect([...items.keys()]).toEqual(["maai.settings", `maai.match.${inRoom(16).ticket.room}.0`]);
  });
});

test("the sample room opens with its standings, beside one that is damaged", () => {
  const [sample] = JSON.parse(readFileSync("tests/fixtures/rooms-v1.json", "utf8")).data;
  importInto(rooms, [room("damaged", { saved: { code: 7 } }), sample]);
  expect(loadRoom("damaged")).toBeUndefined();
  expect(standingsFrom(loadRoom(sample.code).results)).toMatchObject([
    { name: "Host", wins: 1 },
    { losses: 1 },
  ]);
});

test("a rival's record is the same however often it is told or merged, under their latest name", () => {
  const meet = (name, playedAt, match, outcome) => countAgainst({ key: "k", name, playedAt }, match, outcome);
  meet("Kim", 2, "b", "won");
  const backup = rivals.current.value;
  meet("Guest", 1, "a", "lost");
  meet("Kim", 2, "b", "won");
  importInto(rivals, backup);
  expect(rivals.current.value).toEqual([
    { key: "k", name: "Kim", playedAt: 2, won: ["b"], lost: ["a"], drawn: [] },
  ]);
});

test("an ending that both have signed replaces one that they have not, and never the other way", () => {
  const own = { setupKey: "s", match: "m", verdict: { winner: -1, reason: "called-off", isSigned: false } };
  const signed = { ...own, verdict: { winner: 1, reason: "claimed", isSigned: true } };
  for (const ending of [own, signed, { setupKey: "s", match: "m" }]) keepEnding(ending);
  importInto(endings, [own]);
  expect(verdictOn("s")).toEqual(signed.verdict);
});
