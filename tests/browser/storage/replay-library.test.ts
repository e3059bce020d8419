import "fake-indexeddb/auto";
import { serialize } from "node:v8";
import { strToU8, unzipSync, zipSync } from "fflate";
import { openDB } from "idb";
import { afterEach, describe, expect, test, vi } from "vitest";
import { checkPlayback, createRecorder, MAX_REPLAY_BYTES, writeReplay } from "../../../replays/index.ts";
import { recordInputs } from "../../../replays/recorder.ts";
import { inSlices } from "../../../src/browser/scheduling.ts";
import { draftIds } from "../../../src/browser/storage/replay-library/drafts.ts";
import { entryOf, replayIn } from "../../../src/browser/storage/replay-library/entry.ts";
import {
  describeImport,
  importReplays,
  intactPartOf,
} from "../../../src/browser/storage/replay-library/import.ts";
import {
  findEntry,
  isUnsaved,
  listEntries,
  metadataNow,
  remove,
  restore,
  revision,
  saveReplay,
  setFavourite,
} from "../../../src/browser/storage/replay-library/library.ts";
import { saveAsPlayed } from "../../../src/browser/storage/replay-library/save-replay.ts";
import { search } from "../../../src/browser/storage/replay-library/search.ts";
import { readArchive, writeArchive } from "../../../src/browser/storage/replay-library/zip.ts";
import { Button, ENGINE_VERSION } from "../../../src/engine/index.ts";
import { fixture, golden, goldenBytes, named, randomInputs } from "../../replays/samples.ts";
import { setupOf } from "../../support/scene.ts";

const match = golden("timeout");
const entries = async () => (await listEntries()).entries;
const feed = (recorder, length) =>
  recorder.pull({ length, input: (side, frame) => match.inputs[side][frame] });
const importZip = async (bytes) => importReplays(readArchive(new Uint8Array(bytes), "a.zip").replays);
const settle = async () => {
  for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
};
const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });

async function empty() {
  vi.restoreAllMocks();
  for (const { id } of await entries()) await remove(id);
}
afterEach(empty);

