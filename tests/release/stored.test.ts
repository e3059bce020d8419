// What the second release stored. Each value's own samples are opened in tests/browser/storage/formats.test.ts.
import "fake-indexeddb/auto";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { checkPlayback } from "../../replays/index.ts";
import { identityIn, loadRoom } from "../../src/browser/online/room-storage.ts";
import { readBackup, writeBackup } from "../../src/browser/storage/backup.ts";
import { verdictOn } from "../../src/browser/storage/player-data/endings.ts";
import { draftIds, readDraft } from "../../src/browser/storage/replay-library/drafts.ts";
import { importReplays } from "../../src/browser/storage/replay-library/import.ts";
import { readArchive } from "../../src/browser/storage/replay-library/zip.ts";
import { readFighterCode, readFighterFile } from "../../src/content/creator/fighter-file.ts";
import { readRuleFile } from "../../src/content/rulebook.ts";
import { isSignedByBoth } from "../../src/online/match/result.ts";
import { bracketOf } from "../../src/online/room/bracket.ts";
import { memberAddress, watchAddress } from "../../src/online/signalling/addresses.ts";
import { ED25519 } from "../../src/online/signalling/keys.ts";
import { newBrowser } from "../browser/storage/browser-storage.ts";
import { fixture, golden, goldenBytes } from "../replays/samples.ts";

describe("a backup", () => {
  newBrowser();
  const { replays, backupJson } = readArchive(new Uint8Array(fixture("release-2/backup.zip")), "backup.zip");
  const { kept } = JSON.parse(new TextDecoder().decode(backupJson));
  const refused = readBackup(backupJson, "backup.zip").restore();
  const room = loadRoom("7KQ2-XM9D");

  test("gives back every stored value, whole", () => {
    const dataOf = (values) => Object.keys(kept).map((name) => values[name].data);
    expect([refused, dataOf(JSON.parse(writeBackup()).kept)]).toEqual([[], dataOf(kept)]);
  });

  test("gives back its replay, with the player's side and how the match ended", async () => {
    const [{ entry }] = (await importReplays(replays)).saved;
    expect(entry).toMatchObject({
      kind: "online",
      side: 1,
      isFavourite: true,
      bytes: goldenBytes("timeout"),
    });
    expect(verdictOn(entry.setupKey)).toEqual({ winner: 0, reason: "claimed", isSigned: true });
  });

  test("opens its room, whose results still count and whose bracket stands as it did", () => {
    expect(room).toEqual(kept.rooms.data[0].saved);
    expect(room.results.map((signed) => isSignedByBoth(ED25519, signed))).toEqual([true, true, true]);
    const called = bracketOf(room.state.tournament).sets.filter(({ status }) => status === "open");
    expect(called.map(({ id }) => id)).toEqual(room.state.tables.map(({ set }) => set));
  });

  test("makes the same key from its secret, and the same addresses from its room's links", () => {
    expect(identityIn({ cryptography: ED25519 }, 0).key).toBe(room.state.founder);
    expect([memberAddress(ED25519, room.code).id, watchAddress(ED25519, room.watchSecret).id]).toEqual([
      "maai-aef0a652beae6c54",
      "maai-f3f195759ddf1fc7440a9761",
    ]);
  });
});

test("a fighter of version 2 opens whole, from its file and from its link", () => {
  const { format, version, ...fighter } = JSON.parse(fixture("fighter-v2.json"));
  expect(readFighterFile(fixture("fighter-v2.json"), "f.json")).toEqual(fighter);
  expect(readFighterCode(String(fixture("fighter-link-v2.txt")))).toEqual(fighter);
});

test("a rule file with every property of a move opens whole", () => {
  const { version, fighters, specials, ...rules } = JSON.parse(fixture("rules/v1-moves.json"));
  const rulebook = readRuleFile(fixture("rules/v1-moves.json"), "r.json");
  expect(rulebook.rules).toMatchObject(rules);
  expect([rulebook.fighters.get("drunkard"), rulebook.specials.get("dart")]).toEqual([
    fighters.drunkard,
    specials.dart,
  ]);
});

test("a draft that a closed tab left opens whole", async () => {
  const { head, parts } = JSON.parse(fixture("replay-draft-v1.json"));
  await draftIds();
  const database = await openDB("maai.drafts");
  await database.put("heads", head, "draft");
  for (const [index, { inputs, trace, checkpoint }] of parts.entries()) {
    const part = {
      inputs: inputs.map((side) => Uint16Array.from(side)),
      trace: Uint8Array.from(trace),
      checkpoint,
    };
    await database.put("parts", part, ["draft", index]);
  }
  database.close();
  const { replay, metadata } = await readDraft("draft");
  checkPlayback(replay, "The draft");
  expect(replay.inputs).toEqual(golden("timeout").inputs.map((side) => side.slice(0, 620)));
  expect(metadata).toEqual({ kind: "online", keptAt: Date.UTC(2026, 0, 1), isFavourite: false, side: 1 });
});
