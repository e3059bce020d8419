// The picture's cost in Chromium: script time for a frame, memory over many matches, and the first page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, CDPSession, Page, Response } from "playwright-core";

import { printTable, target } from "../measure.ts";
import { serveFolder, serveProbe } from "../picture/probe-server.ts";

// Through a glob, which the type checker does not follow: the tests' code has no annotations.
const [launchChromium] = Object.values(
  import.meta.glob<() => Promise<Browser>>("../../tests/support/chromium.ts", {
    eager: true,
    import: "launchChromium",
  }),
);

const WARM_FRAMES = 360;
/** Enough that the 99th percentile does not rest on one or two collections. */
const TIMED_FRAMES = 1_080;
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

interface Timing {
  readonly name: string;
  /** The median and the 99th percentile, of the thread's own time and by the clock. */
  readonly processorMs: readonly number[];
  readonly clockMs: readonly number[];
}

/** Only a trace has the thread's own time, which other programs on the machine do not add to. */
async function timeFrames(browser: Browser, page: Page, show: () => Promise<string>): Promise<Timing> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const name = await show();
  const events: { name: string; ts: number; tts: number }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  const marks = events
    .filter((event) => event.name === "TimeStamp")
    .sort((first, second) => first.ts - second.ts);
  const percentilesOf = (clock: "ts" | "tts"): number[] => {
    const spans = Array.from(
      { length: marks.length >> 1 },
      (_, frame) => marks[2 * frame + 1][clock] - marks[2 * frame][clock],
    );
    const sorted = spans.slice(WARM_FRAMES).sort((first, second) => first - second);
    return [0.5, 0.99].map((share) => sorted[Math.ceil(sorted.length * share) - 1] / 1000);
  };
  return { name, processorMs: percentilesOf("tts"), clockMs: percentilesOf("ts") };
}

/** Compiled code and the browser's caches grow for as long as new paths run hot and new styles are met. */
const ENGINES_OWN = ["code", "native", "hidden", "object shape"];

/** What the page holds, in kB. */
async function heapOf(session: CDPSession): Promise<{ data: number; engine: number }> {
  let text = "";
  const keep = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  session.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const heap = { data: 0, engine: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    heap[ENGINES_OWN.includes(types[nodes[node]]) ? "engine" : "data"] +=
      nodes[node + fields.indexOf("self_size")] / 1000;
  }
  return heap;
}

async function measureMemory(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const rows: number[][] = [];
  for (let match = 0; match <= MATCHES; match++) {
    await page.evaluate((number) => pictureProbe.playMatch(number), match);
    if (match % 5 > 0) continue;
    const { data, engine } = await heapOf(session);
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows.push([match, Math.round(data), Math.round(engine), nodes, jsEventListeners]);
  }
  printTable([
    ["matches after the first", "our objects, kB", "code and caches, kB", "DOM nodes", "listeners"],
    ...rows,
  ]);
  const [first, last] = [rows[0], rows[rows.length - 1]];
  target("memory is flat: our objects grow under 3% over ten matches", last[1] < first[1] * 1.03);
  target("and the whole heap under 10%", last[1] + last[2] < (first[1] + first[2]) * 1.1);
  target("no DOM node or listener is left behind", last[3] <= first[3] && last[4] <= first[4]);
}

async function measureFrames(browser: Browser, url: string): Promise<void> {
  const timeScene = (page: Page, frames: number): Promise<Timing> =>
    timeFrames(browser, page, () =>
      page.evaluate((count) => pictureProbe.showBusiestScene(count), WARM_FRAMES + frames),
    );

  const plainPage = await open(browser, url, withoutWebGl);
  const plain = await timeScene(plainPage, TIMED_FRAMES / 3);
  await plainPage.close();
  const page = await open(browser, url, poseAsGraphicsCard);
  const busy = await timeScene(page, TIMED_FRAMES);
  await measureMemory(page);
  const empty = await timeFrames(browser, page, () =>
    page.evaluate((count) => pictureProbe.showEmptyKaboom(count), WARM_FRAMES + 120),
  );
  await page.close();

  printTable([
    ["script for a frame, in ms", "median", "99th", "median by the clock", "99th by the clock"],
    ...[busy, plain, empty].map(({ name, processorMs, clockMs }) => [
      name,
      ...[...processorMs, ...clockMs].map((ms) => ms.toFixed(2)),
    ]),
  ]);
  target(
    "under 4 ms at the 99th percentile on Kaboom",
    busy.name.endsWith("Kaboom") && busy.processorMs[1] < 4,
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