describe("saving as it is played", () => {
  test("after a crash, all but the last 2 seconds open, marked unfinished", async () => {
    const recorder = createRecorder(match.setup);
    saveAsPlayed(recorder, "online", () => {});
    for (let length = 1; length <= 659; length++) {
      feed(recorder, length);
      await new Promise(setImmediate);
    }
    await settle();
    const [entry, ...others] = await entries();
    expect(entry.summary.frames).toBeGreaterThan(659 - 120);
    expect([entry.kind, entry.summary.finished, others]).toEqual(["online", false, []]);
    expect(() => checkPlayback(replayIn(entry), "it")).not.toThrow();
  });

  test("a save writes no more in the tenth minute than in the first", async () => {
    const inputs = randomInputs(1, 36_000).map((side) => side.map((buttons) => buttons & Button.guard));
    const recorder = createRecorder(setupOf({ rules: { roundSeconds: 0 } }));
    const autosave = saveAsPlayed(recorder, "offline", () => {});
    const put = vi.spyOn(IDBObjectStore.prototype, "put");
    const bytesToSave = async (length) => {
      put.mockClear();
      recorder.pull({ length, input: (side, frame) => inputs[side][frame] });
      await settle();
      await vi.waitFor(() => expect(put.mock.lastCall[0]).not.toHaveProperty("checkpoint"));
      return put.mock.calls.reduce((sum, [record]) => sum + serialize(record).length, 0);
    };
    const sizes = [];
    for (const length of [540, 600, 35_940, 36_000]) sizes.push(await bytesToSave(length));
    expect(recorder.frames).toBe(36_000);
    expect(sizes[3]).toBeLessThan(sizes[1] + 16);
    await autosave.stop();
  });

  test("a match goes on being saved whole after another tab has looked at the library", async () => {
    const recorder = createRecorder(match.setup);
    const autosave = saveAsPlayed(recorder, "online", () => {});
    for (const length of [600, 660, 780]) {
      feed(recorder, length);
      await settle();
      expect((await entries()).map(replayIn)).toEqual([recorder.replay()]);
    }
    feed(recorder, match.frames);
    await autosave.stop();
    expect(await draftIds()).toEqual([]);
    expect(await entries()).toMatchObject([
      { kind: "online", bytes: writeReplay({ ...match, engine: ENGINE_VERSION }) },
    ]);
  });

  test("a draft that the library has no room for is listed, and left for the next visit", async () => {
    const recorder = createRecorder(match.setup);
    const autosave = saveAsPlayed(recorder, "online", () => {});
    feed(recorder, 120);
    await settle();
    const full = fillStorage();
    expect((await entries()).map(isUnsaved)).toEqual([true]);
    const before = revision.value;
    await entries();
    expect([revision.value, (await draftIds()).length]).toEqual([before, 1]);
    full.mockRestore();
    await autosave.stop();
  });

  test("a reload and a second tab still make one entry, which keeps its star", async () => {
    const play = (length) => {
      const recorder = createRecorder(match.setup);
      const autosave = saveAsPlayed(recorder, "online", () => {});
      feed(recorder, length);
      return autosave.stop();
    };
    await play(400);
    const [{ id }] = await entries();
    await setFavourite(id, true);
    await Promise.all([play(match.frames), play(100), play(700)]);
    expect(await entries()).toMatchObject([
      { id, isFavourite: true, bytes: writeReplay({ ...match, engine: ENGINE_VERSION }) },
    ]);
  });

  test("two matches with one setup and seed are both kept", async () => {
    for (const seed of [1, 2])
      await saveReplay(recordInputs(setupOf(), randomInputs(seed, 300)), metadataNow("offline"));
    expect(await entries()).toHaveLength(2);
  });

  test("a match that never began leaves nothing", async () => {
    await saveAsPlayed(createRecorder(match.setup), "offline", () => {}).stop();
    expect(await entries()).toEqual([]);
  });

  test("full storage is reported once, loses nothing, and is used again when there is room", async () => {
    const onRefused = vi.fn();
    const recorder = createRecorder(match.setup);
    const autosave = saveAsPlayed(recorder, "offline", onRefused);
    const full = fillStorage();
    feed(recorder, 120);
    await vi.waitFor(() => expect(onRefused).toHaveBeenCalled());
    feed(recorder, 240);
    await autosave.stop();
    expect((await entries()).map(({ summary }) => summary.frames)).toEqual([240]);
    const [held] = await entries();
    await setFavourite(held.id, true);
    expect([onRefused.mock.calls.length, isUnsaved(held), (await findEntry(held.id)).isFavourite]).toEqual([
      1,
      true,
      true,
    ]);

    full.mockRestore();
    feed(recorder, 300);
    await saveReplay(recorder.replay(), metadataNow("offline"));
    expect(
      (await entries()).map((entry) => [entry.summary.frames, isUnsaved(entry), entry.isFavourite]),
    ).toEqual([[300, false, true]]);
  });

  test("with storage blocked, a match still lasts for the visit", async () => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(deny);
    vi.spyOn(indexedDB, "open").mockImplementation(deny);
    const { entry } = await saveReplay(match, metadataNow("offline"));
    expect(await listEntries()).toEqual({ entries: [entry], isBlocked: true });
    await remove(entry.id);
    expect(await findEntry(entry.id)).toBeUndefined();
    await restore(entry);
    expect(await findEntry(entry.id)).toEqual(entry);
  });
});

test("undoing a delete brings back the entry as it was", async () => {
  const { entry } = await saveReplay(match, { kind: "watched", keptAt: 5, isFavourite: true });
  await remove(entry.id);
  expect(await entries()).toEqual([]);
  await restore(entry);
  expect(await entries()).toEqual([entry]);
});

test("a record of the first version still opens, and one that has rotted is never written over", async () => {
  const record = JSON.parse(fixture("replay-entry-v1.json"));
  await entries();
  const database = await openDB("maai.library", 1);
  await database.put("matches", { ...record, bytes: new Uint8Array(record.bytes) });
  expect(replayIn(await findEntry(record.id))).toEqual(match);
  expect((await saveReplay(match, metadataNow("imported"))).change).toBe("none");

  await database.put("matches", { ...record, bytes: new Uint8Array(3) });
  await saveReplay(match, metadataNow("imported"));
  expect((await entries()).map(({ bytes }) => bytes.length)).toEqual([record.bytes.length, 3]);
  database.close();
});

test("search takes words in any order, case or accent", () => {
  const listed = [
    entryOf({ ...match, setup: named(match.setup, "José", "Guest") }, metadataNow("online")),
    entryOf(
      recordInputs(named(setupOf({ stage: "dojo" }), "Host", "Guest"), [[0], [0]]),
      metadataNow("offline"),
    ),
  ];
  const find = (typed) => search(listed, typed).map(({ summary }) => summary.names[0]);
  expect(["", " JOSE ", "dojo guest", "unfinished", "online", "(.*", "josé dojo"].map(find)).toEqual([
    ["José", "Host"],
    ["José"],
    ["Host"],
    ["Host"],
    ["José"],
    [],
    [],
  ]);
});

