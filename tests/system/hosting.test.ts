// Needs Debian's nginx, libnginx-mod-stream, coturn and firefox-esr.
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { createNetwork } from "../../src/browser/network/network.ts";
import { iceSource } from "../../src/tools/server/ice.ts";
import {
  copiedBy,
  drawNothing,
  expectOneResult,
  openOneBlowRoom,
  sees,
  signalsTo,
  startMatch,
  strikeOnce,
} from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { openInFirefox } from "../support/firefox.ts";
import { scratchFolder, serve } from "../support/maai.ts";
import { button } from "../support/site.ts";
import { freePort, runUntilDone, startCoturn, startNginx, startProxy } from "../tools/server/programs.ts";
import { peer, start } from "../tools/server/start.ts";
import {
  buildTransportPage,
  eventually,
  expectTalk,
  host,
  join,
  routeOf,
} from "../tools/server/transport-page.ts";

const CODE = "7KQ2-XM9D";
const SECRET = "a-secret-for-tests";
const RELAY_ONLY = { relayOnly: true };
const RELAY_ON_LOOPBACK = ["allow-loopback-peers", "allowed-peer-ip=127.0.0.1"];

const webFolder = await buildTransportPage();
const browser = await launchChromium({
  args: [
    "--host-resolver-rules=MAP den.lan 127.0.0.1, MAP turn.maai.example.org 127.0.0.1",
    "--ignore-certificate-errors",
  ],
});
afterAll(async () => {
  await browser.close();
  rmSync(webFolder, { recursive: true });
});

async function open(url, options) {
  const page = await openPage(browser, url, { ignoreHTTPSErrors: true, ...options });
  onTestFinished(() => page.context().close());
  return page;
}

async function startWithRelay(relayLines, ice = (url) => iceSource([url], SECRET)) {
  const { turnUrl, child } = await startCoturn(SECRET, relayLines);
  return { ...(await start({ webFolder, ice: ice(turnUrl) })), relay: child };
}

test.each(["udp", "tcp"])(
  "relay-only peers meet through coturn over %s, and show no other address",
  async (way) => {
    const { url } = await startWithRelay(RELAY_ON_LOOPBACK, (turn) =>
      iceSource([`${turn}?transport=${way}`], SECRET),
    );
    const pages = [await open(), await open()];
    const kinds = new Set();
    for (const page of pages) {
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => {
          for (const [, kind] of payload.matchAll(/ typ (\w+)/g)) kinds.add(kind);
        }),
      );
      await page.goto(url);
    }
    expect([await host(pages[0], CODE, RELAY_ONLY), await join(pages[1], CODE, RELAY_ONLY)]).toEqual([
      "ok",
      "ok",
    ]);
    await expectTalk(...pages);
    expect(await Promise.all(pages.map(routeOf))).toEqual(["relayed", "relayed"]);
    expect([...kinds]).toEqual(["relay"]);
  },
);

test("the game and TURN over TLS share one port of nginx", async () => {
  const [relay, port] = [await startCoturn(SECRET, RELAY_ON_LOOPBACK), await freePort()];
  const proxy = await startProxy([port, port], relay.port);
  const turnUrl = `turns:turn.maai.example.org:${new URL(proxy.url).port}?transport=tcp`;
  await start({ webFolder, port, ice: iceSource([turnUrl], SECRET) });
  const pages = [await open(proxy.url), await open(proxy.url)];
  expect([await host(pages[0], CODE, RELAY_ONLY), await join(pages[1], CODE, RELAY_ONLY)]).toEqual([
    "ok",
    "ok",
  ]);
  await expectTalk(...pages);
  expect(await Promise.all(pages.map(routeOf))).toEqual(["relayed", "relayed"]);
});

test.each([
  ["another secret", RELAY_ON_LOOPBACK, (turn) => iceSource([turn], "wrong")],
  [
    "expired credentials",
    RELAY_ON_LOOPBACK,
    (turn) => (nowMs) => iceSource([turn], SECRET)(nowMs - 3_700_000),
  ],
  ["a peer on its own machine", [], undefined],
])("coturn does not relay for %s", async (_, relayLines, ice) => {
  const { url } = await startWithRelay(relayLines, ice);
  expect(await host(await open(url), CODE, RELAY_ONLY)).toBe("ok");
  expect(await join(await open(url), CODE, { ...RELAY_ONLY, timeoutMs: 5000 })).toBe("not-connected");
});

test("when the path dies, both browsers report the connection lost", async () => {
  const { url, relay } = await startWithRelay(RELAY_ON_LOOPBACK);
  const pages = [await open(url), await openInFirefox(url)];
  expect([await host(pages[0], CODE, RELAY_ONLY), await join(pages[1], CODE, RELAY_ONLY)]).toEqual([
    "ok",
    "ok",
  ]);
  await expectTalk(...pages);
  relay.kill("SIGKILL");
  const reasons = () => Promise.all(pages.map((page) => page.evaluate(() => probe.ends[0].closed)));
  await eventually(reasons).toEqual(["lost", "lost"]);
});

