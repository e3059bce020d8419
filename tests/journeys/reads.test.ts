import { expect, test } from "vitest";
import { choose, savedReplay, sees, startMatch } from "../online/pages.ts";
import { maai } from "../support/maai.ts";
import { button, doubleTap, expectUsable, openSite, pickFiles, tap } from "../support/site.ts";

/** Runs in the page, which then lacks what a plain-HTTP page does. */
const prepare = () => delete Crypto.prototype.subtle;
const { visit } = await openSite({ prepare, speed: 1 });

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A Jab and a Heavy end the match, and a small stage and short combos make it quick to solve. */
const SHORT = {
  extends: "reads",
  breaths: 1,
  health: 27,
  reads: { turnSeconds: 120, ground: 2, special: { damage: 27 }, breakGround: [6] },
  flow: { countdownSeconds: 1, resultFrames: 20 },
};

async function loadRules(page) {
  await pickFiles(page, { "short.json": JSON.stringify(SHORT) });
  await button(page, "Dismiss").click();
}

async function startOffline(opponent, options) {
  const page = await visit("", { speed: 4, ...options });
  await page.getByRole("link", { name: /^Reads/ }).click();
  await choose(page, "Opponent", opponent);
  await loadRules(page);
  if (opponent === "The CPU") await choose(page, "CPU", "Hard");
  await button(page, "Fight").click();
  await button(page.getByRole("dialog", { name: "How to play Reads" }), "Fight").click();
  return page;
}

const card = (page, title) =>
  page.locator(".reads-hand.open").getByRole("button", { name: RegExp(`^${title}`) });

test("two people pass a phone between them, then study their habits and watch the replay", async () => {
  const page = await startOffline("A friend here", PHONE);
  for (const title of ["Jab", "Grab", "Heavy", "Tech"]) {
    await doubleTap(button(page, "Show my cards"));
    expect([
      await page.locator(".reads-hand.open").count(),
      await page.locator(".reads-card.picked").count(),
    ]).toEqual([1, 0]);
    if (title === "Heavy") {
      expect(await card(page, title).textContent()).toContain("Knockout 15 damage");
      await expectUsable(page);
    }
    await tap(card(page, title));
  }
  await sees(page, "Player 1 wins");
  await tap(button(page, "Study the habits"));
  await page.getByRole("row", { name: /^Heavy 100% \d+%$/ }).waitFor();
  await expectUsable(page);
  await tap(button(page, "Close"));
  await tap(button(page, "Watch replay"));
  await page.locator(".viewer .reads-strip li").first().waitFor();
  expect(await button(page, "Take over").count()).toBe(0);
});

test("a pick made by key shows nowhere until both are in", async () => {
  const page = await startOffline("A friend here");
  const hand = page.getByRole("region", { name: "Player 1's moves" });
  await card(page, "Jab").first().waitFor();
  await page.keyboard.press("w");
  await sees(hand, "Picked");
  const looks = await hand
    .locator(".reads-card")
    .evaluateAll((cards) =>
      cards.map((each) => `${each.className} ${each.ariaDisabled} ${each.matches(":focus")}`),
    );
  expect(new Set(looks).size).toBe(1);
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  await page.keyboard.press(",");
  await expect
    .poll(() => page.locator(".reads-strip .won").allTextContents(), { timeout: 60_000 })
    .toEqual(["Parry"]);
});

test("the hard CPU answers a card, once the page has solved the game", async () => {
  const page = await startOffline("The CPU");
  await card(page, "Grab").click();
  await page.locator(".reads-strip li").waitFor();

  // Its choices are there on the next visit, and a duel's are its own.
  await page.reload();
  await page.getByRole("button", { name: "House rules", pressed: true }).waitFor();
  await page.goto(page.url().replace("versus/reads", "versus/cpu"));
  await page.getByRole("button", { name: "Duel", pressed: true }).waitFor();
});

test("online, a pick outlasts a reload, and both end on a replay that verifies", async () => {
  const host = await visit("online");
  const link = await host.locator(".room-link").textContent();
  await loadRules(host);
  const guest = await visit(link);
  await sees(guest, "Seconds a turn");
  await startMatch(host, guest);

  await card(guest, "Grab").click();
  await sees(host, "They have picked");
  await button(host, "Menu").click();
  await button(host, "Resume").click();
  await guest.reload();
  await sees(guest.locator(".reads-card.picked"), "Grab");
  await card(host, "Jab").click();
  await card(host, "Heavy").click();
  await card(guest, "Tech").waitFor();
  await guest.keyboard.press("h");

  const [ours, theirs] = await Promise.all([savedReplay(host), savedReplay(guest)]);
  expect([theirs.frames, theirs.checksum]).toEqual([ours.frames, ours.checksum]);
  expect(maai("replay", "verify", theirs.path, "--json").json()).toMatchObject([{ ok: true, winner: 1 }]);
});
