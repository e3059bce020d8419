import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { starterFighter } from "../../../src/content/creator/wardrobe.ts";
import { played, quickWin } from "../../analysis/played.ts";
import { newBrowser } from "./browser-storage.ts";

let browser;
let tab;
beforeEach(async () => {
  browser = newBrowser();
  tab = await browser.openTab();
});
afterEach(() => vi.unstubAllGlobals());

const win = (inTab, id) => inTab.countMatch({ id, ...quickWin() });
const winsIn = (inTab) => inTab.lifetimeCounts()["cpu.wins"];
const named = (name, look) => ({ ...starterFighter(), name, look: { ...starterFighter().look, ...look } });
const namesIn = (inTab) => inTab.ownPicks().map(({ name }) => name);
const bytes = (text) => new TextEncoder().encode(text);
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

test("a match counts once, even after a reload, and an unfinished one never", async () => {
  tab.countMatch({ id: "left", ...played() });
  expect(tab.lifetimeCounts()).toEqual({});
  win(tab, "a");
  win(tab, "a");
  const reloaded = await browser.openTab();
  win(reloaded, "a");
  expect(winsIn(reloaded)).toBe(1);
});

test("the tenth win announces the crown, which a shared fighter then wears", () => {
  tab.importFighter(named("Regent", { accessories: ["crown", "scarf"] }));
  for (let match = 1; match < 10; match++) win(tab, `${match}`);
  expect(tab.ownPicks()[0].look.accessories).toEqual(["scarf"]);
  win(tab, "10");
  expect(tab.notices.value.at(-1).text).toBe("Unlocked for your fighters: Crown (Champion).");
  expect(tab.ownPicks()[0].look.accessories).toEqual(["crown", "scarf"]);
});

test("two tabs lose no win, even when one writes over the other", async () => {
  const other = await browser.openTab();
  win(tab, "a");
  // As if the other tab had read the storage just before that was written.
  browser.items.delete("maai.profile");
  win(other, "b");
  await browser.announce("maai.profile");
  win(other, "c");
  expect(winsIn(await browser.openTab())).toBe(3);
});

test("changing a fighter changes it in fighter select, and no other", () => {
  tab.saveFighter({ id: "a", fighter: named("Kite") });
  tab.saveFighter({ id: "b", fighter: named("Wren") });
  tab.choices.update((present) => ({ ...present, picks: tab.ownPicks() }));
  tab.saveFighter({ id: "a", fighter: named("Black Kite") });
  expect(tab.choices.current.value.picks.map(({ name }) => name)).toEqual(["Black Kite", "Wren"]);
  tab.deleteFighter(tab.fighters.current.value[1]);
  expect(namesIn(tab)).toEqual(["Black Kite"]);
});

test("a fighter adopted twice is saved once, and the 101st is refused", () => {
  expect(tab.importFighter(named("Kite"))).toBe(tab.importFighter(named("Kite")));
  tab.fighters.update(() =>
    Array.from({ length: 100 }, (_, index) => ({ id: `${index}`, fighter: named(`${index}`) })),
  );
  expect(() => tab.importFighter(named("Kite"))).toThrow("There is room for 100 saved fighters.");
  expect(namesIn(tab)).toHaveLength(100);
});

test("a backup carries everything to another browser, and adds nothing the second time", async () => {
  win(tab, "a");
  tab.saveFighter({ id: "same", fighter: named("Kite") });
  tab.changeSettings({ inputDelay: 5 });
  const backup = bytes(tab.writeBackup());

  const elsewhere = await newBrowser().openTab();
  win(elsewhere, "b");
  elsewhere.saveFighter({ id: "same", fighter: named("Wren") });
  for (let time = 0; time < 2; time++) elsewhere.readBackup(backup, "backup.json").restore();
  expect([winsIn(elsewhere), namesIn(elsewhere), elsewhere.settings.current.value.inputDelay]).toEqual([
    2,
    ["Wren", "Kite"],
    5,
  ]);
});

test.each([
  [(file) => Object.assign(file, { version: 2 }), "b.json came from a newer Maai."],
  [
    (file) => Object.assign(file, { format: "maai-fighter" }),
    "b.json is a fighter file, not a backup. Import it on the Your fighters page.",
  ],
  [(file) => Object.assign(file, { kept: {} }), "b.json holds nothing"],
  [
    ({ kept }) => Object.assign(kept.profile, { version: 9 }),
    "b.json was not imported. Your profile came from a newer Maai.",
  ],
  [({ kept }) => Object.assign(kept.fighters.data[0].fighter.look, { skin: "tan" }), "skin must be a colour"],
  [({ kept }) => Object.assign(kept.settings.data, { menuVolume: 7 }), "menuVolume must be <=1, not 7."],
])("a faulty backup changes nothing, and says why (%#)", (spoil, message) => {
  const file = JSON.parse(fixture("backup-v1.json"));
  spoil(file);
  expect(() => tab.readBackup(bytes(JSON.stringify(file)), "b.json").restore()).toThrow(message);
  expect(browser.items.size).toBe(0);
});

test("a version 1 backup opens, and a part that is unknown is named", () => {
  const file = JSON.parse(fixture("backup-v1.json"));
  file.kept.garden = { version: 1, data: [] };
  const backup = tab.readBackup(bytes(JSON.stringify(file)), "b.json");
  backup.restore();
  expect([winsIn(tab), namesIn(tab), backup.unknownParts]).toEqual([10, ["Kestrel"], ["garden"]]);
});

test("a backup takes away no lesson, best run or run under way", () => {
  const run = { pick: { style: "ox" }, wins: 1, losses: 0, score: 1600, decisiveBlows: 0, frames: 900 };
  const clears = [
    { style: "heron", score: 20000, losses: 0 },
    { style: "ox", score: 9000, losses: 3 },
  ];
  tab.changeProgress({ lessons: ["combo", "parry"], run, clears });
  tab.readBackup(bytes(fixture("backup-v1.json")), "b.json").restore();
  expect(tab.progress.current.value).toEqual({
    lessons: ["combo", "parry", "spacing"],
    hasAnsweredOffer: true,
    run,
    clears: [clears[0], { style: "ox", score: 15000, losses: 2 }],
  });
});

test.each([
  [{ inputDelay: 2, autoDelay: false, offlineDelay: false }, true],
  [{ inputDelay: 0, autoDelay: false, offlineDelay: false }, false],
  [{ inputDelay: 2, autoDelay: false, offlineDelay: true }, false],
  [{ inputDelay: 5, autoDelay: true, offlineDelay: true }, true],
])(
  "after the release's settings %o, that the delay follows the connection is %s",
  async (stored, autoDelay) => {
    const data = { ...JSON.parse(fixture("settings-v1.json")).data, ...stored };
    localStorage.setItem("maai.settings", JSON.stringify({ version: 1, data }));
    expect((await browser.openTab()).settings.current.value).toEqual({ ...data, autoDelay });
  },
);

test("the delay follows the connection until one is chosen, and a 2 chosen now is kept", async () => {
  expect(tab.settings.current.value.autoDelay).toBe(true);
  tab.changeSettings({ inputDelay: 2, autoDelay: false });
  expect((await browser.openTab()).settings.current.value.autoDelay).toBe(false);
});
