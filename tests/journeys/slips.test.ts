// No slip of the hand destroys anything.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, doubleTap, downloadBy, expectUsable, openSite, pickFiles } from "../support/site.ts";

const { visit } = await openSite({ viewport: { width: 360, height: 640 }, speed: 1 });

const until = (read) => expect.poll(read, { timeout: 30_000 });
const field = (page, name) => page.getByRole("textbox", { name });
const pressed = (page, name) => page.getByRole("button", { name, exact: true, pressed: true });
const shelved = (page) => page.locator(".creator-tiles button").count();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("a double click, a double tap and a held Enter each delete one fighter, and each is undone", async () => {
  const page = await visit("creator", { hasTouch: true });
  for (let made = 0; made < 5; made++) await button(page, "New fighter").click();
  await button(page, "Delete").dblclick({ delay: 30 });
  expect(await shelved(page)).toBe(4);
  await doubleTap(button(page, "Delete"));
  expect(await shelved(page)).toBe(3);
  await button(page, "Delete").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await shelved(page)).toBe(2);
  await expectUsable(page);
  for (let left = 0; left < 3; left++) await button(page, "Undo").last().click();
  expect(await shelved(page)).toBe(5);
});

test("a double click on Back goes back one page, and still selects a word", async () => {
  const page = await visit("");
  await page.getByRole("link", { name: /^Settings/ }).click();
  await field(page, "Your name").fill("Red Kite");
  await field(page, "Your name").dblclick({ position: { x: 20, y: 15 } });
  await page.keyboard.type("Black");
  expect(await field(page, "Your name").inputValue()).toMatch(/^Black ?Kite$/);
  await page.locator("a[href$=controls]").click();
  await page.getByRole("heading", { name: "Controls" }).waitFor();
  await button(page, "Back").dblclick({ delay: 150 });
  await field(page, "Your name").waitFor();
  expect(page.url()).toMatch(/settings$/);
});

test("names and rules follow another tab, and a later name outlives the Undo of two quick shuffles", async () => {
  const page = await visit("creator");
  await button(page, "robe").click();
  const other = await secondTab(page);
  await field(other, "Name").fill("Owl");
  await page.bringToFront();
  await until(() => field(page, "Name").inputValue()).toBe("Owl");
  await button(page, "Shuffle look").dblclick();
  await field(page, "Name").fill("");
  await field(page, "Name").pressSequentially("A b");
  for (const _shuffle of [1, 2]) await button(page, "Undo").click();
  await pressed(page, "robe").waitFor();
  await until(() => field(other, "Name").inputValue()).toBe("A b");

  const bothTo = (route) => Promise.all([page, other].map((tab) => tab.goto(new URL(route, tab.url()).href)));
  await bothTo("#/settings");
  await field(other, "Your name").waitFor();
  await field(page, "Your name").fill("Kite");
  await until(() => field(other, "Your name").inputValue()).toBe("Kite");
  await bothTo("#/versus/cpu");
  await pressed(other, "Duel").waitFor();
  await button(page, "Reads").click();
  await pressed(other, "Reads").waitFor();
});

test("an accessory that is not earned is shared on with its fighter", async () => {
  const page = await visit("creator");
  await pickFiles(page, { "friend.json": readFileSync("tests/fixtures/fighter-v1.json") });
  await button(page, "Crown (locked)").waitFor();
  await button(page, "Share").click();
  expect(JSON.parse((await downloadBy(button(page, "Save file"))).bytes).look.accessories).toContain("crown");
});

test("loaded rule files stay to hand through another choice and a reload, until they are removed", async () => {
  const page = await visit("versus/cpu");
  await pickFiles(page, { "one.json": '{"breaths":1}' });
  await pressed(page, "House rules").waitFor();
  await pickFiles(page, { "two.json": '{"breaths":2}' });
  await pressed(page, "House rules (two.json)").waitFor();
  await button(page, "Duel").click();
  await page.reload();
  await button(page, "House rules (two.json)").click();
  await pressed(page.getByRole("group", { name: "Breaths" }), "2").waitFor();
  await expectUsable(page);
  await button(page, "Remove this rule file").click();
  await button(page, "House rules (two.json)").waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await button(page, "House rules (two.json)").waitFor();
});

test("a reset of the controls and a run that is given up are undone", async () => {
  const page = await visit("controls");
  await page.getByRole("button", { name: /^Light on player 1's keyboard/ }).click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("KeyZ");
  await button(page, "Reset player 1's keyboard").click();
  await button(page, "Undo").click();
  await button(page, "Light on player 1's keyboard: Z").waitFor();

  await page.goto(new URL("#/arcade", page.url()).href);
  await button(page, "Begin").click();
  await button(page, "Give up").click();
  await button(page, "Begin").waitFor();
  await button(page, "Undo").click();
  await button(page, "Give up").waitFor();
});

test("in training Back opens the menu, which tells of a cap, and whose Leave leaves", async () => {
  const page = await visit("");
  await page.getByRole("link", { name: /^Training/ }).click();
  await page.getByRole("toolbar").waitFor();
  await page.evaluate(() => history.back());
  await button(page, "Situation").click();
  const you = page.getByRole("region", { name: "You", exact: true });
  await button(you.getByRole("group", { name: "Pressure" }), "3").click();
  await button(you, "Wounded").click();
  await you.getByText("pressure is capped at 2").scrollIntoViewIfNeeded();
  await button(page, "Leave").click();
  await page.getByRole("link", { name: /^Training/ }).waitFor();
});
