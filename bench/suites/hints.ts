// What hints gain between two real pages, over WebRTC.
import type { Browser, Page } from "playwright-core";
import { printTable, target } from "../measure.ts";
import type { probe as Probe, Tally } from "../netcode/hints-probe.ts";
import { serveProbe } from "../picture/probe-server.ts";

declare const probe: typeof Probe;

const [{ launchChromium, openPage }] = Object.values(
  import.meta.glob<{
    launchChromium(): Promise<Browser>;
    openPage(browser: Browser, url: string): Promise<Page>;
  }>("../../tests/support/chromium.ts", { eager: true }),
);

const ROUND_TRIP_MS = 80;
const FRAMES = 2400;

export async function run(): Promise<void> {
  const [server, browser] = await Promise.all([serveProbe("bench/netcode/hints-probe.ts"), launchChromium()]);
  try {
    const pages = await Promise.all([0, 1].map(() => openPage(browser, server.url)));
    let description: RTCSessionDescriptionInit | undefined;
    for (const page of [...pages, pages[0]])
      description = await page.evaluate((theirs) => probe.meet(theirs), description);
    report(
      await Promise.all(
        ([0, 1] as const).map((player) =>
          pages[player].evaluate((args) => probe.play(...args), [player, ROUND_TRIP_MS, FRAMES] as const),
        ),
      ),
    );
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

function report([first, second]: Tally[]): void {
  const [without, withHints] = [0, 1].map((spell) => {
    const total = (count: keyof Tally[0]): number => first[spell][count] + second[spell][count];
    return [total("changes"), total("rollbacks") / total("changes"), total("redone") / total("changes")];
  });
  const row = ([changes, ...each]: number[]) => [changes, ...each.map((value) => value.toFixed(2))];
  console.log(`${FRAMES} frames with ${ROUND_TRIP_MS} ms added to the round trip, at delay 2.`);
  printTable([
    ["", "changes of input", "rollbacks for each", "frames redone for each"],
    ["no hints", ...row(without)],
    ["hints", ...row(withHints)],
  ]);
  target("hints save frames redone", withHints[2] < without[2]);
}
