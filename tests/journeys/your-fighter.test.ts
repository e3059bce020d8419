import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { button, downloadBy, expectUsable, openSite, pickFiles } from "../support/site.ts";

const { server, visit } = await openSite({ viewport: { width: 360, height: 640 }, speed: 1 });

const ODD_NAME = "<b>[Kite]</b> 🐦 שלום";

const nameField = (page) => page.getByRole("textbox", { name: "Name" });

test("a fighter is made, kept through a reload, shared by link and file, and chosen for a fight", async () => {
  const page = await visit("creator");
  await nameField(page).fill(ODD_NAME);
  for (const choice of ["heavy", "robe", "Heron", "Millstone"]) await button(page, choice).click();
  await button(page, "Shuffle look").click();
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "robe").and(page.locator("[aria-pressed=true]")).waitFor();
  const picture = () =>
    page.locator(".creator-stage .fighter-preview").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture, { timeout: 30_000 }).not.toBe(first);
  await expectUsable(page);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await downloadBy(button(page, "Save file"));
  expect(JSON.parse(file.bytes)).toMatchObject({ name: ODD_NAME, style: "heron", special: "millstone" });

  const friend = await visit(link);
  await friend.getByRole("heading", { name: ODD_NAME }).waitFor();
  await expectUsable(friend);
  await button(friend, "Add to my fighters").click();
  await button(friend, "Delete").click();
  await expect.poll(() => nameField(friend).inputValue()).toBe("Nameless");
  await pickFiles(friend, { [file.name]: file.bytes });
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
  await expectUsable(page);
  await button(creator, "Crown").waitFor();
  const { kept } = JSON.parse(
    strFromU8(unzipSync((await downloadBy(button(page, "Export"))).bytes)["backup.json"]),
  );
  expect([kept.fighters.data[0].fighter.name, kept.settings.data.inputDelay]).toEqual(["Kestrel", 4]);
});

test("the page of poses draws all six fighters", async () => {
  const page = await visit("poses");
  const plates = page.locator("figure", { hasText: "Triumph" }).locator("canvas");
  const inked = (canvases) =>
    canvases.filter((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    ).length;
  await expect.poll(() => plates.evaluateAll(inked), { timeout: 30_000 }).toBe(6);
  await expectUsable(page);
});
