import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.ts";
import { measurePage } from "./page-coverage.ts";

/** For each new window Chromium would load its address bar's own pages, at twice the cost of loading the game. */
export const UNSEEN_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";

const FLAGS = [
  "--disable-quic",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=no-user-gesture-required",
  // Peers meet on loopback, by plain address, even on a machine with no other interface.
  "--allow-loopback-in-peer-connection",
  `--disable-features=WebRtcHideLocalIpsWithMdns,${UNSEEN_FEATURES}`,
];

export function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...args], ...options });
}

/** A page with storage of its own. Whatever it throws or logs as an error lands in `page.errors`. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({
    // Small, because test machines draw in software.
    viewport: { width: 640, height: 360 },
    // Without it Chromium offers no loopback candidates.
    permissions: ["microphone"],
    serviceWorkers: "block",
    ...options,
  });
  const page = Object.assign(await context.newPage(), { errors: [] });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  if (process.env.MAAI_COUNTS) await measurePage(page, process.env.MAAI_COUNTS);
  if (url) await page.goto(url);
  return page;
}
