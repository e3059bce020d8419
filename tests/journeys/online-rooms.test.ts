// Rooms in real pages. They are served as plain HTTP under a LAN-like name, so none is a secure context,
// and nothing is drawn, which leaves the processor to the match.
import { afterAll, describe, expect, test } from "vitest";
import { VERSION } from "../../src/online/version.ts";
import {
  choose,
  copiedBy,
  drawNothing,
  fightToTheEnd,
  openRoom,
  reaches,
  saved,
  savedReplay,
  sees,
  startMatch,
} from "../online/pages.ts";
import { violationsOf } from "../support/accessibility.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { maai, serve } from "../support/maai.ts";
import { button, frameOf, unplugSpeakers } from "../support/site.ts";

const steady = await serve();
const browser = await launchChromium({
  args: ["--host-resolver-rules=MAP den.lan 127.0.0.1"],
});
afterAll(() => Promise.all([browser.close(), steady.stop()]));
const urlOf = ({ port }) => `http://den.lan:${port}/`;

/** Opens pages that must throw nothing, and are closed with their test. */
function openerFor({ onTestFinished }) {
  return async (address, script, argument) => {
    const page = await openPage(browser, undefined, { reducedMotion: "reduce" });
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error.stack));
    onTestFinished(async () => {
      await page.context().close();
      expect(thrown).toEqual([]);
    });
    // For the context, whose further tabs need them too.
    for (const saving of [drawNothing, unplugSpeakers]) await page.context().addInitScript(saving);
    if (script) await page.addInitScript(script, argument);
    if (address) await page.goto(address);
    return page;
  };
}

