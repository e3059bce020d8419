// Needs root, and Debian's iproute2, nftables and tinyproxy. Stock browsers on the networks that players have.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  expectOneResult,
  inPhase,
  openOneBlowRoom,
  reaches,
  sees,
  signalsTo,
  startMatch,
  strikeOnce,
  takesPath,
} from "../online/pages.ts";
import { oneSubnet, twoHomes } from "../support/namespaces.ts";
import { button, frameOf } from "../support/site.ts";

const NAT = { nat: "masquerade" };
const NO_UDP = "meta l4proto udp drop";
const LOSS = "meta l4proto udp numgen random mod 100 < 5 counter drop";
const OUTAGE_MS = 20_000;
/** Far longer than WebRTC takes where it works. */
const TIME_TO_GO_DIRECT_FRAMES = 600;

async function fight({ host, guest, url, ...rest }) {
  const signals = signalsTo(host);
  await guest.goto(await openOneBlowRoom(host, url));
  await startMatch(host, guest);
  await inPhase(host, "fight");
  return { host, guest, pages: [host, guest], signals, url, ...rest };
}

async function finish(host, guest) {
  await strikeOnce(host);
  await expectOneResult(host, guest);
}

async function withoutUdp() {
  const network = await twoHomes(NAT);
  network.homes[1].filter(NO_UDP);
  return network;
}

test.each([
  ["one subnet", "direct", oneSubnet],
  ["two subnets with no multicast", "direct", twoHomes],
  ["two ordinary NATs", "direct", () => twoHomes(NAT)],
  ["two symmetric NATs", "relayed", () => twoHomes({ nat: "masquerade fully-random" })],
  ["UDP blocked", "relayed", withoutUdp],
  ["only an HTTP proxy", "relayed", () => twoHomes({ hasProxy: true })],
])("%s: a match is %s, and has one result", async (_, route, makeNetwork) => {
  const { host, guest, pages, signals } = await fight(await makeNetwork());
  if (route === "relayed") await reaches(host, TIME_TO_GO_DIRECT_FRAMES);
  await takesPath(pages, route);
  // A stock browser hides its own address behind an mDNS name.
  const own = signals.filter((signal) => signal.includes("typ host")).map((signal) => signal.split(" ")[4]);
  expect(new Set(own.map((address) => address.split(".").at(-1)))).toEqual(new Set(["local"]));
  await finish(host, guest);
});

test("a path that changes: a match falls back, goes direct again, and follows a new address", async () => {
  const { host, guest, pages, homes } = await fight(await twoHomes(NAT));
  const playsOn = async (frames) => reaches(guest, (await frameOf(host)) + frames);
  await takesPath(pages, "direct");
  homes[1].filter(NO_UDP);
  await takesPath(pages, "relayed");
  await playsOn(300);
  homes[1].filter();
  await takesPath(pages, "direct");

  homes[1].changeAddress();
  const changedAtMs = performance.now();
  await playsOn(30);
  console.log(`Playing again ${Math.round(performance.now() - changedAtMs)} ms after the address changed.`);
  await playsOn(300);
  await takesPath(pages, "direct");
  await finish(host, guest);
});

test("two browsers finish a match with 5% real loss, across a real 20 s outage", async () => {
  const { host, guest, pages, homes } = await fight(await twoHomes(NAT));
  await takesPath(pages, "direct");
  homes[1].filter(LOSS);
  await reaches(host, (await frameOf(host)) + 300);
  expect(homes[1].rules()).toMatch(/counter packets [1-9]/);

  homes[1].filter("drop");
  const outage = sleep(OUTAGE_MS);
  await Promise.all(pages.map((page) => sees(page, "Reconnecting")));
  const stoppedAt = await frameOf(host);
  await outage;
  expect(await frameOf(host)).toBe(stoppedAt);
  homes[1].filter(LOSS);
  const mendedAtMs = performance.now();
  await reaches(host, stoppedAt + 10);
  console.log(`Playing again ${Math.round(performance.now() - mendedAtMs)} ms after the outage.`);
  await finish(host, guest);
});

test.each([
  ["Guest", "Host", "Host 1 – 0 Guest"],
  ["Host", "Guest", "Host 0 – 1 Guest"],
])("when %s is cut off for 30 s, only %s can claim, and all agree", async (loser, winner, score) => {
  const { pages, homes, url } = await fight(await twoHomes(NAT));
  const side = loser === "Host" ? 0 : 1;
  const [cutOff, stayer] = [pages[side], pages[1 - side]];
  homes[side].filter("drop");
  await Promise.all([
    sees(stayer, "you can claim the win in"),
    sees(cutOff, "your opponent may claim the win"),
  ]);
  await Promise.all([
    button(stayer, "Claim the win").waitFor(),
    button(cutOff, "Call the match off").waitFor(),
  ]);
  expect(await button(cutOff, "Claim the win").count()).toBe(0);
  await button(stayer, "Claim the win").click();
  homes[side].filter();

  const verdict = `${loser} stayed away, and ${winner} claimed the win.`;
  for (const page of pages) await Promise.all([sees(page, verdict), sees(page, score)]);
  for (const page of pages) {
    await page.goto(`${url}#/replays`);
    const row = page.locator(".match-row", { hasText: verdict });
    expect(await row.locator(".match-player", { hasText: "won" }).textContent()).toMatch(winner);
  }
});

test.each([
  ["relay", true],
  ["peerjs", false],
])("a room whose /%s socket dies in silence is back within 15 s, under its code", async (path, hasRelay) => {
  const { host, guest, homes, url } = await twoHomes(NAT);
  if (!hasRelay) {
    const json = { version: 1, signalling: "./", iceServers: [{ urls: `stun:${new URL(url).host}` }] };
    for (const page of [host, guest]) await page.route("**/config.json", (route) => route.fulfill({ json }));
  }
  const idOf = (socket) => socket.url().includes(`/${path}?`) && new URL(socket.url()).searchParams.get("id");
  const [first, link] = await Promise.all([host.waitForEvent("websocket", idOf), openOneBlowRoom(host, url)]);

  const ports = homes[0].machine.run("ss -Htn state established").match(/(?<=10\.78\.1\.2:)\d+/g);
  homes[0].filter(`tcp sport { ${ports} } drop; tcp dport { ${ports} } drop`);
  const diedAtMs = performance.now();
  await host.waitForEvent("websocket", { predicate: (next) => idOf(next) === idOf(first), timeout: 15_000 });
  console.log(`/${path} was dialled again after ${Math.round(performance.now() - diedAtMs)} ms.`);
  await guest.goto(link);
  await sees(guest, /^direct$/);
  expect(await host.locator(".room-link").textContent()).toBe(link);
});
