import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { writeLinkCode } from "../../../replays/link/link.ts";
import { loadReplay } from "../../../src/browser/replay/open-replay.ts";
import { metadataNow, saveReplay } from "../../../src/browser/storage/replay-library/library.ts";
import { golden, goldenBytes } from "../../replays/samples.ts";

const replay = golden("dojo-duel");
afterEach(() => vi.unstubAllGlobals());

test("an address names a link, a match in the library, or a featured one", async () => {
  vi.stubGlobal("fetch", async (address) => new Response(goldenBytes(/([\w-]+)\.maai/.exec(address)[1])));
  const { entry } = await saveReplay(replay, metadataNow("offline"));
  const paths = [["link", writeLinkCode(replay, 9)], [entry.id], ["featured", "dojo-duel"]];
  const sources = await Promise.all(paths.map(loadReplay));
  expect(sources.map(({ replay, frame, id }) => [replay.checksum, frame, id !== undefined])).toEqual([
    [replay.checksum, 9, false],
    [replay.checksum, 0, true],
    [replay.checksum, 0, false],
  ]);
});

test.each([
  [["0123456789abcdef"], "ask them for the link that Share gives"],
  [["link"], "cut short"],
  [["featured", "doj"], "no such replay"],
  [["featured", "dojo-duel"], "Check your connection"],
])("%j leads nowhere, and says what to try", async (path, words) => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await expect(loadReplay(path)).rejects.toThrow(words);
});
