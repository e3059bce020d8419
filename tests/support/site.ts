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
