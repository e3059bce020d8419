// What version 1 stored must open for ever. A new value or version fails here until it has a sample.

import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { newBrowser } from "./browser-storage.ts";

const MODULES = import.meta.glob("../../../src/browser/storage/player-data/*.ts");
const NAMES = readdirSync("src/browser/storage/player-data").map((file) => file.replace(".ts", ""));
const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const versionsOf = (name) =>
  readdirSync("tests/fixtures").flatMap(
    (file) => new RegExp(`^${name}-v(\\d+)\\.json$`).exec(file)?.[1] ?? [],
  );
const SAMPLES = NAMES.flatMap((name) =>
  [...new Set(["1", ...versionsOf(name)])].map((version) => [name, version]),
);
/** What is written has the version of the newest sample. */
const upToDate = (name, envelope) => ({ ...envelope, version: Math.max(...versionsOf(name)) });

afterEach(() => vi.unstubAllGlobals());

test.each(SAMPLES)(
  "the sample of %s %s opens whole, and is written back as it was",
  async (name, version) => {
    const browser = newBrowser();
    const sample = JSON.parse(fixture(`${name}-v${version}`));
    browser.items.set(`maai.${name}`, JSON.stringify(sample));
    const tab = await browser.openTab();
    const exported = Object.values(await MODULES[`../../../src/browser/storage/player-data/${name}.ts`]());
    const value = exported.find((each) => each.name === name && each.current);
    expect(value.current.value).toEqual(sample.data);
    value.update((same) => same);
    expect([JSON.parse(browser.items.get(`maai.${name}`)), tab.notices.value]).toEqual([
      upToDate(name, sample),
      [],
    ]);
  },
);

test("a new browser gives back all of the sample backup, in one that holds every stored value", async () => {
  const sample = fixture("backup-v1");
  const tab = await newBrowser().openTab();
  tab.readBackup(new TextEncoder().encode(sample), "backup.json").restore();
  const written = JSON.parse(tab.writeBackup());
  expect(Object.keys(written.kept).sort()).toEqual(NAMES);
  const kept = Object.entries(JSON.parse(sample).kept).map(([name, each]) => [name, upToDate(name, each)]);
  expect(written).toEqual({ ...JSON.parse(sample), kept: { ...written.kept, ...Object.fromEntries(kept) } });
});
