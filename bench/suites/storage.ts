// In a real browser: what a save costs as a match grows, and the longest that anything holds the page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Browser } from "playwright-core";
import { writeReplay } from "../../replays/index.ts";
import { MAX_FRAMES } from "../../replays/replay.ts";
import { printTable, target } from "../measure.ts";
import { serveFolder, serveProbe } from "../picture/probe-server.ts";
import { longMatch } from "../storage/long-match.ts";

const [launchChromium] = Object.values(
  import.meta.glob<() => Promise<Browser>>("../../tests/support/chromium.ts", {
    eager: true,
    import: "launchChromium",
  }),
);

const LONGEST_HOLD_MS = 100;
const LIBRARY_MATCHES = 1000;

interface TraceEvent {
  readonly pid: number;
  readonly tid: number;
  /** Processor time, in microseconds. Unlike the clock's, it does not depend on what else is running. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

function longestTaskMs(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const pages = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter((task) => pages.some(({ pid, tid }) => pid === task.pid && tid === task.tid));
  if (!tasks.some(({ tdur }) => tdur)) throw new Error("The trace holds no task of the page.");
  return Math.round(tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000);
}

async function saving(browser: Browser): Promise<void> {
  const server = await serveProbe("bench/storage/probe.ts");
  const page = await browser.newPage();
  await page.goto(server.url);
  const { saves, achievementsMs } = await page.evaluate(() => measureStorage());
  await Promise.all([page.close(), server.stop()]);
  printTable([
    ["minutes played", "a save, ms", "rewriting the whole match, ms"],
    ...saves.map(({ minutes, draftMs, wholeMs }) => [minutes, draftMs.toFixed(1), wholeMs.toFixed(1)]),
  ]);
  target("a save costs no more after four hours (within half)", saves[2].draftMs <= 1.5 * saves[0].draftMs);
  target(`four hours' achievements take ${achievementsMs.toFixed(0)} ms`, achievementsMs <= LONGEST_HOLD_MS);
}

/** The longest task of each step of a visit. */
async function holds(browser: Browser, url: string, frames: number, matches: number) {
  const file = writeReplay(longMatch(0, frames).replay());
  const short = longMatch(0, 3600).replay();
  const others = Array.from({ length: matches }, (_, seed) => [
    `${seed}.maai`,
    writeReplay({ ...short, setup: { ...short.setup, seed: seed + 1 } }),
  ]);
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: "block" });
  page.setDefaultTimeout(180_000);
  const shown = (selector: string) => page.locator(selector).first().waitFor();
  const press = (label: string) => page.locator(`button:text-is("${label}")`).click();
  const saved = (label: string) => Promise.all([page.waitForEvent("download"), press(label)]);
  // By path, because Playwright would unpack a buffer in the page, in one long task.
  const folder = mkdtempSync(join(tmpdir(), "maai-files-"));
  const pick = (name: string, bytes: Uint8Array) => {
    writeFileSync(join(folder, name), bytes);
    return page.locator("input[type=file]").setInputFiles(join(folder, name));
  };
  const after = async (action: Promise<unknown>, selector: string) => action.then(() => shown(selector));
  const steps: Record<string, () => Promise<unknown>> = {
    "importing it cut short": () => after(pick("cut.maai", file.subarray(0, -200)), "text=Watch that part"),
    "importing it in a zip": () => after(pick("one.zip", zipSync({ "a.maai": file })), ".library a"),
    "opening it, with its timeline": () => after(page.locator(".library a").click(), ".timeline-chart"),
    "frame meter": () =>
      after(
        page.keyboard.press("Space").then(() => page.keyboard.press("v")),
        ".meter-row",
      ),
    statistics: () => after(page.keyboard.press("s"), ".stats-panel table"),
    "making its link": () => after(page.keyboard.press("c"), ".link-dialog"),
    "saving its file": () => saved("Save file").then(() => press("Close")),
    "taking over at its end": async () => {
      for (const key of ["9", "t"]) await page.keyboard.press(key);
      await press("Start");
      await after(press("Back"), ".timeline-chart");
    },
    "back to the library": () => after(page.goto(`${url}#/replays`), ".library a"),
    "importing a library": () =>
      after(pick("all.zip", zipSync(Object.fromEntries(others))), `.library h2:has-text("(${matches + 1})")`),
    "exporting the library": () => saved("Export all"),
  };
  // The picture starts once beforehand, since its first start takes as long for any match.
  await after(page.goto(`${url}#/replay/featured/dojo-duel`), ".match-view[data-frame]");
  await after(page.goto(`${url}#/replays`), ".featured a");
  const longest: [string, number][] = [];
  for (const [name, step] of Object.entries(steps)) {
    await browser.startTracing(page, { categories: ["toplevel"] });
    await step();
    await page.waitForTimeout(300);
    longest.push([name, longestTaskMs(await browser.stopTracing())]);
  }
  await page.close();
  rmSync(folder, { recursive: true });
  return longest;
}

async function holding(browser: Browser): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "maai-bench-"));
  execFileSync("npx", ["vite", "build", "--logLevel", "warn", "--emptyOutDir", "--outDir", folder]);
  const server = await serveFolder(folder);
  const short = await holds(browser, server.url, 3600, 2);
  const long = await holds(browser, server.url, MAX_FRAMES, LIBRARY_MATCHES);
  await server.stop();
  printTable([
    ["longest task, ms", "1 minute, 2 matches", `4 hours, ${LIBRARY_MATCHES} matches`],
    ...long.map(([name, ms], index) => [name, short[index][1], ms]),
  ]);
  target(
    `no step holds the page for over ${LONGEST_HOLD_MS} ms`,
    long.every(([, ms]) => ms <= LONGEST_HOLD_MS),
  );
}

export async function run(): Promise<void> {
  const browser = await launchChromium();
  try {
    await saving(browser);
    console.log();
    await holding(browser);
  } finally {
    await browser.close();
  }
}
