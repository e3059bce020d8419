// The main job, end to end: two real pages, the real server and real WebRTC.
import { afterAll, expect, test } from "vitest";
import {
  choose,
  fightToTheEnd,
  inPhase,
  openRoom,
  savedReplay,
  sees,
  startMatch,
  worsenDataChannels,
} from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { maai, serve } from "../support/maai.ts";
import { button } from "../support/site.ts";

const [server, browser] = await Promise.all([serve(), launchChromium()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

async function pageOnBadLink(seed) {
  const page = await openPage(browser, undefined, { viewport: { width: 400, height: 260 } });
  await page.addInitScript(worsenDataChannels, { oneWayMs: 50, lossPercent: 5, seed });
  return page;
}

test("two pages finish a match over 100 ms and 5% loss, on one checksum, and its replay verifies", async () => {
  const [host, guest] = await Promise.all([pageOnBadLink(1), pageOnBadLink(2)]);
  await guest.goto(await openRoom(host, server.url));
  await guest.getByLabel("Your name").fill("<b>[Player 2]");
  await choose(guest, "Input delay", "0");
  await sees(host, "<b>[Player 2]");
  await sees(host, "0 frames");
  await sees(host, /^direct$/);
  await sees(host, /Follows the ping between rounds: [2-8] frames/);
  await sees(guest.getByRole("region", { name: "Your controls" }), "Menu: Esc.");
  expect(Number.parseInt(await host.getByText(/^\d+ ms$/).textContent(), 10)).toBeGreaterThanOrEqual(99);

  const versusCard = host.waitForFunction(() => document.querySelector(".versus-card"));
  await Promise.all([startMatch(host, guest), versusCard]);
  await inPhase(host, "fight");
  await sees(host, /ms · direct · Delay/);
  await host.keyboard.press("Backquote");
  await sees(host, /^Loss [1-9]/);
  let rollbacks = 0;
  await fightToTheEnd(host, guest, async () => {
    const shown = await host.evaluate(() => document.querySelector(".readout")?.dataset.rollbacks);
    rollbacks = Number(shown ?? rollbacks);
    return shown === undefined;
  });
  expect(rollbacks).toBeGreaterThan(0);

  const [ours, theirs] = await Promise.all([savedReplay(host), savedReplay(guest)]);
  expect([theirs.frames, theirs.checksum]).toEqual([ours.frames, ours.checksum]);
  expect(maai("replay", "verify", theirs.path, "--json").json()).toMatchObject([
    { ok: true, winner: 1, checksum: ours.checksum },
  ]);

  await button(guest, "Rematch").click();
  await sees(host, "wants a rematch");
  await sees(guest, "Host 1 – 0 <b>[Player 2]");
  await button(host, "Rematch").click();
  await Promise.all([host, guest].map((page) => page.locator(".readout").waitFor()));
  expect([...host.errors, ...guest.errors]).toEqual([]);
});
