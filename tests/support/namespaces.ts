// Networks made of Linux namespaces, with private addresses and no route out, and stock browsers in them.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { drawNothing } from "../online/pages.ts";
import { need } from "../tools/server/programs.ts";
import { openPage, UNSEEN_FEATURES } from "./chromium.ts";
import { findChromium } from "./find-chromium.ts";
import { scratchFolder } from "./maai.ts";

const SITE_ADDRESS = "10.77.0.1";
const PROXY_PORT = 3128;
const ARRIVING_FROM_OUTSIDE = "iifname wan ct state new drop";

const ip = (words, input) =>
  execFileSync(need("ip", "iproute2"), words.split(" "), { encoding: "utf8", input });

export const canMakeNamespaces = () =>
  spawnSync("sh", ["-c", "PATH=$PATH:/usr/sbin unshare --net ip link set lo up"]).status === 0;

/** A namespace that lasts until the test ends. */
function addMachine(role) {
  if (process.getuid?.() !== 0) throw new Error("This test needs root, to make network namespaces.");
  const name = `maai-${process.pid}-${role}`;
  ip(`netns add ${name}`);
  onTestFinished(() => void ip(`netns delete ${name}`));
  const machine = {
    name,
    ip: (...commands) => ip(`-n ${name} -batch -`, commands.join("\n")),
    run: (words, input) => ip(`netns exec ${name} ${words}`, input),
    start(...command) {
      const stdio = ["ignore", "pipe", "inherit"];
      const child = spawn(need("ip", "iproute2"), ["netns", "exec", name, ...command], { stdio });
      onTestFinished(() => void child.kill());
      return child;
    },
  };
  machine.ip("link set lo up");
  return machine;
}

/** Joins `inner`'s device `wan`, at `subnet`.2, to its gateway `outer`, at `subnet`.1. */
function wire(outer, device, inner, subnet) {
  ip(`link add ${device} netns ${outer.name} type veth peer name wan netns ${inner.name}`);
  outer.ip(`address add ${subnet}.1/24 dev ${device}`, `link set ${device} up`);
  inner.ip(`address add ${subnet}.2/24 dev wan`, "link set wan up", `route add default via ${subnet}.1`);
}

async function serveOn(machine) {
  const command = join(inject("productFolder"), "cli/maai.js");
  await once(machine.start(process.execPath, command, "serve", "--port", "8080").stdout, "data");
}

/** No switch for loopback or mDNS, and no microphone, whose permission would show a page's real addresses. */
async function openStockPage(machine, proxy) {
  const executablePath = join(scratchFolder(), "chromium");
  const script = `#!/bin/sh\nexec ${need("ip", "iproute2")} netns exec ${machine.name} ${findChromium()} "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  const browser = await chromium.launch({
    executablePath,
    proxy,
    args: [`--disable-features=${UNSEEN_FEATURES}`],
  });
  onTestFinished(() => browser.close());
  const page = await openPage(browser, undefined, { permissions: [], reducedMotion: "reduce" });
  await page.addInitScript(drawNothing);
  return page;
}

/** Two machines on one wire. The host's runs the server, as after `npm start`. */
export async function oneSubnet() {
  const machines = [addMachine("host"), addMachine("guest")];
  wire(machines[0], "lan", machines[1], "10.77.0");
  // A browser offers the address of its default route.
  machines[0].ip("route add default via 10.77.0.2");
  await serveOn(machines[0]);
  const [host, guest] = await Promise.all(machines.map((machine) => openStockPage(machine)));
  return { host, guest, url: "http://localhost:8080/" };
}

/**
 * Each player is behind a router of their own, which passes no multicast, and the server is between the routers.
 * `nat` is the routers' nftables statement for what leaves. With `hasProxy` they pass nothing, and run an HTTP proxy.
 */
export async function twoHomes({ nat, hasProxy = false } = {}) {
  const site = addMachine("site");
  // Not the address by which it would answer either router, as with a floating address at a hosting service.
  site.ip(`address add ${SITE_ADDRESS}/32 dev lo`);
  forward(site);
  const homes = ["host", "guest"].map((role, side) => addHome(site, role, side + 1, nat));
  await serveOn(site);
  const [host, guest] = await Promise.all(
    homes.map(async (home) => openStockPage(home.machine, hasProxy ? await startProxy(home) : undefined)),
  );
  return { host, guest, homes, url: `http://${SITE_ADDRESS}:8080/` };
}

const forward = (machine) => machine.run("tee /proc/sys/net/ipv4/ip_forward", "1");

function addHome(site, role, number, nat) {
  const [router, machine] = [addMachine(`${role}-router`), addMachine(role)];
  const [outside, inside] = [`10.77.${number}`, `10.78.${number}`];
  wire(site, role, router, outside);
  wire(router, "lan", machine, inside);
  forward(router);
  const nft = (words, input) => router.run(`${need("nft", "nftables")} ${words}`, input);
  const chain = (name, type, rule) => `chain ${name} { type ${type} hook ${name} priority 0; ${rule}; };`;
  if (nat) {
    const chains = [
      chain("postrouting", "nat", `oifname wan ${nat}`),
      chain("input", "filter", ARRIVING_FROM_OUTSIDE),
      chain("forward", "filter", ARRIVING_FROM_OUTSIDE),
    ];
    nft("-f -", `table ip home { ${chains.join(" ")} }`);
  } else site.ip(`route add ${inside}.0/24 via ${outside}.2`);
  return {
    machine,
    router,
    gateway: `${inside}.1`,
    rules: () => nft("list ruleset"),
    /** Applies a rule to all that passes the router, both ways, in place of the last one. */
    filter(rule = "accept") {
      nft(
        "-f -",
        `table ip faults; delete table ip faults; table ip faults { ${chain("forward", "filter", rule)} }`,
      );
    },
    /** As when a phone leaves the Wi-Fi: nothing that was open works any more. */
    changeAddress() {
      router.ip(
        "address flush dev wan",
        `address add ${outside}.3/24 dev wan`,
        `route add default via ${outside}.1`,
      );
    },
  };
}

async function startProxy({ router, gateway, filter }) {
  filter("drop");
  const config = join(scratchFolder(), "tinyproxy.conf");
  writeFileSync(config, `Listen ${gateway}\nPort ${PROXY_PORT}\nLogLevel Critical\n`);
  router.start(need("tinyproxy"), "-d", "-c", config);
  await expect.poll(() => router.run("ss -Hltn"), { timeout: 30_000 }).toContain(`:${PROXY_PORT}`);
  return { server: `http://${gateway}:${PROXY_PORT}` };
}