async function expectAccessible(page) {
  expect(await violationsOf(page)).toEqual([]);
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Half a second is far more than either side can run without the other's inputs. */
async function playsOn(...pages) {
  await Promise.all(pages.map((page) => reaches(page, 1)));
  const frame = Math.max(...(await Promise.all(pages.map(frameOf))));
  await Promise.all(pages.map((page) => reaches(page, frame + 30)));
}

// This test mostly waits for its match, so the short ones run beside it, one after another.
test.concurrent("a set outlasts reloads and the server's restart, with a late spectator", async (context) => {
  const open = openerFor(context);
  let server = await serve();
  context.onTestFinished(() => server.stop());
  const url = urlOf(server);
  const host = await open();
  const invitation = await openRoom(host, url);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, "Copy link").click();
  await sees(host, "Copied");
  const watchLink = await copiedBy(host, "Copy watch link");
  expect(watchLink).toMatch(/#\/watch\/[\da-f]{24}$/);
  await expectAccessible(host);
  // The address bar does as well as the link.
  const guest = await open(host.url());
  await button(guest, "Ready").waitFor();
  await expectAccessible(guest);
  await startMatch(host, guest);
  await guest.keyboard.press("Escape");
  await choose(guest, "Input delay", "4");
  await button(guest, "Resume").click();

  for (const [reloader, stayer] of [
    [guest, host],
    [host, guest],
  ]) {
    const isNoticed = sees(stayer, "Reconnecting");
    // Held back, or a quick machine would be back before the notice was looked for.
    await reloader.route("**/config.json", (route) => isNoticed.then(() => route.continue()));
    await reloader.reload();
    await playsOn(host, guest);
  }
  await Promise.all([host.reload(), guest.reload()]);
  await playsOn(host, guest);
  await sees(guest, "Delay 4");

  await server.stop();
  await playsOn(host, guest);
  server = await serve("--port", server.port);
  const third = await open(watchLink);
  await sees(guest, "1 watching");

  await fightToTheEnd(host, guest);
  await host.reload();
  const verdictAt = (page, text) => sees(page.locator(".victory"), text);
  await Promise.all([
    verdictAt(host, "You win"),
    verdictAt(guest, "You lose"),
    verdictAt(third, "Host wins"),
  ]);
  const replays = await Promise.all([host, guest, third].map(savedReplay));
  expect(new Set(replays.map(({ frames, checksum }) => `${frames} ${checksum}`)).size).toBe(1);
  expect(replays[0].result).toMatchObject({ finished: true, winner: 1 });
  await expectAccessible(guest);

  await button(host, "Change fighter").click();
  await choose(host, "Breaths", "2");
  await sees(guest, "The terms have changed");
  expect(await button(guest, "Rematch").count()).toBe(0);
  await button(guest, "See the new terms").click();
  await button(guest, "Ox").click();
  await sees(host.getByRole("region", { name: "The set" }), "Ox");
  await startMatch(host, guest);
  await sees(third, "Host 1 – 0 Guest");
  await reaches(host, 70);
  // A stray Back does not cost the match.
  await host.goBack();
  await sees(host, "Your match is going on without you.");
  await button(host, "Return").click();
  await reaches(host, (await frameOf(guest)) + 10);
  await guest.keyboard.press("Escape");
  await link(guest, "Give up and leave").click();
  await Promise.all([sees(host, "Guest gave up, so Host won."), sees(host, "Host 2 – 0 Guest")]);
  await sees(host, "Guest has left.");
  const interrupted = await savedReplay(host);
  expect(interrupted.result.finished).toBe(false);
  expect(maai("replay", "verify", interrupted.path).status).toBe(0);

  // One entry a match, for all the reloads, and only the finished one counts.
  await host.goto(`${url}#/replays`);
  const kept = host.locator(".match-row", { hasText: "Guest" });
  await kept.nth(1).waitFor();
  expect(await kept.count()).toBe(2);
  expect(await kept.filter({ hasText: "Guest gave up, so Host won." }).count()).toBe(1);
  await host.goto(`${url}#/profile`);
  const record = host.getByRole("row", { name: /^Online/ }).getByRole("cell");
  await record.first().waitFor();
  expect(await record.allTextContents()).toEqual(["1", "0", "0"]);
  const rivalry = host.getByRole("row", { name: /^Guest/ }).getByRole("cell");
  expect(await rivalry.allTextContents()).toEqual(["2", "0", "0"]);
  await host.goto(`${url}#/settings`);
  await host.getByLabel(/name/i).fill("Player 1");
  await button(host, "Return").click();
  await button(host, "Back to the room").click();
  expect(await host.getByLabel("Your name").inputValue()).toBe("Player 1");
  expect(await host.locator(".room-link").textContent()).toBe(invitation);
});

describe.concurrent("meanwhile", () => {
  const IN_TURN = { concurrent: false };
  const url = urlOf(steady);

  test(
    "a wrong code costs a host nothing, and a server that is down is waited for",
    IN_TURN,
    async (context) => {
      const open = openerFor(context);
      const page = await open();
      await page.route("**/config.json", (route) => route.abort());
      await page.goto(`${url}#/online`);
      await sees(page, "does not answer. Check your connection");
      await page.unrouteAll();
      const invitation = await page.locator(".room-link").textContent();
      await page.getByLabel("Room code or link").fill("7KQ2");
      await button(page, "Join").click();
      await sees(page, "A code has 8 letters and digits");
      await page.getByLabel("Room code or link").fill(" 7kq2 xm9d ");
      await page.keyboard.press("Enter");
      await sees(page, "No room is open under that code yet");
      expect(page.url()).toBe(`${url}#/join/7KQ2-XM9D`);
      await expectAccessible(page);

      // A second tab gets a seat of its own, and gets it back after it has been closed.
      const tab = await page.context().newPage();
      await tab.goto(invitation);
      await link(page, "Back to your room").click();
      await button(tab, "Ready").click();
      await sees(page, "Guest is ready");
      await tab.close();
      await sees(page, "Guest has gone");
      const again = await page.context().newPage();
      await again.goto(invitation);
      await startMatch(page, again);
      await sees(page, /^Guest$/);
    },
  );

  test(
    "friends on different versions are both offered the update, and meet after it",
    IN_TURN,
    async (context) => {
      const open = openerFor(context);
      function passForOlder(version) {
        const { stringify } = JSON;
        if (performance.getEntriesByType("navigation")[0]?.type === "reload") return;
        JSON.stringify = (value, ...rest) =>
          stringify(value?.version === version ? { ...value, version: "0" } : value, ...rest);
      }
      const host = await open();
      const guest = await open(await openRoom(host, url), passForOlder, VERSION);
      await button(guest, "Update and rejoin").waitFor();
      await Promise.all([host.waitForEvent("load"), button(host, "Update and rejoin").click()]);
      await button(guest, "Update and rejoin").click();
      for (const page of [host, guest]) await button(page, "Ready").waitFor();
    },
  );

  test(
    "on a static host a watcher waits to be let in, and a host who is elsewhere is called",
    IN_TURN,
    async (context) => {
      const open = openerFor(context);
      const [host, watcher] = [
        await open(undefined, () => Object.assign(document, { hasFocus: () => false })),
        await open(),
      ];
      const json = { version: 1, signalling: "./", iceServers: [] };
      for (const page of [host, watcher])
        await page.route("**/config.json", (route) => route.fulfill({ json }));
      await openRoom(host, url);
      await watcher.goto(await copiedBy(host, "Copy watch link"));
      await sees(watcher, "the host is asked to let each watcher in");
      await expect.poll(() => host.title(), { timeout: 60_000 }).toBe("● Guest asks to watch · Maai");
      await button(host, "Let in").click();
      await sees(watcher.getByRole("region", { name: "Members" }), "Host");
      await expectAccessible(watcher);
    },
  );

  test("a desync gives a report that the command explains", IN_TURN, async (context) => {
    const open = openerFor(context);
    function strayOnDemand() {
      const { set } = Int32Array.prototype;
      // Saving a snapshot copies from the match's own cells.
      Int32Array.prototype.set = function (source, ...rest) {
        if (window.mustStray && source instanceof Int32Array) {
          source[source.length - 1] += 7;
          window.mustStray = false;
        }
        return set.call(this, source, ...rest);
      };
    }
    const host = await open();
    const guest = await open(await openRoom(host, url), strayOnDemand);
    await startMatch(host, guest);
    await reaches(guest, 20);
    await guest.evaluate(() => Object.assign(window, { mustStray: true }) && null);
    for (const page of [host, guest]) await sees(page, "p2.tally.whiff");
    await expectAccessible(host);
    const path = await saved(host, "Save report");
    const explanation = maai("desync", path, "--json").json();
    expect(explanation).toMatchObject({
      strayed: [2],
      fields: [{ field: "p2.tally.whiff", values: [0, 7], here: 0 }],
    });
    await sees(guest, `first differ on frame ${explanation.frame}.`);
  });

  test(
    "quick match finds a stranger while one trains, shows the ping first, and looks on if they leave",
    IN_TURN,
    async (context) => {
      const open = openerFor(context);
      function countPeerConnections() {
        window.peerConnections = 0;
        const { setLocalDescription } = RTCPeerConnection.prototype;
        RTCPeerConnection.prototype.setLocalDescription = function (...description) {
          window.peerConnections++;
          return setLocalDescription.apply(this, description);
        };
      }
      const first = await open(`${url}#/online`, countPeerConnections);
      await link(first, "Quick match").click();
      await sees(first, "Looking for an opponent");
      await expectAccessible(first);
      await link(first, "Train while you wait").click();
      await reaches(first, 10);
      const second = await open(`${url}#/quick`);
      await button(first, "Meet them").click();
      for (const page of [first, second]) await sees(page, /^\d+ ms$/);
      await sees(second, /^relayed$/);
      expect(await second.getByLabel("Message").count()).toBe(0);
      await button(second, "Good luck!").click();
      await sees(first.getByRole("log"), "Good luck!");
      await expectAccessible(second);
      await second.keyboard.press("Escape");
      await sees(second, "Leave the room?");
      await link(second, "Leave").click();
      await sees(first, "Looking for an opponent");

      const third = await open(`${url}#/quick`);
      await choose(first, "Go direct", "On");
      await sees(third, "your opponent has agreed");
      expect(await first.evaluate(() => window.peerConnections)).toBe(0);
      await choose(third, "Go direct", "On");
      await sees(first, /^direct$/);
      for (const page of [first, third]) await button(page, "Accept").click();
      for (const page of [first, third]) await reaches(page, 10);
      await third.keyboard.press("Escape");
      await link(third, "Give up and leave").click();
      await sees(first, "has left.");
      await button(first, "Find another").click();
      await sees(first, "Looking for an opponent");
    },
  );
});
