// The two commonest networks, and who learns an address. tests/system/namespaces.test.ts has the other networks.
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  choose,
  copiedBy,
  drawNothing,
  expectOneResult,
  inPhase,
  openOneBlowRoom,
  sees,
  signalsTo,
  startMatch,
  strikeOnce,
  takesPath,
} from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { serve } from "../support/maai.ts";
import { canMakeNamespaces, oneSubnet } from "../support/namespaces.ts";
import { button, unplugSpeakers } from "../support/site.ts";

const server = await serve();
afterAll(() => server.stop());

async function openPages(count, args) {
  const browser = await launchChromium({ args });
  onTestFinished(() => browser.close());
  const pages = await Promise.all(Array.from({ length: count }, () => openPage(browser)));
  for (const page of pages)
    for (const saving of [drawNothing, unplugSpeakers]) await page.addInitScript(saving);
  return pages;
}

async function playOver(route, host, guest) {
  await startMatch(host, guest);
  await takesPath([host, guest], route);
  await strikeOnce(host);
  await expectOneResult(host, guest);
}

// Outside a namespace, a stock browser would announce itself to the machine's real network.
test.runIf(canMakeNamespaces())(
  "stock browsers on one subnet play direct, and a watcher is sent no address",
  async () => {
    const { host, guest, url } = await oneSubnet();
    const watcher = await openPage(guest.context().browser(), undefined, { permissions: [] });
    await watcher.addInitScript(drawNothing);
    const [toGuest, toWatcher] = [guest, watcher].map(signalsTo);
    await guest.goto(await openOneBlowRoom(host, url));
    await watcher.goto(await copiedBy(host, "Copy watch link"));
    await sees(watcher.getByRole("region", { name: "Members" }), "Host");
    await playOver("direct", host, guest);
    await sees(watcher, "Host wins");
    expect(toGuest.join()).toMatch(/\.local \d+ typ host/);
    expect(toWatcher).toEqual([]);
  },
);

test("browsers that may use no UDP play on the relay", async () => {
  const [host, guest] = await openPages(2, ["--webrtc-ip-handling-policy=disable_non_proxied_udp"]);
  const toGuest = signalsTo(guest);
  await guest.goto(await openOneBlowRoom(host, server.url));
  await playOver("relayed", host, guest);
  expect(new Set(toGuest)).toEqual(new Set(["a=ice-ufrag"]));
});

test("strangers are sent no offer and no candidate until both choose to go direct", async () => {
  const pages = await openPages(2);
  const signals = pages.map(signalsTo);
  for (const page of pages) await page.goto(`${server.url}#/quick`);
  for (const page of pages) await sees(page, /^relayed$/);
  await choose(pages[0], "Go direct", "On");
  await sees(pages[1], "your opponent has agreed");
  for (const page of pages) await button(page, "Accept").click();
  await takesPath(pages, "relayed");
  await inPhase(pages[0], "fight");
  expect(signals).toEqual([[], []]);
});
