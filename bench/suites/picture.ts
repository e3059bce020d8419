// The picture's cost in Chromium: script time for a frame, memory over many matches, and the first page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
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
const TIMED_FRAMES = 720;
/** Scenes take turns of this many frames, so that other work on the machine weighs on both alike. */
const TURN_FRAMES = 90;
const RUNS = 5;
const MOST_TIMES_EMPTY = 5;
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
  readonly medianMs: number;
  readonly p99Ms: number;
}

interface TraceEvent {
  readonly name: string;
  /** The thread's own time in microseconds, which leaves out what other programs take. */
  readonly tts: number;
  readonly args: { readonly data: { readonly message: string } };
}

async function takeTurns(pages: readonly Page[], frames: number): Promise<void> {
  for (let done = 0; done < frames; done += TURN_FRAMES) {
    for (const [index, page] of pages.entries())
      await page.evaluate(
        ([count, label]) => pictureProbe.runFrames(count, `page ${label}`),
        [TURN_FRAMES, index],
      );
  }
}

async function timeFrames(browser: Browser, pages: readonly Page[], frames: number): Promise<Timing[]> {
  await browser.startTracing(undefined, { categories: ["devtools.timeline"] });
  await takeTurns(pages, frames);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return pages.map((_, index) => {
    const stamps = events
      .filter(({ name, args }) => name === "TimeStamp" && args.data.message === `page ${index}`)
      .map(({ tts }) => tts / 1000)
      .sort((first, second) => first - second);
    const spans = Array.from({ length: frames }, (_, frame) => stamps[2 * frame + 1] - stamps[2 * frame]);
    spans.sort((first, second) => first - second);
    return { medianMs: spans[frames >> 1], p99Ms: spans[Math.ceil(frames * 0.99) - 1] };
  });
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

/** The page must have drawn for a while already, or the compiling of its code would count as growth. */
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

const columnsOf = ({ medianMs, p99Ms }: Timing): string[] => [medianMs.toFixed(2), p99Ms.toFixed(2)];

async function measureKaboom(browser: Browser, url: string): Promise<void> {
  const pages = [await open(browser, url, poseAsGraphicsCard), await open(browser, url, poseAsGraphicsCard)];
  const scene = await pages[0].evaluate(() => pictureProbe.showBusiestScene());
  await pages[1].evaluate(() => pictureProbe.showEmptyKaboom());
  await takeTurns(pages, WARM_FRAMES);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const [busy, empty] = await timeFrames(browser, pages, TIMED_FRAMES);
    runs.push({ busy, empty, ratio: busy.p99Ms / empty.p99Ms, load: loadavg()[0] });
  }
  await pages[1].context().close();

  console.log(`The busiest scene: ${scene}`);
  printTable([
    [
      "busiest: median ms",
      "99th",
      "empty: median",
      "99th",
      "ratio of 99ths",
      `load on ${availableParallelism()} cores`,
    ],
    ...runs.map(({ busy, empty, ratio, load }) => [
      ...columnsOf(busy),
      ...columnsOf(empty),
      ratio.toFixed(1),
      load.toFixed(1),
    ]),
  ]);
  target(
    `at the 99th percentile it takes at most ${MOST_TIMES_EMPTY} times an empty Kaboom scene, in every run`,
    scene.endsWith("Kaboom") && runs.every(({ ratio }) => ratio <= MOST_TIMES_EMPTY),
  );
  await measureMemory(pages[0]);
  await pages[0].context().close();
}

async function measureCanvas2d(browser: Browser, url: string): Promise<void> {
  const page = await open(browser, url, withoutWebGl);
  const scene = await page.evaluate(() => pictureProbe.showBusiestScene());
  const [median, p99] = columnsOf((await timeFrames(browser, [page], TIMED_FRAMES / 2))[0]);
  await page.context().close();
  console.log(`${scene}: median ${median} ms, 99th percentile ${p99} ms`);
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
    await measureKaboom(browser, probe.url);
    await measureCanvas2d(browser, probe.url);
    await measureFirstPage(browser);
  } finally {
    await Promise.all([browser.close(), probe.stop()]);
  }
}
