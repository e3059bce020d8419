import "fake-indexeddb/auto";
import { strToU8, unzipSync, zipSync } from "fflate";
import { openDB } from "idb";
import { afterEach, describe, expect, test, vi } from "vitest";
import { checkPlayback, createRecorder, MAX_REPLAY_BYTES, writeReplay } from "../../replays/index.ts";
import { recordInputs } from "../../replays/recorder.ts";
import { writeArchive } from "../../src/storage/library/archive.ts";
import { entryOf, replayIn } from "../../src/storage/library/entry.ts";
import { describeImport, importFiles, intactPartOf } from "../../src/storage/library/import.ts";
import {
  findEntry,
  isUnsaved,
  keep,
  keptNow,
  listEntries,
  remove,
  restore,
  setFavourite,
} from "../../src/storage/library/library.ts";
import { saveAsPlayed } from "../../src/storage/library/save-as-played.ts";
import { search } from "../../src/storage/library/search.ts";
import { setupOf } from "../support/scene.ts";
import { fixture, golden, goldenBytes, named, randomInputs } from "./samples.ts";

const match = golden("timeout");
const entries = async () => (await listEntries()).entries;
const feed = (recorder, length) =>
  recorder.pull({ length, input: (side, frame) => match.inputs[side][frame] });
const offer = (name, bytes) => ({ name, read: async (most) => new Uint8Array(bytes).slice(0, most + 1) });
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
    await vi.waitFor(async () => expect((await entries())[0].summary.frames).toBeGreaterThan(659 - 120));
    const [entry, ...others] = await entries();
    expect([entry.kind, entry.summary.finished, others]).toEqual(["online", false, []]);
    expect(() => checkPlayback(replayIn(entry), "it")).not.toThrow();
  });

  test("a reload and a second tab still make one entry, which keeps its star", async () => {
    const play = (length) => {
      const recorder = createRecorder(match.setup);
      const keeper = saveAsPlayed(recorder, "online", () => {});
      feed(recorder, length);
      return keeper.stop();
    };
    await play(400);
    const [{ id }] = await entries();
    await setFavourite(id, true);
    await Promise.all([play(match.frames), play(100), play(700)]);
    expect(await entries()).toMatchObject([{ id, isFavourite: true, bytes: goldenBytes("timeout") }]);
  });

  test("two matches with one setup and seed are both kept", async () => {
    for (const seed of [1, 2])
      await keep(recordInputs(setupOf(), randomInputs(seed, 300)), keptNow("offline"));
    expect(await entries()).toHaveLength(2);
  });

  test("a match that never began leaves nothing", async () => {
    await saveAsPlayed(createRecorder(match.setup), "offline", () => {}).stop();
    expect(await entries()).toEqual([]);
  });

  test("full storage is reported once, loses nothing, and is used again when there is room", async () => {
    const onRefused = vi.fn();
    const recorder = createRecorder(match.setup);
    const keeper = saveAsPlayed(recorder, "offline", onRefused);
    const full = fillStorage();
    for (const length of [120, 240]) {
      feed(recorder, length);
      await vi.waitFor(async () =>
        expect((await entries()).map(({ summary }) => summary.frames)).toEqual([length]),
      );
    }
    const [held] = await entries();
    await setFavourite(held.id, true);
    expect([onRefused.mock.calls.length, isUnsaved(held), (await findEntry(held.id)).isFavourite]).toEqual([
      1,
      true,
      true,
    ]);

    full.mockRestore();
    feed(recorder, 300);
    await keeper.stop();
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
    const { entry } = await keep(match, keptNow("offline"));
    expect(await listEntries()).toEqual({ entries: [entry], isBlocked: true });
    await remove(entry.id);
    expect(await findEntry(entry.id)).toBeUndefined();
    await restore(entry);
    expect(await findEntry(entry.id)).toEqual(entry);
  });
});

test("undoing a delete brings back the entry as it was", async () => {
  const { entry } = await keep(match, { kind: "watched", keptAt: 5, isFavourite: true });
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
  expect((await keep(match, keptNow("imported"))).isNew).toBe(false);

  await database.put("matches", { ...record, bytes: new Uint8Array(3) });
  await keep(match, keptNow("imported"));
  expect((await entries()).map(({ bytes }) => bytes.length)).toEqual([record.bytes.length, 3]);
  database.close();
});

test("search takes words in any order, case or accent", () => {
  const listed = [
    entryOf({ ...match, setup: named(match.setup, "José", "Guest") }, keptNow("online")),
    entryOf(recordInputs(named(setupOf({ stage: "dojo" }), "Host", "Guest"), [[0], [0]]), keptNow("offline")),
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
    await keep(match, { kind: "watched", keptAt: 1000, isFavourite: true });
    await keep(golden("sudden-death"), { kind: "offline", keptAt: 2000, isFavourite: false });
    const before = await entries();
    const zip = offer(
      "all.zip",
      writeArchive(before, () => "間合い.maai"),
    );
    await empty();
    expect(describeImport(await importFiles([zip]))).toBe("Added 2 matches.");
    expect(describeImport(await importFiles([zip]))).toBe("Added 0 matches. 2 were here already.");
    expect(await entries()).toEqual(before);
  });

  test("a zip of the first version still opens", async () => {
    await importFiles([offer("old.zip", fixture("replay-library-v1.zip"))]);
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
    const imported = await importFiles([offer("set.zip", zip)]);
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
    expect((await importFiles([offer("a.zip", marked)])).kept[0].entry.isFavourite).toBe(true);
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
    const { kept, faults } = await importFiles([offer("a.zip", bytes)]);
    expect([kept, faults.map(({ message }) => message)]).toEqual([[], [expect.stringContaining(words)]]);
  });
});
