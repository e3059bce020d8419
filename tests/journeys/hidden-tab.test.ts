// Playwright makes every page believe that it is in front, so Puppeteer drives the tab that is really hidden.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { drawNothing, inPhase, openRoom, reaches } from "../online/pages.ts";
import { UNSEEN_FEATURES } from "../support/chromium.ts";
import { findChromium } from "../support/find-chromium.ts";
import { button, frameOf, openSite } from "../support/site.ts";

const SMALL = { width: 400, height: 260 };
const { server, visit } = await openSite({ viewport: SMALL });

test("a hidden tab plays on without drawing, and has nothing to catch up when it is back", async () => {
  const browser = await launch({
    executablePath: findChromium(),
    defaultViewport: SMALL,
    // Test tools keep hidden pages running with these.
    ignoreDefaultArgs: [
      "--disable-background-timer-throttling",
      "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding",
    ],
    args: [
      "--no-sandbox",
      "--disable-quic",
      "--disable-component-update",
      "--allow-loopback-in-peer-connection",
      `--disable-features=WebRtcHideLocalIpsWithMdns,${UNSEEN_FEATURES}`,
    ],
  });
  onTestFinished(() => browser.close());
  const [host, guest] = [await visit("settings", { prepare: drawNothing }), await browser.newPage()];
  await guest.evaluateOnNewDocument(drawNothing);
  await guest.goto(await openRoom(host, server.url));
  await guest.locator("button.primary::-p-text(Ready)").click();
  await button(host, "Ready").click();
  await inPhase(host, "fight");

  await (await browser.newPage()).bringToFront();
  await guest.waitForFunction(() => document.hidden, { polling: 100 });
  const drawnFrame = () => guest.$eval(".match-view", ({ dataset }) => Number(dataset.frame));
  const lastDrawn = await drawnFrame();
  // Far more than any rollback window, so the guest's inputs must be arriving.
  await reaches(host, lastDrawn + 240);
  expect(await drawnFrame()).toBe(lastDrawn);

  const shownAt = await frameOf(host);
  await guest.bringToFront();
  await expect.poll(drawnFrame, { timeout: 30_000, interval: 10 }).toBeGreaterThan(lastDrawn);
  expect(await drawnFrame()).toBeGreaterThan(shownAt - 40);
});
