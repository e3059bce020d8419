// A browser that last ran the first release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, downloadBy, openSite } from "../support/site.ts";

const { server, visit } = await openSite({ speed: 1 });

const STORAGE = JSON.parse(readFileSync("tests/fixtures/release-1/browser-storage.json", "utf8"));

/** Runs in a page of the site that is not the game, and makes the database as the release did. */
async function restore({ localStorage: values, matches }) {
  Object.assign(localStorage, values);
  const opening = indexedDB.open("maai.library", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("matches", { keyPath: "id" });
    store.createIndex("setupKey", "setupKey");
    for (const match of matches) {
      store.put({ ...match, bytes: Uint8Array.from(atob(match.bytes), (byte) => byte.charCodeAt(0)) });
    }
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}

test("its settings, keys, fighters, rules, progress, record and replays are all there", async () => {
  const page = await visit("nowhere");
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${server.url}blank`);
  await page.evaluate(
    () => new Promise((done) => indexedDB.deleteDatabase("maai.library").addEventListener("success", done)),
  );
  await page.evaluate(restore, STORAGE);
  const go = (route) => page.goto(`${server.url}#/${route}`);
  const chosen = (name) => page.getByRole("button", { name, pressed: true }).first().waitFor();

  await go("settings");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Пётр 間");
  await chosen("4");
  await go("controls");
  await button(page, "Light on player 1's keyboard: U").waitFor();
  await go("creator");
  for (const choice of ["Kite", "heavy", "robe", "Heron", "Millstone"]) await chosen(choice);
  await page.getByRole("button", { name: "Second 🐦" }).waitFor();
  await go("versus/cpu");
  await chosen("One blow");
  await go("lessons");
  await page
    .getByText(/\b1 of \d+/)
    .first()
    .waitFor();
  await go("arcade");
  await page.getByText(/Fight 1 of \d/).waitFor();
  await go("profile");
  await page.getByText("Earned · Halo").waitFor();
  expect(await page.getByRole("row", { name: "In all" }).getByRole("cell").allTextContents()).toEqual([
    "1",
    "2",
    "0",
  ]);

  await go("replays");
  const rows = page.locator(".library .match-row");
  await expect.poll(() => rows.count()).toBe(STORAGE.matches.length);
  expect(await page.locator(".star[aria-pressed=true]").count()).toBe(1);
  const oldest = STORAGE.matches.reduce((a, b) => (a.keptAt < b.keptAt ? a : b));
  expect((await downloadBy(button(rows.last(), "Save"))).bytes.toString("base64")).toBe(oldest.bytes);

  await go("training");
  await page.locator(".match-view[data-phase=fight]").waitFor();
  await page.keyboard.press("Escape");
  await chosen("Guards");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /unreadable/.test(key))),
  ).toEqual([]);
});
