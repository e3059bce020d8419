// Needs Debian's firefox-esr, xvfb and coturn.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { checkPlayback, readReplay } from "../../replays/index.ts";
import { downloadOf, press, shows } from "../online/other-pages.ts";
import { choose, fightToTheEnd, inPhase, openRoom, reaches, savedReplay, sees } from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { findChromium } from "../support/find-chromium.ts";
import { openInFirefox } from "../support/firefox.ts";
import { serve } from "../support/maai.ts";
import { button, frameOf } from "../support/site.ts";
import { need, startCoturn } from "../tools/server/programs.ts";

const [server, browser] = await Promise.all([serve(), launchChromium({ args: ["--disable-3d-apis"] })]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

async function open(url) {
  const page = await openPage(browser, url);
  onTestFinished(() => page.context().close());
  return page;
}

async function launch(options) {
  const other = await puppeteer.launch({ defaultViewport: { width: 640, height: 480 }, ...options });
  onTestFinished(() => other.close());
  return other;
}

const follow = (page, link) => page.evaluate((link) => location.assign(link), link);

async function expectOneReplay(page, other) {
  const ours = await savedReplay(page);
  const theirs = readReplay(await downloadOf(other, "Save replay"), "theirs");
  checkPlayback(theirs, "theirs");
  expect([theirs.frames, theirs.checksum, theirs.result.finished]).toEqual([
    ours.frames,
    ours.checksum,
    true,
  ]);
  return theirs;
}

test.each(["Chromium", "Firefox"])("Chromium and Firefox finish a match that %s hosts", async (who) => {
  const [chromium, firefox] = [await open(), await openInFirefox(server.url)];
  if (who === "Chromium") {
    await follow(firefox, await openRoom(chromium, server.url));
  } else {
    await follow(firefox, `${server.url}#/online`);
    await shows(firefox, "Copy link");
    await press(firefox, "Quick");
    await chromium.goto(await firefox.$eval(".room-link", (link) => link.textContent));
  }
  await sees(chromium, /^direct$/);
  await press(firefox, "Ready");
  await button(chromium, "Ready").click();
  await inPhase(chromium, "fight");
  const [host, guest] = who === "Chromium" ? [chromium, firefox] : [firefox, chromium];
  await fightToTheEnd(host, guest, () => button(chromium, "Rematch").isVisible());
  expect((await expectOneReplay(chromium, firefox)).result.winner).toBe(1);
  expect([...chromium.errors, ...firefox.errors]).toEqual([]);
});

/** A window on a screen, with none of the flags by which test tools keep hidden pages running. */
async function openWindow() {
  const screen = spawn(need("Xvfb", "xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void screen.kill());
  const [display] = await once(screen.stdout, "data");
  return launch({
    executablePath: findChromium(),
    headless: false,
    env: { ...process.env, DISPLAY: `:${Number(display)}` },
    ignoreDefaultArgs: [
      "--disable-background-timer-throttling",
      "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding",
    ],
    args: [
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
      "--disable-3d-apis",
      "--disable-quic",
      "--disable-component-update",
      "--allow-loopback-in-peer-connection",
      "--disable-features=WebRtcHideLocalIpsWithMdns",
    ],
  });
}

test("a hidden tab plays on with nothing pressed, and has nothing to catch up when it is back", async () => {
  const [host, windowed] = [await open(), await openWindow()];
  const guest = await windowed.newPage();
  await guest.goto(await openRoom(host, server.url));
  await press(guest, "Ready");
  await button(host, "Ready").click();
  await inPhase(host, "fight");
  await guest.keyboard.down("s");
  await reaches(host, (await frameOf(host)) + 30);

  await (await windowed.newPage()).bringToFront();
  await guest.waitForFunction(() => document.hidden, { polling: 100 });
  const drawnFrame = () => guest.$eval(".match-view", ({ dataset }) => Number(dataset.frame));
  const [lastDrawn, hiddenAt, hiddenAtMs] = [await drawnFrame(), await frameOf(host), performance.now()];
  await reaches(host, hiddenAt + 900);
  console.log(`While hidden: ${(900_000 / (performance.now() - hiddenAtMs)).toFixed(1)} frames a second.`);
  expect(await drawnFrame()).toBe(lastDrawn);

  const shownAt = await frameOf(host);
  await guest.bringToFront();
  const firstDrawn = await guest.waitForFunction(
    (last) =>
      document.querySelector(".match-view").dataset.frame > last &&
      document.querySelector(".match-view").dataset.frame,
    {},
    lastDrawn,
  );
  // No peer can be further behind than the rollback window and the delay.
  expect(Number(await firstDrawn.jsonValue())).toBeGreaterThan(shownAt - 12);
  await guest.keyboard.up("s");
  await fightToTheEnd(host, guest);
  const { inputs } = await expectOneReplay(host, guest);
  const guestInputs = Array.from(inputs[1]);
  expect(guestInputs.slice(0, hiddenAt).some(Boolean)).toBe(true);
  expect(guestInputs.slice(hiddenAt + 30, shownAt).filter(Boolean)).toEqual([]);
});

test('with "relay only" the lobby says "relayed", and the match runs through coturn', async () => {
  const { turnUrl } = await startCoturn("a-secret-for-tests", [
    "allow-loopback-peers",
    "allowed-peer-ip=127.0.0.1",
  ]);
  const relayed = await serve("--ice", turnUrl, "--turn-secret", "a-secret-for-tests");
  onTestFinished(() => relayed.stop());
  const host = await open();
  const link = await openRoom(host, relayed.url);
  await choose(host, "Relay only", "On");
  const guest = await open(link);
  for (const page of [host, guest]) await sees(page, "relayed");
  for (const page of [host, guest]) await button(page, "Ready").click();
  await reaches(guest, 300);
  // With the server's own relay gone, only coturn is left to carry it.
  await relayed.stop();
  await reaches(guest, (await frameOf(guest)) + 120);
  await sees(guest, /ms · relayed/);
});
