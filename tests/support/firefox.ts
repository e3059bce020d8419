import puppeteer from "puppeteer-core";
import { onTestFinished } from "vitest";
import { need } from "../tools/server/programs.ts";

/** A Firefox page that can meet peers on loopback. Whatever it throws lands in `page.errors`. */
export async function openInFirefox(url) {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: need("firefox-esr"),
    defaultViewport: { width: 640, height: 480 },
    extraPrefsFirefox: {
      "media.peerconnection.ice.loopback": true,
      "media.peerconnection.ice.force_interface": "lo",
      "media.peerconnection.ice.obfuscate_host_addresses": false,
      "media.navigator.permission.disabled": true,
      "media.navigator.streams.fake": true,
    },
  });
  onTestFinished(() => firefox.close());
  const page = Object.assign(await firefox.newPage(), { errors: [] });
  page.on("pageerror", (error) => page.errors.push(error.message));
  await page.goto(url);
  // Without a capture, Firefox offers only the interface of the default route.
  await page.evaluate(async () => {
    window.capture = await navigator.mediaDevices.getUserMedia({ audio: true });
  });
  return page;
}
