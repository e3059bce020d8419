import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkPlayback, readReplay } from "../../replays/index.ts";
import { csvOf, recordsOf, TABLES } from "../../src/analysis/export/tables.ts";

const FOLDER = "tests/fixtures/release-1";
const DIGESTS = JSON.parse(readFileSync(`${FOLDER}/table-digests.json`, "utf8"));
const FILES = readdirSync(`${FOLDER}/corpus`);

const open = (file) => readReplay(readFileSync(`${FOLDER}/corpus/${file}`), file);
const digestOf = (table) =>
  createHash("sha256")
    .update([...csvOf(table)].join(""))
    .digest("hex")
    .slice(0, 16);

test("no replay has left the corpus", () => {
  expect(FILES.toSorted()).toEqual(Object.keys(DIGESTS).sort());
});

test.each(FILES)("%s plays to its checksums, with the same events and frames", (file) => {
  const replay = open(file);
  checkPlayback(replay, file);
  expect({ events: digestOf(TABLES.events(replay)), frames: digestOf(TABLES.frames(replay)) }).toEqual(
    DIGESTS[file],
  );
});

test("in it every style lands every special, in the duel and in Reads, and matches are drawn", () => {
  const replays = FILES.map(open);
  const landed = replays.flatMap((replay) =>
    [...recordsOf(TABLES.events(replay))]
      .filter(({ type, move }) => type === "hit" && move === "special")
      .map(({ player }) => {
        const { fighter, special } = replay.setup.players[player - 1];
        return `${Boolean(replay.setup.rules.reads)} ${fighter.name} ${special.name}`;
      }),
  );
  expect(new Set(landed).size).toBe(2 * 4 * 4);
  expect(replays.some(({ result }) => result.finished && result.winner === 0)).toBe(true);
});
