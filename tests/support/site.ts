// What the browser tests share: a served game, and the ways that a player handles a page.

import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished } from "vitest";
import { overflowOf, violationsOf } from "./accessibility.ts";
import { launchChromium, openPage } from "./chromium.ts";
import { serve } from "./maai.ts";

/**
 * Runs in the page. Drawing in software is most of what a match costs, so this gives it 16 pictures a second,
 * and `speed` times the time for each. The game gives up any time beyond a speed of 4.
 */
function drawSeldom(speed) {
  const waiting = new Map();
  let handles = 0;
  window.requestAnimationFrame = (draw) => waiting.set(++handles, draw) && handles;
  window.cancelAnimationFrame = (handle) => waiting.delete(handle);
  setInterval(() => {
    const nowMs = performance.now() * speed;
    for (const [handle, draw] of [...waiting]) if (waiting.delete(handle)) draw(nowMs);
  }, 1000 / 16);
}

/** Runs in the page. The game makes all its sounds, but they lead nowhere, so the browser computes none. */
export function unplugSpeakers() {
  Object.defineProperty(AudioContext.prototype, "destination", {
    get() {
      return new GainNode(this);
    },
  });
}

/**
 * A server and a browser for one test file. `visit` opens a route or a whole link with storage of its own,
 * and fails the test if the page logs an error. The option `prepare` runs in the page before the game does.
 * A test that needs no reflexes gives a `speed`, for `drawSeldom`. Online it must be 1.
 */
export async function openSite(defaults = {}) {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function visit(route, options = {}) {
    const { prepare, speed, ...context } = { ...defaults, ...options };
    const page = await openPage(browser, undefined, context);
    onTestFinished(async () => {
      await page.context().close();
      expect(page.errors).toEqual([]);
    });
    await page.addInitScript(unplugSpeakers);
    if (speed) await page.addInitScript(drawSeldom, speed);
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
