import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { writeBackup } from "../../../src/browser/storage/backup.ts";
import { importFiles } from "../../../src/browser/storage/import-export.ts";
import { fighters } from "../../../src/browser/storage/player-data/fighters.ts";
import { ruleFiles } from "../../../src/browser/storage/player-data/rules.ts";
import { changeSettings, settings } from "../../../src/browser/storage/player-data/settings.ts";
import { followLibrary } from "../../../src/browser/storage/replay-library/library.ts";
import { writeFighterFile } from "../../../src/content/creator/fighter-file.ts";
import { starterFighter } from "../../../src/content/creator/wardrobe.ts";
import { goldenBytes } from "../../replays/samples.ts";

async function drop(contentsByName, expected) {
  const files = Object.entries(contentsByName).map(([name, contents]) => new File([contents], name));
  const results = [];
  for await (const result of importFiles(files, expected)) results.push(result);
  return results;
}

test("each file of a drop is stored by its contents, a bad one stops none, and the replays come last", async () => {
  const counts = [];
  const stopFollowing = followLibrary(({ entries }) => counts.push(entries.length));
  const results = await drop({
    "a.txt": goldenBytes("timeout"),
    "b.txt": "hello",
    "c.txt": writeFighterFile({ ...starterFighter(), name: "Kite" }),
    "d.txt": '{ "breaths": 1 }',
    "e.txt": goldenBytes("sudden-death"),
  });
  expect(results.map(({ kind }) => kind)).toEqual(["fault", "fighter", "rules", "replays"]);
  expect(results[0].fault.message).toContain("b.txt is not a replay");
  expect(fighters.current.value.map(({ fighter }) => fighter.name)).toEqual(["Kite"]);
  expect(ruleFiles.current.value.map(({ fileName }) => fileName)).toEqual(["d.txt"]);
  await vi.waitFor(() => expect(counts.at(-1)).toBe(2));
  stopFollowing();
});

test("a backup changes nothing until it is restored", async () => {
  changeSettings({ name: "Then" });
  const backup = writeBackup();
  changeSettings({ name: "Now" });
  const [result] = await drop({ "backup.json": backup });
  expect([result.kind, settings.current.value.name]).toEqual(["backup", "Now"]);
  result.backup.restore();
  expect(settings.current.value.name).toBe("Then");
});

test("a file whose contents do not tell is read as the picker expects, so that its fault is named", async () => {
  const [{ fault }] = await drop({ "mine.json": "{ oops" }, "rules");
  expect(fault.message).toContain("mine.json: line 1");
});
