// What the browser tests share: a served game, and the ways that a player handles a page.

import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished } from "vitest";
import { overflowOf, violationsOf } from "./accessibility.ts";
import { launchChromium, openPage } from "./chromium.ts";
import { serve } from "./maai.ts";

/**
 * A server and a browser for one test file. `visit` opens a route or a whole link with storage of its own,
 * and fails the test if the page logs an error. The option `prepare` runs in the page before the game does.
 */
export async function openSite(defaults = {}) {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function visit(route, options = {}) {
    const { prepare, ...context } = { ...defaults, ...options };
    const page = await openPage(browser, undefined, context);
    onTestFinished(async () => {
      await page.context().close();
      expect(page.errors).toEqual([]);
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(route.startsWith("http") ? route : `${server.url}#/${route}`);
    return page;
  }
  return { server, visit };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const frameOf = async (page) => Number(await page.locator(".match-view").getAttribute("data-frame"));
export const drawnAt = (page, frame) => page.locator(`.match-view[data-frame="${frame}"]`).waitFor();

/** A test taps far sooner than a person could, and the page would take that for half of a double tap. */
export async function tap(control) {
  await control.page().waitForTimeout(400);
  await control.tap();
}

/** The touches carry their own times, so that a slow machine cannot part them. */
export async function doubleTap(control) {
  const page = control.page();
  await page.waitForTimeout(400);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    // No finger comes down twice on the very same spot.
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2 + 3 * index, y: y + height / 2 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * index });
    await page.waitForTimeout(60);
  }
}

export async function expectUsable(page) {
  expect([await violationsOf(page), await overflowOf(page)]).toEqual([[], 0]);
}

/** Chooses files, given as contents by name. */
export function pickFiles(page, files) {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(contents),
  }));
  return page.locator("input[type=file]").setInputFiles(chosen);
}

export async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
