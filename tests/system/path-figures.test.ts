// Needs root, and Debian's iproute2 and nftables. What a change of path costs in real pages: see docs/figures.md.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { drawNothing, inPhase, openOneBlowRoom, startMatch, takesPath } from "../online/pages.ts";
import { openPage } from "../support/chromium.ts";
import { twoHomes } from "../support/namespaces.ts";
import { button } from "../support/site.ts";

const ROUNDS = 5;
const NO_UDP = "meta l4proto udp drop";
/** Longer than a dead path is kept, so that its closing is counted too. */
const DEATH_MS = 5000;
const MOVE_MS = 3000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function report(figures) {
  const lines = Object.entries(figures).map(([name, all]) => `${name}: ${median(all)} (${all.join(", ")})`);
  console.log([...lines, `load: ${loadavg()[0].toFixed(1)}`].join("\n"));
}

test("from a loaded link to the lobby, with UDP blocked and open", async () => {
  const { host, guest, homes, url } = await twoHomes({ nat: "masquerade" });
  async function timeJoining(rule) {
    homes[1].filter(rule);
    const pages = await Promise.all(
      [host, guest].map((page) => openPage(page.context().browser(), undefined, { permissions: [] })),
    );
    for (const page of pages) await page.addInitScript(drawNothing);
    await pages[1].goto(await openOneBlowRoom(pages[0], url));
    await button(pages[1], "Ready").waitFor();
    const tookMs = await pages[1].evaluate(
      () => performance.now() - performance.getEntriesByType("navigation")[0].loadEventStart,
    );
    await Promise.all(pages.map((page) => page.context().close()));
    return Math.round(tookMs);
  }
  const [open, blocked] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    open.push(await timeJoining());
    blocked.push(await timeJoining(NO_UDP));
  }
  report({ "ms with UDP open": open, "ms with UDP blocked": blocked });
  expect(median(blocked) / median(open)).toBeLessThanOrEqual(1.5);
});

/** Runs in the page. */
function logStalls() {
  window.stalls = [];
  setInterval(() => stalls.push([Date.now(), Number(document.querySelector(".readout").dataset.stalls)]), 50);
}

/** Runs in the page. */
function stallsBetween(times) {
  const [before, after] = times.map((time) => stalls.findLast(([at]) => at <= time)[1]);
  return after - before;
}

test("frames stalled when the direct path dies, and when it comes back", async () => {
  const { host, guest, homes, url } = await twoHomes({ nat: "masquerade" });
  const pages = [host, guest];
  await guest.goto(await openOneBlowRoom(host, url));
  await startMatch(host, guest);
  await inPhase(host, "fight");
  await takesPath(pages, "direct");
  for (const page of pages) await page.evaluate(logStalls);
  await sleep(MOVE_MS);
  /** On the page that fared worse. */
  async function stallsInLast(ms) {
    const times = [Date.now() - ms, Date.now()];
    return Math.max(...(await Promise.all(pages.map((page) => page.evaluate(stallsBetween, times)))));
  }
  const stallsInNext = (ms) => sleep(ms).then(() => stallsInLast(ms));

  const [direct, death, relayed, move] = [[], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    direct.push(await stallsInNext(DEATH_MS));
    const blockedAt = Date.now();
    homes[1].filter(NO_UDP);
    await sleep(DEATH_MS);
    death.push(await stallsInLast(Date.now() - blockedAt));
    await takesPath(pages, "relayed");
    relayed.push(await stallsInNext(MOVE_MS));
    homes[1].filter();
    await takesPath(pages, "direct");
    // The corner lags, so most of the time counted lies before it changed.
    await sleep(MOVE_MS / 3);
    move.push(await stallsInLast(MOVE_MS));
  }
  report({
    "staying direct": direct,
    "direct dies": death,
    "staying relayed": relayed,
    "moving to direct": move,
  });
  expect(median(death)).toBeLessThanOrEqual(45);
  expect(median(move)).toBeLessThanOrEqual(median(relayed));
});
