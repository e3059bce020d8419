import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { newBrowser } from "./browser-storage.ts";

afterEach(() => vi.unstubAllGlobals());

test("rule files are there next time, each once, and a namesake replaces nothing", async () => {
  const browser = newBrowser();
  const tab = await browser.openTab();
  tab.saveRuleFile({ file: { breaths: 1 } }, "rules.json");
  tab.saveRuleFile({ file: { breaths: 2 } }, "rules.json");
  tab.saveRuleFile({ file: { breaths: 1 } }, "copy.json");
  expect((await browser.openTab()).ruleFiles.current.value).toEqual([
    { fileName: "rules.json", file: { breaths: 1 } },
    { fileName: "rules.json", file: { breaths: 2 } },
  ]);
});

test("a backup's rule files join those that are here", async () => {
  const { ruleFiles, saveRuleFile } = await newBrowser().openTab();
  saveRuleFile({ file: { breaths: 1 } }, "ours.json");
  ruleFiles.prepareRestore({ version: 1, data: [{ fileName: "theirs.json", file: { breaths: 2 } }] })();
  expect(ruleFiles.current.value.map(({ fileName }) => fileName)).toEqual(["ours.json", "theirs.json"]);
});

test("the rule file that the first release remembered outlives the choice of another", async () => {
  const browser = newBrowser();
  const released = readFileSync("tests/fixtures/choices-v1.json", "utf8");
  browser.items.set("maai.choices", released);
  (await browser.openTab()).changeChoices({ rules: "duel" });
  expect((await browser.openTab()).ruleFiles.current.value).toMatchObject([
    { file: JSON.parse(released).data.rules },
  ]);
});
