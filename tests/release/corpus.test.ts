import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkPlayback, readReplay } from "../../replays/index.ts";
import { tableDigestsOf } from "../../scripts/table-digests.ts";
import { recordsOf, TABLES } from "../../src/analysis/export/tables.ts";

describe.each([
  { release: 1, styles: 4 },
  { release: 2, styles: 6 },
])("the corpus of release $release", ({ release, styles }) => {
  const folder = `tests/fixtures/release-${release}`;
  const digests = JSON.parse(readFileSync(`${folder}/table-digests.json`, "utf8"));
  const files = readdirSync(`${folder}/corpus`);
  const open = (file) => readReplay(readFileSync(`${folder}/corpus/${file}`), file);

  test("has lost no replay", () => {
    expect(files.toSorted()).toEqual(Object.keys(digests).sort());
  });

  test.each(files)("%s plays to its checksums, with the same events and frames", (file) => {
    const replay = open(file);
    checkPlayback(replay, file);
    expect(tableDigestsOf(replay)).toEqual(digests[file]);
  });

  test("has every style land every special, in the duel and in Reads, and has drawn matches", () => {
    const replays = files.map(open);
    const landed = replays.flatMap((replay) =>
      [...recordsOf(TABLES.events(replay))]
        .filter(({ type, move }) => type === "hit" && move === "special")
        .map(({ player }) => {
          const { fighter, special } = replay.setup.players[player - 1];
          return `${Boolean(replay.setup.rules.reads)} ${fighter.name} ${special.name}`;
        }),
    );
    expect(new Set(landed).size).toBe(2 * styles * styles);
    expect(replays.some(({ result }) => result.finished && result.winner === 0)).toBe(true);
  });
});
