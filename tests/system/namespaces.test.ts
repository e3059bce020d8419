// Needs root, and Debian's iproute2 and nftables. Two browsers in network namespaces that reach only each other.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, onTestFinished, test } from "vitest";
import { fightToTheEnd, inPhase, openRoom, reaches, savedReplay, sees, startMatch } from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { findChromium } from "../support/find-chromium.ts";
import { maai, scratchFolder } from "../support/maai.ts";
import { button, frameOf } from "../support/site.ts";
import { need } from "../tools/server/programs.ts";

const NAMES = [`maai-${process.pid}-host`, `maai-${process.pid}-guest`];
const ADDRESSES = ["10.77.0.1", "10.77.0.2"];
const LOSS = "meta l4proto udp numgen random mod 100 < 5 counter drop";
const OUTAGE_MS = 20_000;

const ip = (words) => execFileSync(need("ip", "iproute2"), words.split(" "), { encoding: "utf8" });
const nft = (name, words) => ip(`netns exec ${name} ${need("nft", "nftables")} ${words}`);

function makeNetwork() {
  if (process.getuid?.() !== 0) throw new Error("This test needs root, to make network namespaces.");
  for (const name of NAMES) {
    ip(`netns add ${name}`);
    onTestFinished(() => void ip(`netns delete ${name}`));
  }
  ip(`link add wire netns ${NAMES[0]} type veth peer name wire netns ${NAMES[1]}`);
  NAMES.forEach((name, side) => {
    ip(`-n ${name} address add ${ADDRESSES[side]}/24 dev wire`);
    for (const device of ["lo", "wire"]) ip(`-n ${name} link set ${device} up`);
    // A browser offers the address of its default route.
    ip(`-n ${name} route add default via ${ADDRESSES[1 - side]}`);
  });
}

/** Applies a rule to all that arrives over the wire, at both ends. */
function filter(rule) {
  const rules = `flush ruleset\ntable inet faults { chain in { type filter hook input priority 0; iifname wire ${rule}; }; }`;
  const path = join(scratchFolder(), "rules.nft");
  writeFileSync(path, rules);
  for (const name of NAMES) nft(name, `-f ${path}`);
}

async function openPageIn(name) {
  const executablePath = join(scratchFolder(), "chromium");
  const script = `#!/bin/sh\nexec ${need("ip", "iproute2")} netns exec ${name} ${findChromium()} "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const browser = await launchChromium({ executablePath, args: ["--disable-3d-apis"] });
  onTestFinished(() => browser.close());
  return openPage(browser);
}

async function invite() {
  makeNetwork();
  const command = [process.execPath, join(inject("productFolder"), "cli/maai.js"), "serve", "--port", "8080"];
  const server = spawn(need("ip", "iproute2"), ["netns", "exec", NAMES[0], ...command]);
  onTestFinished(() => void server.kill());
  await once(server.stdout, "data");
  const [host, guest] = await Promise.all(NAMES.map(openPageIn));
  const link = await openRoom(host, "http://localhost:8080/");
  expect(link).toMatch(`http://${ADDRESSES[0]}:8080/#/join/`);
  return { host, guest, link };
}

async function fight() {
  const { host, guest, link } = await invite();
  filter(LOSS);
  await guest.goto(link);
  await startMatch(host, guest);
  await inPhase(host, "fight");
  return { host, guest };
}

test("two browsers finish a match with 5% real loss, across a real 20 s outage", async () => {
  const { host, guest } = await fight();
  await reaches(host, 480);
  for (const name of NAMES) expect(nft(name, "list ruleset")).toMatch(/counter packets [1-9]/);

  filter("drop");
  const outage = sleep(OUTAGE_MS);
  await Promise.all([host, guest].map((page) => sees(page, "Reconnecting")));
  const stoppedAt = await frameOf(host);
  await outage;
  expect(await frameOf(host)).toBe(stoppedAt);
  filter(LOSS);
  const mendedAtMs = performance.now();
  await reaches(host, stoppedAt + 10);
  console.log(`Playing again ${Math.round(performance.now() - mendedAtMs)} ms after the outage.`);

  await fightToTheEnd(host, guest);
  const [ours, theirs] = await Promise.all([host, guest].map(savedReplay));
  expect([theirs.frames, theirs.checksum]).toEqual([ours.frames, ours.checksum]);
  expect(maai("replay", "verify", theirs.path, "--json").json()).toMatchObject([{ ok: true, winner: 1 }]);
});

test("after 30 s without the opponent, only the page that stayed can claim, and both are told", async () => {
  const { host, guest } = await fight();
  filter("drop");
  await Promise.all([sees(host, "you can claim the win in"), sees(guest, "your opponent may claim the win")]);
  await button(host, "Claim the win").click();
  expect(await button(guest, "Claim the win").count()).toBe(0);
  expect((await savedReplay(host)).frames).toBeGreaterThan(100);
  filter(LOSS);
  for (const page of [host, guest]) {
    await sees(page, "Guest stayed away, and Host claimed the win.");
    await sees(page, "Host 1 – 0 Guest");
  }
});

test("networks that let no WebRTC through play on the relay", async () => {
  const { host, guest, link } = await invite();
  filter("meta l4proto udp drop");
  await guest.goto(link);
  await sees(guest, /^relayed$/);
  await startMatch(host, guest);
  await fightToTheEnd(host, guest);
  await sees(guest, "You lose");
});
