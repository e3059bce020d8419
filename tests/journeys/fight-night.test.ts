// Five friends in real pages. Nothing is drawn and one blow wins, which leaves the processor to the room.
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import {
  choose,
  copiedBy,
  drawNothing,
  inPhase,
  ONE_BLOW,
  sees,
  startMatch,
  strikeOnce,
} from "../online/pages.ts";
import { button, downloadBy, expectUsable, openSite, pickFiles } from "../support/site.ts";

const { visit } = await openSite({ prepare: drawNothing, viewport: { width: 360, height: 480 } });

async function finish(winner, loser) {
  await strikeOnce(winner);
  await Promise.all([winner, loser].map((page) => button(page, "Back to the room").click()));
}

async function beat(winner, loser) {
  await startMatch(winner, loser);
  await finish(winner, loser);
}

test("five play a tournament to its end, through a crash of the host", async () => {
  const host = await visit("online");
  const link = await host.locator(".room-link").textContent();
  await pickFiles(host, { "one-blow.json": JSON.stringify(ONE_BLOW) });
  await button(host, "Dismiss").click();
  await host.getByLabel("Your name").fill("Aki");
  const guests = [];
  for (const name of ["Ben", "Cy", "Dee", "Eli"]) {
    guests.push(await visit(link));
    await guests.at(-1).getByLabel("Your name").fill(name);
  }
  const [ben, cy, dee, eli] = guests;
  await eli.getByLabel("Message").fill("<b>gg</b> all");
  await eli.keyboard.press("Enter");
  await sees(ben.getByRole("log"), "Eli <b>gg</b> all");

  // With no ratings yet the seeds are in order of arrival: 4 meets 5, 2 meets 3, and 1 has a bye.
  await choose(host, "Way to play", "Tournament");
  await button(host, "Start the tournament").click();
  await sees(dee, "You are up against Eli.");
  await expectUsable(dee);
  await startMatch(dee, eli);

  const crashed = host.waitForEvent("crash");
  const crashedAtMs = performance.now();
  void (await host.context().newCDPSession(host)).send("Page.crash").catch(() => {});
  await crashed;
  // Only a new keeper can say that the host is away, and that all the others are back.
  const onlyTheHostIsAway = () => document.querySelectorAll(".member[data-status=away]").length === 1;
  await Promise.all([ben, cy].map((page) => page.waitForFunction(onlyTheHostIsAway, null, { polling: 100 })));
  console.log(`From the host's crash to a working room: ${Math.round(performance.now() - crashedAtMs)} ms.`);

  const aki = await host.context().newPage();
  await aki.addInitScript(drawNothing);
  await Promise.all([finish(dee, eli), beat(ben, cy), aki.goto(link)]);
  await beat(aki, dee);
  await startMatch(aki, ben);
  await button(cy, "Watch Aki against Ben").click();
  await inPhase(cy, "fight");
  await finish(ben, aki);
  await sees(cy, "Ben wins");
  await button(cy, "Back to the room").click();
  for (const page of [aki, ...guests]) await sees(page, "Ben wins the tournament");

  await button(eli, "Standings").click();
  await sees(eli.getByRole("row").nth(1), "Ben");
  const files = unzipSync((await downloadBy(button(eli, "Save the evening"))).bytes);
  const rows = strFromU8(files["results.csv"]).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",")[7])).toEqual(["Dee", "Ben", "Aki", "Ben"]);
  expect(Object.keys(files)).toHaveLength(5);

  await button(eli, "Room").click();
  const stream = await visit(await copiedBy(eli, "Copy stream link"));
  await sees(stream, "Ben wins the tournament");
  expect(await stream.locator("a, button, input").count()).toBe(0);
  expect(await stream.locator("body").textContent()).not.toMatch(link.slice(-9));
});