describe("import and export", () => {
  test("a zip brings back every match with its date, kind and star, and a second import adds nothing", async () => {
    await saveReplay(match, { kind: "watched", keptAt: 1000, isFavourite: true });
    await saveReplay(golden("sudden-death"), { kind: "offline", keptAt: 2000, isFavourite: false });
    const before = await entries();
    const zip = await (await inSlices(writeArchive(before, () => "間合い.maai", "{}"))).arrayBuffer();
    await empty();
    expect(describeImport(await importZip(zip))).toBe("Added 2 matches.");
    expect(describeImport(await importZip(zip))).toBe("2 were here already.");
    expect(await entries()).toEqual(before);
  });

  test("a zip of the first version still opens", async () => {
    await importZip(fixture("replay-library-v1.zip"));
    expect(await entries()).toMatchObject([
      { kind: "online", keptAt: Date.UTC(2026, 0, 1), isFavourite: true, bytes: writeReplay(match) },
    ]);
  });

  test("a zip made by hand gives up its good files, and names the bad ones", async () => {
    const zip = zipSync({
      "set/FINAL.MAAI": goldenBytes("timeout"),
      "set\\cut.maai": goldenBytes("dojo-duel").subarray(0, -100),
      "set/huge.maai": new Uint8Array(MAX_REPLAY_BYTES + 1),
      "__MACOSX/set/._FINAL.MAAI": strToU8("junk"),
      "library.json": strToU8("{ not json"),
      "notes.txt": strToU8("hello"),
    });
    const imported = await importZip(zip);
    expect(describeImport(imported)).toBe("Added 1 match. 2 files could not be read.");
    expect(imported.faults.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^cut.maai is cut short/),
      expect.stringMatching(/^huge.maai is past the limits/),
    ]);
    expect(imported.faults.map((fault) => intactPartOf(fault) !== undefined)).toEqual([true, false]);
  });

  test("an index that an editor has saved with a byte order mark is still read", async () => {
    const files = unzipSync(fixture("replay-library-v1.zip"));
    const marked = zipSync({
      ...files,
      "library.json": new Uint8Array([0xef, 0xbb, 0xbf, ...files["library.json"]]),
    });
    expect((await importZip(marked)).saved[0].entry.isFavourite).toBe(true);
  });

  /** Claims that every file unpacks to 5 MB. */
  function inflated(files) {
    const bytes = Buffer.from(zipSync(files, { level: 0 }));
    for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 1))
      bytes.writeUInt32LE(5e6, at + 24);
    return bytes;
  }

  test.each([
    ["damaged or cut zip", fixture("replay-library-v1.zip").subarray(0, -30)],
    ["no .maai file", zipSync({ "a.txt": strToU8("a") })],
    ["newer Maai", zipSync({ "library.json": strToU8('{"version":2}') })],
    [
      "too large",
      inflated(Object.fromEntries(Array.from({ length: 81 }, (_, n) => [`${n}.maai`, strToU8("a")]))),
    ],
  ])("a zip is refused with its reason: %s", async (words, bytes) => {
    await expect(importZip(bytes)).rejects.toThrow(words);
  });

  test("with storage full, no match is said to be added or to be here already", async () => {
    fillStorage();
    for (let time = 0; time < 2; time++) {
      expect(describeImport(await importZip(fixture("replay-library-v1.zip")))).toBe(
        "This browser's storage is full or blocked, so 1 match lasts only until you close the page.",
      );
    }
  });

  test("a whole replay replaces its cut copy and says so, but never the other way round", async () => {
    const whole = { name: "whole.maai", bytes: goldenBytes("dojo-duel") };
    const { faults } = await importReplays([{ name: "cut.maai", bytes: whole.bytes.slice(0, -400) }]);
    const cut = intactPartOf(faults[0]);
    const { entry } = await saveReplay(cut, { ...metadataNow("imported"), isFavourite: true });
    expect(describeImport(await importReplays([whole]))).toBe("1 match replaced its shorter copy.");
    await saveReplay(cut, metadataNow("imported"));
    expect(await entries()).toMatchObject([{ id: entry.id, isFavourite: true, bytes: whole.bytes }]);
  });

  test("the file of a match replaces the part of it that was played here", async () => {
    const setup = setupOf({ fighters: ["ox", "heron"], rules: "quick" });
    await saveReplay(
      recordInputs(
        setup,
        randomInputs(1, 600).map((side) => side.slice(0, 300)),
      ),
      metadataNow("online"),
    );
    await importReplays([{ name: "a.maai", bytes: writeReplay(recordInputs(setup, randomInputs(1, 600))) }]);
    expect(await entries()).toMatchObject([{ kind: "online", summary: { frames: 600 } }]);
  });

  test("a library of several batches is listed whole", async () => {
    const short = recordInputs(setupOf(), [[0], [0]]);
    for (let seed = 0; seed < 101; seed++)
      await saveReplay({ ...short, setup: { ...short.setup, seed } }, metadataNow("offline"));
    expect(new Set((await entries()).map(({ id }) => id)).size).toBe(101);
  });
});
