// What a phone's or a browser's own habits do to the page.

import { expect, test } from "vitest";
import { button, openSite } from "../support/site.ts";

const { visit } = await openSite({ reducedMotion: "reduce" });
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } };

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map((each) => ({ name: each.className, ...each.getBoundingClientRect().toJSON() })),
  );
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

test("menus keep clear of a notch, never zoom on a double tap, and take files of any name", async () => {
  const page = await visit("", PHONE);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  for (const [route, sign] of [
    ["", "Play the CPU"],
    ["versus/local", "room for one player's thumbs"],
    ["replays", "Replays"],
  ]) {
    await page.evaluate((hash) => location.assign(hash), `#/${route}`);
    await page.locator("main", { hasText: sign }).waitFor();
    const controls = await boxesOf(page, "main :is(a, button, h1)");
    expect(controls.filter(({ left, right, width }) => width && (left < 47 || right > 844 - 47))).toEqual([]);
  }
  expect(await page.$eval("h1", (heading) => getComputedStyle(heading).touchAction)).toBe("manipulation");
  expect(await page.$eval("input[type=file]", ({ accept }) => accept)).toBe("");
});

test("the input history covers no meter and no button, whichever way a phone is held", async () => {
  const page = await visit("training", PHONE);
  await page.locator("[data-phase=fight]").waitFor();
  for (const name of ["left", "guard", "left"]) await page.locator(`[data-button=${name}]`).tap();
  for (const [width, height] of [
    [844, 390],
    [800, 360],
    [667, 375],
    [390, 844],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const rows = (await boxesOf(page, ".input-display li")).filter((row) => row.height > 0);
    const others = await boxesOf(
      page,
      ".hud-bar, .hud-foot > *, .frame-meter, .training-readouts, [data-button]",
    );
    expect(rows.length).toBeGreaterThan(2);
    expect(
      others.filter((other) => rows.some((row) => overlap(row, other))).map(({ name }) => name),
      `${width} wide`,
    ).toEqual([]);
  }
  await button(page, "Menu").click();
  await page.getByRole("dialog").evaluate((menu) => menu.scrollTo(0, 200));
  const [{ top, bottom }] = await boxesOf(page, "dialog .primary");
  expect([top > 0, bottom < 640]).toEqual([true, true]);
});

/** As Chrome does it: each text node gives way to nested `<font>` elements. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest("font")) continue;
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    text.replaceWith(font);
  }
}

test("a translated page stays translated and alive, and a match or a room keeps the screen on", async () => {
  const page = await visit("settings", {
    speed: 2,
    prepare: () => {
      navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => Object.assign(window, { isAwake: false }) };
      };
    },
  });
  const volume = page.getByLabel("Music volume");
  await volume.waitFor();
  for (const percent of [55, 60]) {
    await page.evaluate(translate);
    await volume.press("ArrowRight");
    expect(await volume.locator("..").textContent()).toBe(`«Music»${percent}%`);
  }

  await page.evaluate(() => location.assign("#/versus/cpu"));
  await button(page, "Fight").click();
  await page.locator("dialog .primary").press("Enter");
  await page.locator("[data-phase=fight]").waitFor();
  await page.evaluate(translate);
  const clock = () => page.getByRole("timer").textContent();
  const before = Number(await clock());
  await expect.poll(async () => Number(await clock()), { timeout: 30_000 }).toBeLessThan(before);
  expect(await page.evaluate(() => isAwake)).toBe(true);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !isAwake);
  await page.evaluate(() => location.assign("#/online"));
  await page.locator(".room-link").waitFor();
  expect(await page.evaluate(() => isAwake)).toBe(true);
});

test("a browser that is too old is told so, and shown nothing else", async () => {
  const page = await visit("", { prepare: () => delete Array.prototype.toSorted });
  expect(await page.locator("body").innerText()).toMatch(/^This browser is too old for Maai\..*later\.$/);
  page.errors = page.errors.filter((error) => !error.includes("toSorted"));
});