test("Chromium and Firefox connect with either as host, directly and relayed", async () => {
  const { url } = await startWithRelay(RELAY_ON_LOOPBACK);
  const [chromium, firefox] = [await open(url), await openInFirefox(url)];
  const meetings = [
    [chromium, firefox, {}, "direct"],
    [firefox, chromium, {}, "direct"],
    [chromium, firefox, RELAY_ONLY, "relayed"],
    [firefox, chromium, RELAY_ONLY, "relayed"],
  ];
  for (const [index, [hostPage, guest, options, route]] of meetings.entries()) {
    expect([await host(hostPage, `R${index}`, options), await join(guest, `R${index}`, options)]).toEqual([
      "ok",
      "ok",
    ]);
    await expectTalk(hostPage, guest, [index, index]);
    await eventually(() => Promise.all([hostPage, guest].map(routeOf))).toEqual([route, route]);
    await hostPage.evaluate(() => {
      probe.ends.at(-1).connection.send(new Uint8Array(300_000));
    });
    await eventually(() => guest.evaluate(() => probe.ends.at(-1).messages.at(-1).length)).toBe(300_000);
    await guest.evaluate(() => probe.ends.at(-1).connection.close());
    await eventually(() => hostPage.evaluate(() => probe.ends.at(-1).closed)).toBe("left");
  }
});

test("behind nginx with TLS, rooms spread over two instances, and outlive the death and return of one", async () => {
  const builtPage = path.join(inject("productFolder"), "web");
  cpSync(webFolder, builtPage, { recursive: true, filter: (file) => !file.endsWith("index.html") });
  cpSync(path.join(webFolder, "index.html"), path.join(builtPage, "probe.html"));
  const flags = ["--trust-proxy", "127.0.0.1", "--ice", "none"];
  const instances = [await serve(...flags), await serve(...flags)];
  onTestFinished(() => Promise.all(instances.map(({ stop }) => stop())));
  const proxy = await startProxy(instances.map(({ port }) => port));
  const redirect = await fetch(proxy.plainUrl, { redirect: "manual" });
  expect(redirect.headers.get("location")).toMatch(/^https:/);

  const [hostPage, guest] = [await open(`${proxy.url}probe.html`), await open(`${proxy.url}probe.html`)];

  const codes = Array.from({ length: 24 }, (_, index) => `R${index}`);
  for (const code of codes) expect(await host(hostPage, code)).toBe("ok");
  const isTaken = async (instance, code) =>
    (await peer(instance.url, `maai-${code}`, { token: "x" })).greeting !== "OPEN";
  const onFirst = [];
  for (const code of codes) if (await isTaken(instances[0], code)) onFirst.push(code);
  expect(onFirst.length).toBeGreaterThan(0);
  expect(onFirst.length).toBeLessThan(codes.length);
  expect(await join(guest, onFirst[0])).toBe("ok");

  await instances[0].stop("SIGKILL");
  await expectTalk(hostPage, guest, [0, 0]);
  // Six at a time. Chromium holds a socket back for up to 5 s if its page is opening 16 others, and a dial
  // waits only 6 s for the server.
  for (let from = 0; from < codes.length; from += 6) {
    const dials = codes.slice(from, from + 6).map((code) => join(guest, code, { waitForRoomMs: 40_000 }));
    expect(await Promise.all(dials)).toEqual(dials.map(() => "ok"));
  }
  const quickMatch = () =>
    Promise.all([hostPage, guest].map((page) => page.evaluate(() => probe.quickMatch())));
  expect(await quickMatch()).toEqual(["ok", "ok"]);

  instances[0] = await serve(...flags, "--port", instances[0].port);
  expect(await join(guest, onFirst[0], { waitForRoomMs: 40_000 })).toBe("ok");
  expect(await quickMatch()).toEqual(["ok", "ok"]);
  await expectTalk(hostPage, guest, [0, 0]);
});

test("behind nginx, callers find their listeners on the relays of two instances", async () => {
  const instances = [await start({ webFolder }), await start({ webFolder })];
  const { url } = await startProxy(instances.map(({ port }) => port));
  const [hostPage, guest] = [await open(url), await open(url)];
  for (let room = 0; room < 16; room++) {
    const outcomes = [
      await host(hostPage, `R${room}`, { onRelay: true }),
      await join(guest, `R${room}`, { onRelay: true }),
    ];
    expect(outcomes).toEqual(["ok", "ok"]);
  }
  await expectTalk(hostPage, guest);
  await instances[0].stop();
  await eventually(() => hostPage.evaluate(() => probe.reachable.length)).toBeGreaterThan(0);
  expect(await hostPage.evaluate(() => probe.reachable.length)).toBeLessThan(16);
});

