import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { UNPACKED_CHROMIUM, unpackDebianChromium } from "./debian-chromium.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

function installedChromium() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const places = [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES];
  return [...places, UNPACKED_CHROMIUM, chromium.executablePath()].find((path) => path && existsSync(path));
}

const isDebian = () => existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release"));

function fetchChromium() {
  console.error("No Chrome or Chromium was found, so one is being fetched for the browser tests...");
  if (isDebian()) return unpackDebianChromium();
  const install = ["node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"];
  execFileSync(process.execPath, install, { stdio: ["ignore", 2, 2] });
}

/** The machine's own browser. If it has none, one is fetched, with no need of root. */
export function findChromium() {
  try {
    if (!installedChromium()) fetchChromium();
  } catch (cause) {
    throw new Error("Chromium could not be fetched. Install it or Chrome, or set CHROME_PATH.", { cause });
  }
  return installedChromium();
}
