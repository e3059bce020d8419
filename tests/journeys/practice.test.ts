import { expect, test } from "vitest";
import { violationsOf } from "../support/accessibility.ts";
import { button, drawnAt, expectUsable, frameOf, openSite } from "../support/site.ts";

const { server, visit } = await openSite();

const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `maai.${name}`);

test("a first visit offers the lessons, and one played by its keys is remembered", async () => {
  const page = await visit("", { speed: 4 });
  await page.locator("a:focus", { hasText: "Play online" }).waitFor();
  await page.getByRole("link", { name: "Teach me" }).click();
  await page.getByText("0 of 12").waitFor();
  expect(await violationsOf(page)).toEqual([]);
  await page.getByRole("link", { name: /Stamina/ }).click();
  await page.getByText("Press G until it runs out").waitFor();
  expect(await violationsOf(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await button(page, "All lessons").click();

  await page.getByRole("link", { name: /Reads/ }).click();
  expect(await page.getByRole("timer").textContent()).toBe("∞");
  for (const [index, key] of [..."fhwgtr"].entries()) {
    await page.getByText(`Step ${index + 1} of 6`).waitFor();
    await page.keyboard.press(key);
  }
  await button(page, "All lessons").click();
  await page.reload();
  await page.getByText("1 of 12").waitFor();
  await button(page, "Back").click();
  await page.getByRole("link", { name: "Training" }).waitFor();
  expect(await page.getByRole("link", { name: "Teach me" }).count()).toBe(0);
});

test("training starts at once, reads out a blow, steps, rewinds and records, and keeps no replay", async () => {
  const page = await visit("training");
  await page.locator(".match-view[data-phase=fight]").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Guards").click();
  await button(page, "Situation").click();
  await page.getByRole("group", { name: "Range" }).getByRole("button", { name: "Heavy" }).click();
  expect(await violationsOf(page)).toEqual([]);
  await button(page, "Resume").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("g");
  await page.locator(".training-readouts", { hasText: /Chip\s*5.*−8/ }).waitFor();

  await page.keyboard.press("4");
  await page.getByText("Frozen").waitFor();
  const frame = await frameOf(page);
  await page.keyboard.press("7");
  await drawnAt(page, frame + 1);
  await page.keyboard.press("5");
  await drawnAt(page, frame - 14);
  expect(await violationsOf(page)).toEqual([]);

  await page.keyboard.press("8");
  await page.keyboard.press("f");
  await page.locator(".input-display.of-2 .input-light").waitFor();
  await page.keyboard.press("8");
  await page.getByText("Recorded in slot 1").waitFor();
  expect(await stored(page, "training")).toMatchObject({ behaviour: "playback", range: "heavy" });
  await page.goto(`${server.url}#/replays`);
  await page.getByText("Every match that you play or watch is kept here").waitFor();
});

test("two thumbs can throw a super, and hold a cut and feint it", async () => {
  const page = await visit("training", {
    viewport: { width: 667, height: 375 },
    hasTouch: true,
    isMobile: true,
    prepare: () => {
      const store = (name, data) =>
        localStorage.setItem(`maai.${name}`, JSON.stringify({ version: 1, data }));
      store("choices", { picks: [{ style: "mantis" }, { style: "ox" }] });
      store("training", { hasSuper: [true, false] });
    },
  });
  const screen = await page.context().newCDPSession(page);
  async function touch(type, ...names) {
    const boxes = await Promise.all(names.map((name) => page.locator(`[data-button=${name}]`).boundingBox()));
    const touchPoints = boxes.map(({ x, y, width }, id) => ({ id, x: x + width / 2, y: y + width / 2 }));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // Slowed to a tenth, so that no machine is too slow for the feint.
  await page.locator(".hud-super", { hasText: "Last Prayer" }).waitFor();
  for (let times = 0; times < 3; times++) await button(page, "Slow").tap();
  await touch("touchStart", "heavy");
  await page.locator(".hud-charge").waitFor();
  await touch("touchMove", "evade");
  await page.locator(".hud-callout", { hasText: "Feint" }).waitFor();
  await touch("touchEnd");
  await button(page, "Restore").tap();
  await touch("touchStart", "right");
  await touch("touchStart", "right", "special");
  await page.locator(".hud-callout", { hasText: "Last Prayer" }).waitFor();
});

test("an arcade run begins, keeps its place, and shows its ending on a phone", async () => {
  const page = await visit("arcade", { viewport: { width: 360, height: 640 } });
  await button(page, "Begin").click();
  await page.getByText("Fight 1 of 6").waitFor();
  await expectUsable(page);
  await button(page, "Fight").click();
  await page.getByRole("dialog", { name: "The controls" }).waitFor();
  await page.reload();
  await page.getByText("Fight 1 of 6").waitFor();

  const data = await stored(page, "progress");
  const cleared = JSON.stringify({ version: 1, data: { ...data, run: { ...data.run, wins: 6 } } });
  await page.evaluate((text) => localStorage.setItem("maai.progress", text), cleared);
  await page.reload();
  await page.getByText("Master of the Distance").waitFor();
  await expectUsable(page);
});
