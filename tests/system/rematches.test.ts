// Two pages play rematches over a bad link. It takes 30 minutes, or as many as MINUTES says.
import { afterAll, expect, test } from "vitest";
import { fightToTheEnd, openRoom, savedReplay, startMatch, worsenDataChannels } from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { serve } from "../support/maai.ts";
import { button } from "../support/site.ts";

const MINUTES = Number(process.env.MINUTES ?? 30);
/** The first matches compile code and fill caches. */
const WARM_UP_MATCHES = 5;

const [server, browser] = await Promise.all([serve(), launchChromium()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

async function pageOnBadLink(seed) {
  const page = await openPage(browser, undefined, { viewport: { width: 400, height: 260 } });
  await page.addInitScript(worsenDataChannels, { oneWayMs: 75, lossPercent: 8, seed });
  return page;
}

async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { kilobytes: Math.round(usedSize / 1000), nodes, listeners: jsEventListeners };
}

test("there is no desync, no error, and memory is flat", { timeout: (MINUTES + 5) * 60_000 }, async () => {
  const pages = await Promise.all([pageOnBadLink(1), pageOnBadLink(2)]);
  const [host, guest] = pages;
  await guest.goto(await openRoom(host, server.url));
  await startMatch(host, guest);

  const memory = [];
  for (const endMs = Date.now() + MINUTES * 60_000; Date.now() < endMs; ) {
    await fightToTheEnd(host, guest);
    const [ours, theirs] = await Promise.all(pages.map(savedReplay));
    expect([theirs.result.finished, theirs.checksum]).toEqual([true, ours.checksum]);
    memory.push(await Promise.all(pages.map(memoryOf)));
    console.log(`match ${memory.length}`, JSON.stringify(memory.at(-1)));
    for (const page of pages) await button(page, "Rematch").click();
    for (const page of pages) await page.locator(".readout").waitFor();
  }

  expect([...host.errors, ...guest.errors]).toEqual([]);
  for (const side of [0, 1]) {
    const [warm, last] = [memory[WARM_UP_MATCHES][side], memory.at(-1)[side]];
    for (const measure in warm) expect(last[measure], measure).toBeLessThan(warm[measure] * 1.25);
  }
});
