import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fixture, goldenBytes } from "../replays/samples.ts";
import { button, downloadBy, expectUsable, frameOf, openSite, pickFiles } from "../support/site.ts";

const { server, visit } = await openSite({ speed: 1 });
const RULES = JSON.stringify({ name: "Club night", breaths: 1 });

async function drop(page, files) {
  await page.locator("main").waitFor();
  await page.evaluate(
    (dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]),
  );
}

test("each kind of file finds its place from the wrong page, and one backup carries them all", async () => {
  const page = await visit("settings");
  await drop(page, { "a.json": fixture("fighter-v1.json") });
  await page.waitForURL(/#\/creator\//);
  await button(page, "Import").waitFor();
  await pickFiles(page, { "b.json": RULES });
  await page.locator("[aria-pressed=true]", { hasText: "Club night" }).waitFor();
  await pickFiles(page, { "old.zip": fixture("replay-library-v1.zip") });
  await page.getByText("This browser has not agreed to keep your matches").waitFor();
  await drop(page, { "notes.txt": "hello" });
  await page.getByText("notes.txt is not a replay, a fighter, a rule file or a backup.").waitFor();
  const replays = await downloadBy(button(page, "Export all"));
  expect(Object.keys(unzipSync(replays.bytes))).toEqual([expect.stringMatching(/\.maai$/), "library.json"]);
  await page.goto(`${server.url}#/profile`);
  const backup = await downloadBy(button(page, "Export"));

  const elsewhere = await visit("controls", {
    viewport: { width: 360, height: 640 },
    prepare: () => {
      navigator.storage.persist = async () => true;
    },
  });
  await drop(elsewhere, { [backup.name]: backup.bytes });
  await button(elsewhere, "Only the replays").waitFor();
  await expectUsable(elsewhere);
  await button(elsewhere, "Import it").click();
  await elsewhere.getByText("The backup is imported. Added 1 match.").waitFor();
  await elsewhere.goto(`${server.url}#/replays`);
  await elsewhere.reload();
  await elsewhere.locator(".star[aria-pressed=true]").waitFor();
  await elsewhere.getByText("This browser has agreed to keep your matches").waitFor();
  const kept = (each) =>
    each.evaluate(() => ["fighters", "rules"].map((name) => JSON.parse(localStorage[`maai.${name}`])));
  expect(await kept(elsewhere)).toEqual(await kept(page));
});

test("files dropped on a match are kept, and the match goes on", async () => {
  const page = await visit("versus/cpu");
  await button(page, "Fight").click();
  await button(page.getByRole("dialog"), "Fight").click();
  await drop(page, {
    "a.maai": goldenBytes("timeout"),
    "b.json": RULES,
    "c.json": fixture("backup-v1.json"),
  });
  await page.getByText("Added 1 match.").waitFor();
  await page.getByText("c.json is a backup, and is not imported yet.").waitFor();
  const frame = await frameOf(page);
  await expect.poll(() => frameOf(page), { timeout: 30_000 }).toBeGreaterThan(frame);
  expect([page.url(), await page.getByRole("dialog").count()]).toEqual([
    `${server.url}#/versus/cpu/fight`,
    0,
  ]);
});

test("a whole replay dropped on its cut copy takes its place in the viewer, read by a worker", async () => {
  const page = await visit("profile");
  await drop(page, { "cut.maai": goldenBytes("dojo-duel").subarray(0, -400) });
  await button(page, "Watch that part").click();
  await page.getByRole("heading", { name: /unfinished/ }).waitFor();
  await drop(page, { "whole.maai": goldenBytes("dojo-duel") });
  await page.getByText("1 match replaced its shorter copy.").waitFor();
  await page.locator(".viewer-head h1", { hasNotText: "unfinished" }).waitFor();
  expect(page.workers()).toHaveLength(1);
});

test("with storage full, a backup is not said to be imported", async () => {
  const page = await visit("profile", {
    prepare: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
  });
  await drop(page, { "old.json": fixture("backup-v1.json") });
  await button(page, "Import it").click();
  await page.getByText(/so these last only until you close the page: .*fighters.*Keep the file/).waitFor();
  expect(await page.getByText("is imported").count()).toBe(0);
});
