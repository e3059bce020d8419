import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { identityIn, loadRoom } from "../../../src/browser/online/room-storage.ts";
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
