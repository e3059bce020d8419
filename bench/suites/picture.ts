// The picture's cost in Chromium: script time for a frame, memory over many matches, and the first page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page, Response } from "playwright-core";

import { printTable, target } from "../measure.ts";
import { serveFolder, serveProbe } from "../picture/probe-server.ts";

// Through a glob, which the type checker does not follow: the tests' code has no annotations.
const [launchChromium] = Object.values(
  import.meta.glob<() => Promise<Browser>>("../../tests/support/chromium.ts", {
    eager: true,
    import: "launchChromium",
  }),
);

const WARM_FRAMES = 240;
const TIMED_FRAMES = 540;
const MATCHES = 10;
const VIEWPORT = { width: 640, height: 360 };

/**
 * Keeps the page on Kaboom, as a graphics card would. Every WebGL call is still made, but an emulated
 * card is left one pixel to fill, or it would take the processor from the script being timed.
 */
function poseAsGraphicsCard(): void {
  const { prototype } = WebGLRenderingContext;
  const { getParameter, viewport } = prototype;
  prototype.getParameter = function (name: number): unknown {
    const value = getParameter.call(this, name);
    return typeof value === "string" ? "A graphics card" : value;
  };
  prototype.viewport = function (): void {
    viewport.call(this, 0, 0, 1, 1);
  };
}

function withoutWebGl(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (
    this: HTMLCanvasElement,
    kind: string,
    options?: object,
  ) {
    return kind === "webgl" ? null : getContext.call(this, kind, options);
  } as typeof getContext;
}

async function open(browser: Browser, url: string, prepare: () => void): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(prepare);
  await page.goto(url);
  return page;
}

function percentile(times: readonly number[], share: number): number {
  const sorted = times.slice(WARM_FRAMES).sort((first, second) => first - second);
  return sorted[Math.ceil(sorted.length * share) - 1];
}

async function measureMemory(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const rows: number[][] = [];
  for (let match = 1; match <= MATCHES; match++) {
    await page.evaluate((number) => pictureProbe.playMatch(number), match);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows.push([match, Math.round(usedSize / 1000), nodes, jsEventListeners]);
  }
  printTable([["after match", "heap kB", "DOM nodes", "listeners"], ...rows]);
  // The first three bring on the three stages, and the code that draws each is compiled.
  const [settled, last] = [rows[2], rows[MATCHES - 1]];
  target(
    "memory is flat: the heap grows under 5% from the third match to the tenth",
    last[1] < settled[1] * 1.05,
  );
  target("no DOM node is left behind by a match", last[2] <= settled[2]);
}

async function measureFrames(browser: Browser, url: string): Promise<void> {
  const frames = WARM_FRAMES + TIMED_FRAMES;
  const timeScene = (page: Page) => page.evaluate((count) => pictureProbe.timeBusiestScene(count), frames);
  const rowOf = (name: string, times: number[]): string[] => [
    name,
    ...[0.5, 0.99].map((share) => percentile(times, share).toFixed(1)),
  ];

  const plainPage = await open(browser, url, withoutWebGl);
  const plain = await timeScene(plainPage);
  await plainPage.close();
  const page = await open(browser, url, poseAsGraphicsCard);
  const busy = await timeScene(page);
  await measureMemory(page);
  const empty = await page.evaluate((count) => pictureProbe.timeEmptyKaboom(count), WARM_FRAMES * 2);
  await page.close();

  printTable([
    ["script for a frame", "median ms", "99th percentile ms"],
    ...[busy, plain].map(({ corners, drawnWith, times }) =>
      rowOf(`busiest scene (${corners} corners) with HUD and sound, on ${drawnWith}`, times),
    ),
    rowOf("empty Kaboom scene", empty),
  ]);
  target(
    "under 4 ms at the 99th percentile on Kaboom",
    busy.drawnWith === "Kaboom" && percentile(busy.times, 0.99) < 4,
  );
}

async function measureFirstPage(browser: Browser): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "maai-first-page-"));
  execFileSync(process.execPath, ["scripts/build.mjs", folder]);
  const server = await serveFolder(join(folder, "web"));
  // The service worker fetches the rest for offline play, once the page is up.
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
  const responses: Response[] = [];
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  page.on("response", (response) => responses.push(response));
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.locator(".match-view[data-frame] canvas").waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const kilobytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  await page.close();
  await server.stop();
  rmSync(folder, { recursive: true });

  console.log(
    `The title page, with its match running: ${bodies.length} files, ${kilobytes.toFixed(0)} kB gzipped`,
  );
  target("the first page is at most 300 kB gzipped", kilobytes <= 300);
  target("all of it comes from our own server", [...origins].join() === new URL(server.url).origin);
}

export async function run(): Promise<void> {
  const [browser, probe] = await Promise.all([launchChromium(), serveProbe("bench/picture/probe.tsx")]);
  try {
    await measureFrames(browser, probe.url);
    await measureFirstPage(browser);
  } finally {
    await Promise.all([browser.close(), probe.stop()]);
  }
}