test.each(["alone", "beside TURN"])(
  "behind nginx %s, limits count the real address and not a forged one",
  async (how) => {
    const instance = await serve("--trust-proxy", "127.0.0.1", "--per-address", "1");
    onTestFinished(() => instance.stop());
    const { url } = await startProxy(
      [instance.port, await freePort()],
      how === "alone" ? undefined : await freePort(),
    );
    const greet = async (id, localAddress, forged) =>
      (
        await peer(url, id, {
          localAddress,
          rejectUnauthorized: false,
          headers: { "X-Forwarded-For": forged },
        })
      ).greeting;
    expect(await greet("a", "127.0.0.2", "192.0.2.1")).toBe("OPEN");
    expect(await greet("b", "127.0.0.2", "192.0.2.2")).toBe("ERROR");
    expect(await greet("c", "127.0.0.3", "192.0.2.1")).toBe("OPEN");
  },
);

test("on a static host under a sub-path, the game loads and pages meet through a stock PeerJS server", async () => {
  const [root, webPort, peerPort] = [scratchFolder(), await freePort(), await freePort()];
  chmodSync(root, 0o755);
  const config = { version: 1, signalling: `http://127.0.0.1:${peerPort}/myapp`, key: "dojo" };
  for (const [name, from] of [
    ["maai", path.join(inject("productFolder"), "web")],
    ["probe", webFolder],
  ]) {
    cpSync(from, path.join(root, "games", name), { recursive: true });
    chmodSync(path.join(root, "games", name), 0o755);
    writeFileSync(path.join(root, "games", name, "config.json"), JSON.stringify(config));
  }
  await startNginx(
    `include /etc/nginx/mime.types; server { listen 127.0.0.1:${webPort}; root ${root}; }`,
    webPort,
  );
  const peerFlags = `--host 127.0.0.1 --port ${peerPort} --path /myapp --key dojo`.split(" ");
  await runUntilDone("node_modules/.bin/peerjs", peerFlags, peerPort);
  const site = `http://127.0.0.1:${webPort}/games/`;

  const game = await open(`${site}maai/`, { serviceWorkers: "allow" });
  await game.getByRole("heading").first().waitFor();
  await eventually(() => game.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toBe(
    `${site}maai/service-worker.js`,
  );
  expect(game.errors).toEqual([]);

  const [rival, watcher] = [await open(), await open()];
  for (const page of [game, rival, watcher]) await page.addInitScript(drawNothing);
  await game.goto("about:blank");
  await rival.goto(await openOneBlowRoom(game, `${site}maai/`));
  const toWatcher = signalsTo(watcher);
  await watcher.goto(await copiedBy(game, "Copy watch link"));
  await button(game, "Let in").waitFor();
  await sees(rival, /^direct$/);
  expect(toWatcher).toEqual([]);
  await button(game, "Let in").click();
  await sees(watcher.getByRole("region", { name: "Members" }), "Host");
  expect(toWatcher).not.toEqual([]);
  await startMatch(game, rival);
  await strikeOnce(game);
  await expectOneResult(game, rival);
  await sees(watcher, "Host wins");

  const [hostPage, guest] = [await open(`${site}probe/`), await open(`${site}probe/`)];
  expect([await host(hostPage, CODE, { token: "secret" }), await join(guest, CODE)]).toEqual(["ok", "ok"]);
  await expectTalk(hostPage, guest);
  await hostPage.reload();
  expect([await host(hostPage, CODE, { token: "secret" }), await join(guest, CODE)]).toEqual(["ok", "ok"]);
  await expectTalk(hostPage, guest);
  expect(await join(guest, "0000-0000")).toBe("no-such-room");

  const onLan = await open(`http://den.lan:${webPort}/games/probe/`, { permissions: [] });
  expect(await onLan.evaluate(() => isSecureContext)).toBe(false);
  expect(await host(onLan, "1111-1111")).toBe("ok");
});

test("250 players behind one address each hold eight sockets, and all are heard", async () => {
  const server = await serve();
  onTestFinished(() => server.stop());
  vi.stubGlobal("WebSocket", WebSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  const lost = [];
  async function play(player) {
    const { signal } = new AbortController();
    const { relay, callWitness } = createNetwork(
      { signalling: server.url, hasQuickMatch: true },
      `t${player}`,
    );
    const onLost = () => lost.push(player);
    const onConnection = (connection) => connection.onMessage(connection.send);
    const calls = [];
    for (const id of ["room", "watch", "match"].map((kind) => `maai-${kind}-${player}`)) {
      await relay.listen(id, { signal, onConnection, onLost });
      calls.push(await relay.dial(id, { signal, timeoutMs: 30_000 }));
    }
    void (await callWitness(`match-${player}`, signal)).closed.then(onLost);
    return { calls, greeting: (await peer(server.url, `maai-match-${player}`)).greeting };
  }
  const echoOver = (call, byte) =>
    new Promise((resolve) => {
      call.onMessage(([echo]) => resolve(echo));
      call.send(Uint8Array.of(byte));
    });

  const numbers = Array.from({ length: 250 }, (_, player) => player);
  const players = await Promise.all(numbers.map(play));
  expect(players.map(({ greeting }) => greeting)).toEqual(numbers.map(() => "OPEN"));
  const echoes = players.map(({ calls }, player) => Promise.all(calls.map((call) => echoOver(call, player))));
  expect(await Promise.all(echoes)).toEqual(numbers.map((player) => [player, player, player]));
  expect(lost).toEqual([]);
});
