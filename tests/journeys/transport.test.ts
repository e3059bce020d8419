import { rmSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, openPage } from "../support/chromium.ts";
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
const [browser, webFolder] = await Promise.all([launchChromium(), buildTransportPage()]);

afterAll(async () => {
  await browser.close();
  rmSync(webFolder, { recursive: true });
});

async function open(server) {
  const page = await openPage(browser, server.url);
  onTestFinished(() => page.context().close());
  return page;
}

async function connectedPair(hostOptions) {
  const server = await start({ webFolder });
  const [hostPage, guest] = await Promise.all([open(server), open(server)]);
  expect(await host(hostPage, CODE, hostOptions)).toBe("ok");
  expect(await join(guest, CODE)).toBe("ok");
  await expectTalk(hostPage, guest);
  return { server, hostPage, guest };
}

test("two pages talk directly, with packets never retransmitted and large messages whole", async () => {
  const { hostPage, guest } = await connectedPair();
  for (const page of [hostPage, guest]) {
    const kinds = await page.evaluate(() =>
      probe.channels
        .filter(({ negotiated }) => negotiated)
        .map(({ ordered, maxRetransmits }) => ({ ordered, maxRetransmits })),
    );
    expect(kinds).toEqual([
      { ordered: false, maxRetransmits: 0 },
      { ordered: true, maxRetransmits: null },
    ]);
    expect(await routeOf(page)).toBe("direct");
  }

  await hostPage.evaluate(() => {
    probe.ends[0].connection.send(new Uint8Array(4 << 20).map((_, index) => index % 251));
  });
  const isWhole = () =>
    probe.ends[0].messages.some(
      (got) => got.length === 4 << 20 && got.every((byte, at) => byte === at % 251),
    );
  await eventually(() => guest.evaluate(isWhole)).toBe(true);

  await hostPage.evaluate(() => {
    probe.ends[0].connection.send(Uint8Array.of(1, 2, 3));
    probe.ends[0].connection.close();
  });
  await eventually(() => guest.evaluate(() => probe.ends[0].closed)).toBe("left");
  expect(await guest.evaluate(() => [...probe.ends[0].messages.at(-1)])).toEqual([1, 2, 3]);
  expect(await hostPage.evaluate(() => probe.ends[0].closed)).toBe("closed");
  expect([...hostPage.errors, ...guest.errors]).toEqual([]);
});

test("two pages talk through the relay, and a reload is seen at once", async () => {
  const server = await start({ webFolder });
  const [hostPage, guest] = await Promise.all([open(server), open(server)]);
  expect([await host(hostPage, CODE, { onRelay: true }), await join(guest, CODE, { onRelay: true })]).toEqual(
    ["ok", "ok"],
  );
  await expectTalk(hostPage, guest);
  await hostPage.reload();
  await eventually(() => guest.evaluate(() => probe.ends[0].closed)).toBe("left");
  expect([...hostPage.errors, ...guest.errors]).toEqual([]);
});

test("a host holds an opponent and eight spectators, and odd signals disturb none of them", async () => {
  const { server, hostPage, guest } = await connectedPair();
  const stranger = await peer(server.url, `maai-${CODE}_stranger`);
  for (const payload of [{ type: "data", serialization: "nonsense" }, { type: "media" }, {}]) {
    stranger.signal("OFFER", `maai-${CODE}`, payload);
  }
  stranger.signal("OFFER", `maai-${CODE}`, { type: "data", serialization: "raw", sdp: 7 });
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => join(guest, CODE)));
  expect(outcomes).toEqual(Array(8).fill("ok"));
  await eventually(() => hostPage.evaluate(() => probe.ends.length)).toBe(9);
  await expectTalk(hostPage, guest, [0, 0]);
  expect(hostPage.errors).toEqual([]);
});

test("a restart of the server leaves the connection alone, and the room registers again", async () => {
  const { server, hostPage, guest } = await connectedPair();
  await server.stop();
  await eventually(() => hostPage.evaluate(() => probe.reachable)).toEqual([false]);
  await expectTalk(hostPage, guest);
  expect(await join(guest, CODE)).toBe("signalling-down");

  await start({ webFolder, port: server.port });
  await eventually(() => hostPage.evaluate(() => probe.reachable)).toEqual([false, true]);
  expect(await join(guest, CODE)).toBe("ok");
  await expectTalk(hostPage, guest);
  await expectTalk(hostPage, guest, [0, 0]);
});

test("a host who reloads is seen to leave, and gets the room back", async () => {
  const { hostPage, guest } = await connectedPair({ token: "secret" });
  await hostPage.reload();
  await eventually(() => guest.evaluate(() => probe.ends[0].closed)).toBe("left");
  expect(await host(hostPage, CODE, { token: "secret" })).toBe("ok");
  expect(await join(guest, CODE)).toBe("ok");
  await expectTalk(hostPage, guest);
});

test("each way of failing has its own kind", async () => {
  const server = await start({ webFolder, limits: { callWaitMs: 100 } });
  const page = await open(server);
  // Another room, or this call's late candidates could still be waiting for the silent host.
  expect(await join(page, "0000-0000")).toBe("no-such-room");
  expect(await join(page, CODE, { relayOnly: true })).toBe("no-relay");

  const silentHost = await peer(server.url, `maai-${CODE}`);
  const cancelled = page.evaluate((code) => {
    window.cancel = new AbortController();
    return probe.join(code, { signal: cancel.signal });
  }, CODE);
  expect((await silentHost.next()).type).toBe("OFFER");
  await page.evaluate(() => cancel.abort());
  expect(await cancelled).toBe("cancelled");

  await page.clock.install();
  const unanswered = join(page, CODE);
  while ((await silentHost.next()).type !== "OFFER");
  await page.clock.fastForward(15_000);
  expect(await unanswered).toBe("not-connected");

  await page.evaluate(() => delete window.RTCPeerConnection);
  expect(await host(page, CODE)).toBe("no-webrtc");

  const full = await start({ webFolder, limits: { sockets: 0 } });
  await page.goto(full.url);
  expect(await host(page, CODE)).toBe("signalling-busy");
});

test("two strangers who ask for a quick match end up connected", async () => {
  const server = await start({ webFolder });
  const pages = await Promise.all([open(server), open(server)]);
  expect(await Promise.all(pages.map((page) => page.evaluate(() => probe.quickMatch())))).toEqual([
    "ok",
    "ok",
  ]);
  await expectTalk(...pages);
});
