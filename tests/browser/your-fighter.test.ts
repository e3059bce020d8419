import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { overflowOf, violationsOf } from "../support/accessibility.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { serve } from "../support/maai.ts";

const [browser, server] = await Promise.all([launchChromium(), serve()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

const ODD_NAME = "<b>[Kite]</b> 🐦 שלום";

async function visit(route) {
  const page = await openPage(browser, `${server.url}#/${route}`, { viewport: { width: 360, height: 640 } });
  onTestFinished(async () => {
    await page.context().close();
    expect(page.errors).toEqual([]);
  });
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const nameField = (page) => page.getByRole("textbox", { name: "Name" });

async function expectSound(page) {
  expect([await violationsOf(page), await overflowOf(page)]).toEqual([[], 0]);
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return {
    name: download.suggestedFilename(),
    buffer: readFileSync(await download.path()),
    mimeType: "application/json",
  };
}

test("a fighter is made, kept through a reload, shared by link and file, and chosen for a fight", async () => {
  const page = await visit("creator");
  await nameField(page).fill(ODD_NAME);
  for (const choice of ["heavy", "robe", "Heron", "Millstone"]) await button(page, choice).click();
  await button(page, "Shuffle look").click();
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "robe").and(page.locator("[aria-pressed=true]")).waitFor();
  const picture = () => page.locator(".creator-stage canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture, { timeout: 30_000 }).not.toBe(first);
  await expectSound(page);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await downloaded(page, "Save as file");
  expect(JSON.parse(file.buffer)).toMatchObject({ name: ODD_NAME, style: "heron", special: "millstone" });

  const friend = await visit(new URL(link).hash.slice(2));
  await friend.getByRole("heading", { name: ODD_NAME }).waitFor();
  await expectSound(friend);
  await button(friend, "Add to my fighters").click();
  await button(friend, "Delete").click();
  await expect.poll(() => nameField(friend).inputValue()).toBe("Nameless");
  await friend.locator("input[type=file]").setInputFiles(file);
  await expect.poll(() => nameField(friend).inputValue()).toBe(ODD_NAME);
  await button(friend, "Fight").click();
  await friend.locator(".fighter-tile[aria-pressed=true]", { hasText: ODD_NAME }).waitFor();
});

test("an imported record unlocks the crown in another open tab, and is exported again", async () => {
  const page = await visit("profile");
  const creator = await page.context().newPage();
  await creator.goto(`${server.url}#/creator`);
  await button(creator, "Scarf").waitFor();
  expect(await button(creator, "Crown").count()).toBe(0);

  await page.bringToFront();
  await page.locator("input[type=file]").setInputFiles("tests/fixtures/backup-v1.json");
  await button(page, "Import it").click();
  await page.getByText("Earned · Crown").waitFor();
  expect(await page.getByRole("row", { name: "In all" }).getByRole("cell").allTextContents()).toEqual([
    "10",
    "3",
    "0",
  ]);
  await expectSound(page);
  await button(creator, "Crown").waitFor();
  const { kept } = JSON.parse((await downloaded(page, "Export")).buffer);
  expect([kept.fighters.data[0].fighter.name, kept.settings.data.inputDelay]).toEqual(["Kestrel", 3]);
});

test("the page of poses draws all four fighters", async () => {
  const page = await visit("poses");
  const plates = page.locator("figure", { hasText: "Triumph" }).locator("canvas");
  const inked = (canvases) =>
    canvases.filter((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    ).length;
  await expect.poll(() => plates.evaluateAll(inked), { timeout: 30_000 }).toBe(4);
  await expectSound(page);
});
