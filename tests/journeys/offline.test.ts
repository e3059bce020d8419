import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../support/maai.ts";
import { button, downloadBy, expectUsable, frameOf, openSite, pickFiles } from "../support/site.ts";

const { visit } = await openSite();

/** One Heavy from the marks ends the match. */
const ONE_BLOW = {
  name: "One [b]blow</b>",
  breaths: 1,
  health: 10,
  space: { mark: 0.5 },
  flow: { countdownSeconds: 1, resultFrames: 20 },
};

const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const loadRules = (page, rules) => pickFiles(page, { "mine.json": JSON.stringify(rules) });

async function winWith(page, key) {
  await page.locator(".match-view[data-phase=fight]").waitFor();
  await page.keyboard.press(key);
  await button(page, "Rematch").waitFor();
  return page.getByRole("dialog").innerText();
}

test("two players on one keyboard load a rule file, play a set, and save a replay that verifies", async () => {
  const page = await visit("versus/local", { speed: 4 });
  await loadRules(page, { ...ONE_BLOW, breaths: 0 });
  await page.getByText("mine.json: breaths must be a whole number from 1 to 9, not 0.").waitFor();
  // A dialog neither hides a notice nor keeps it from being answered.
  await button(page, "Moves").first().click();
  await button(page.getByRole("dialog"), "Dismiss").click();
  await button(page, "Close").click();
  await loadRules(page, { ...ONE_BLOW, breaths: 10 });
  await page.getByText("not 10.").waitFor();
  await loadRules(page, ONE_BLOW);
  await page.getByRole("button", { name: ONE_BLOW.name, pressed: true }).waitFor();
  expect(await page.getByText("breaths must be").count()).toBe(0);
  await button(page, "Fight").click();

  // The controls come first, and the match waits for them.
  await page.getByRole("dialog", { name: "The controls" }).waitFor();
  await expectUsable(page);
  expect(await frameOf(page)).toBe(0);
  await page.keyboard.press("Enter");

  expect(await winWith(page, "KeyG")).toMatch(/Player 1\s+wins[\s\S]*1 – 0/);
  await expectUsable(page);

  // A look at the replay neither ends the set nor counts the match again.
  await button(page, "Watch replay").click();
  await page.getByLabel("Timeline", { exact: true }).waitFor();
  expect(await page.getByText("Unlocked").count()).toBe(0);
  await page.goBack();
  expect(await page.getByRole("dialog", { name: /wins/ }).innerText()).toContain("1 – 0");
  await button(page, "Rematch").click();
  expect(await winWith(page, "Period")).toMatch(/Player 2\s+wins[\s\S]*1 – 1/);

  const { name, bytes } = await downloadBy(button(page, "Save replay"));
  const file = join(scratchFolder(), name);
  writeFileSync(file, bytes);
  expect(maai("replay", "verify", file, "--json").json()).toMatchObject([{ ok: true, winner: 2 }]);

  await page.goBack();
  await page.reload();
  await page.getByRole("button", { name: ONE_BLOW.name, pressed: true }).waitFor();
});

test("someone alone is fighting after three presses, and the match pauses when they look away", async () => {
  const page = await visit("", { viewport: { width: 360, height: 400 } });
  await page.locator(".match-view[data-phase=fight]").waitFor();
  await expectUsable(page);
  await page.getByRole("link", { name: "Play the CPU" }).click();
  await button(page, "Back").click();
  await page.locator("a:focus", { hasText: "Play the CPU" }).press("Enter");
  // Fight is pinned over the page, and Up from it still leads to the options that lie before it.
  const inBar = page.locator(".action-bar :focus");
  await inBar.waitFor();
  while (await inBar.isVisible()) await page.keyboard.press("ArrowUp");
  expect(await page.locator(".match-options :focus").count()).toBe(1);
  await button(page, "Moves").first().click();
  await page.getByRole("row", { name: /^Heavy G .*14 \/ 4 \/ 18/ }).waitFor();
  await page.keyboard.press("Escape");
  await expectUsable(page);
  await button(page, "Fight").click();
  await page.getByRole("dialog").getByRole("button", { name: "Fight", exact: true }).click();
  await page.waitForFunction(() => document.querySelector(".match-view").dataset.frame > 10);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.getByRole("dialog", { name: "Paused" }).waitFor();
  await button(page, "Moves").click();
  await page.getByText("A Heavy of twice the weight").waitFor();
  await page.getByRole("row", { name: /^One Cut D \+ R/ }).waitFor();
  const pausedAt = await frameOf(page);
  await drawn(page);
  expect(await frameOf(page)).toBe(pausedAt);
  await button(page, "Resume").click();
  await page.waitForFunction(
    (frame) => document.querySelector(".match-view").dataset.frame > frame,
    pausedAt,
  );

  // The browser's Back pauses a running match, and leaves a paused one.
  await page.evaluate(() => history.back());
  await page.getByRole("dialog", { name: "Paused" }).waitFor();
  await page.waitForURL(/fight$/);
  await page.goBack();
  await page.getByRole("heading", { name: "Play the CPU" }).waitFor();
});

test("a link to nowhere says so, and offers the menu", async () => {
  const page = await visit("nowhere/at/all");
  await page.getByRole("heading", { name: "No such page" }).waitFor();
  expect(await page.getByRole("link", { name: "Menu" }).getAttribute("href")).toBe("#/");
});
