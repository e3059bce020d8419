import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from "mediabunny";
import { expect, test } from "vitest";
import { writeReplay } from "../../replays/index.ts";
import { writeLinkCode } from "../../replays/link/link.ts";
import { verdictOn } from "../../replays/verdict.ts";
import { FIGHT, golden, goldenBytes, named, staged } from "../replays/samples.ts";
import { overflowOf, violationsOf } from "../support/accessibility.ts";
import { button, downloadBy, drawnAt, expectUsable, frameOf, openSite, pickFiles } from "../support/site.ts";

const { server, visit } = await openSite();

/** Player 1's Heavy lands on frame 14 of the fight, and their Light, later, is blocked. */
const LESSON = staged(
  [
    ["heavy", 0],
    ["right", 50, 20],
    ["light", 70],
  ],
  [["guard", 60, 60]],
  { frames: 420 },
);
const HIT = FIGHT + 14 + 1;

const playheadOf = async (page) => Number(await page.getByRole("slider", { name: "Timeline" }).inputValue());
const until = (read) => expect.poll(read, { timeout: 60_000 });
const rows = (page) => page.locator(".library .match-row a");

async function visitLesson(frame, prepare) {
  const page = await visit(`replay/link/${writeLinkCode(LESSON, frame)}`, { prepare });
  await page.locator(".timeline input:focus").waitFor();
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the viewer steps, scrubs, reverses, shows its overlays, and follows a statistic to its moment", async () => {
  const page = await visitLesson(300);
  await drawnAt(page, 300);
  await press(page, ".", ".", ",");
  await drawnAt(page, 301);

  const track = await page.locator(".timeline-track").boundingBox();
  await page.mouse.move(track.x + 2, track.y + track.height / 2);
  await page.mouse.down();
  await page.mouse.move(track.x + 0.75 * track.width, 0);
  await until(async () => Math.abs((await frameOf(page)) - 450)).toBeLessThan(2);
  await page.mouse.up();

  await button(page, "Play in reverse").click();
  await until(() => playheadOf(page)).toBeLessThan(445);
  await press(page, "Space", "u", "v", "b", "s");
  await button(page, "Play").waitFor();
  await page
    .getByRole("row", { name: /^Heavy/ })
    .getByRole("button", { name: "15" })
    .click();
  await drawnAt(page, HIT);
  expect(await page.locator(".meter-row").allTextContents()).toEqual(["P1141+6", "P21−6"]);
  expect(await page.getByRole("list", { name: "Player 1's inputs" }).locator("li").allTextContents()).toEqual(
    ["14", "1Heavy", "99+"],
  );
  expect(await violationsOf(page)).toEqual([]);
  const last = await button(page, "Mute").boundingBox();
  expect([last.x + last.width <= 640, last.y + last.height <= 360]).toEqual([true, true]);
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await overflowOf(page)).toBe(0);
});

test("the browser's Back closes a dialog, then ends a take-over where it began, and only then leaves", async () => {
  const page = await visitLesson(FIGHT - 30);
  const back = () => page.evaluate(() => history.back());
  await button(page, "Forward one frame").dblclick();
  await drawnAt(page, FIGHT - 28);
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  await back();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Take over").click();
  await button(page, "Start").click();
  await page.locator(".take-over").waitFor();
  await back();
  await until(() => playheadOf(page)).toBe(FIGHT - 28);
  await until(() => page.evaluate(() => history.state.depth)).toBe(0);
  await back();
  await page.waitForURL("about:blank");
});

test("taking over guards the blow, one key retries, and the original is as it was", async () => {
  const page = await visitLesson(FIGHT - 30);
  await press(page, "v", "t");
  await page.getByRole("button", { name: /^P2/ }).click();
  await button(page, "Start").click();
  await page.locator(".take-over").waitFor();
  await page.keyboard.down("s");
  await press(page, "Backspace");
  await page.locator('.take-over[data-try="2"]').waitFor();
  // The Heavy that hit for +6 is now blocked, at -8, and then so is the Light, at -2.
  await page.locator(".meter-row.of-2 .advantage", { hasText: /^\+[82]$/ }).waitFor();
  await page.keyboard.up("s");
  await press(page, "Escape");
  await button(page, "Back to the replay").click();
  await drawnAt(page, FIGHT - 30);
  await button(page, "Share").click();
  expect((await downloadBy(button(page, "Save file"))).bytes.equals(writeReplay(LESSON))).toBe(true);

  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toBe(`${server.url}#/replay/link/${writeLinkCode(LESSON, FIGHT - 30)}`);
  await page.goto(link.slice(0, -40));
  await page.getByText("This link is cut short").waitFor();
});

test("a span becomes a video with every frame and with sound, and an export can be cancelled", async () => {
  const page = await visitLesson(HIT - 4);
  await press(page, "e");
  await button(page, "360p").click();
  await button(page, "Export").click();
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();

  await press(page, "i", ...Array(11).fill("."), "o", "e");
  await button(page, "360p").click();
  const { name, bytes } = await downloadBy(button(page, "Export"));
  const video = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const [pictures, sound] = [await video.getPrimaryVideoTrack(), await video.getPrimaryAudioTrack()];
  expect(name).toMatch(/^Player-1-vs-Player-2\.(mp4|webm)$/);
  expect([pictures.displayHeight, (await pictures.computePacketStats()).packetCount]).toEqual([360, 12]);
  expect(await sound.computeDuration()).toBeCloseTo(0.2, 1);
  // Silence would take only a few bytes a packet.
  expect((await new EncodedPacketSink(sound).getPacket(0.12)).byteLength).toBeGreaterThan(50);
});

test("without WebCodecs, as on plain HTTP, the video dialog says why not", async () => {
  const page = await visitLesson(1, () => {
    delete globalThis.VideoEncoder;
    Object.defineProperty(globalThis, "isSecureContext", { value: false });
  });
  await press(page, "e");
  await page.getByText("only on pages served over HTTPS").waitFor();
  expect(await button(page, "Export").count()).toBe(0);
});

test("the library imports, searches, stars, deletes with undo, and exports a zip that restores it", async () => {
  const page = await visit("replays");
  await until(() => page.locator(".featured a").count()).toBe(3);
  const hostile = {
    ...golden("timeout"),
    setup: named(golden("timeout").setup, "<img src=x>[b]", "W".repeat(64)),
  };
  await pickFiles(page, {
    "a.maai": writeReplay(hostile),
    "b.maai": goldenBytes("dojo-duel"),
    "c.maai": goldenBytes("dojo-duel"),
    "d.maai": "hello",
  });
  await page.getByText("Added 2 matches. 1 was here already. 1 file could not be read.").waitFor();
  await page.getByText("d.maai is not a Maai replay").waitFor();
  await page.reload();

  await page.getByRole("searchbox").fill("IMG");
  await until(() => rows(page).allTextContents()).toEqual([expect.stringContaining("<img src=x>[b]")]);
  await button(page, "Favourite").click();
  await page.locator(".star[aria-pressed=true]").waitFor();
  await page.setViewportSize({ width: 360, height: 640 });
  await expectUsable(page);
  const zip = await downloadBy(button(page, "Export all"));

  await button(page, "Delete").click();
  await page.locator("button:focus", { hasText: "Undo" }).press("Enter");
  await page.locator("button:focus", { hasText: "Delete" }).press("Enter");
  await button(page, "Undo").waitFor();
  await page.reload();
  await until(() => rows(page).count()).toBe(1);
  await pickFiles(page, { [zip.name]: zip.bytes });
  await button(page, "Favourites").click();
  await until(() => rows(page).allTextContents()).toEqual([expect.stringContaining("<img src=x>[b]")]);
});

test("a dropped file that is cut offers its intact part, and blocked storage offers a download", async () => {
  const page = await visit("replays", {
    prepare: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    },
  });
  await page.getByText("storage is full or blocked").waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "cut.maai"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...goldenBytes("plateau-duel").subarray(0, -400)],
  );
  await button(page, "Watch that part").click();
  await page.getByRole("heading", { name: /unfinished/ }).waitFor();
  await until(() => playheadOf(page)).toBeGreaterThan(0);
  await press(page, "Escape");
  await page.getByText("Not stored").waitFor();
  expect(verdictOn((await downloadBy(button(page, "Save"))).bytes, "it")).toMatchObject({
    ok: true,
    finished: false,
  });
});

test("a tab that crashes mid-match leaves all but its last 2 seconds", async () => {
  const page = await visit("versus/cpu");
  await button(page, "Fight").click();
  await button(page.getByRole("dialog"), "Fight").click();
  await page.waitForFunction(() => document.querySelector(".match-view").dataset.frame > 250);
  const reached = await frameOf(page);
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crashed;

  const library = await page.context().newPage();
  await library.goto(`${server.url}#/replays`);
  await library.getByText("Unfinished").waitFor();
  const verdict = verdictOn((await downloadBy(button(library, "Save"))).bytes, "it");
  expect(verdict).toMatchObject({ ok: true, finished: false });
  expect(verdict.frames).toBeGreaterThanOrEqual(reached - 120);
});

test("a link opens as mail delivers it, from the address bar or pasted for a room code", async () => {
  const mailed = (frame) =>
    `${server.url}#%2Freplay%2Flink%2F${writeLinkCode(LESSON, frame).replace(/.{60}/g, "$&%0A\u00ad")}`;
  const page = await visit(mailed(200));
  await drawnAt(page, 200);
  await page.goto(`${server.url}#/join`);
  await page.getByLabel("Room code or link").fill(`Watch this: ${mailed(250)} and weep`);
  await button(page, "Join").click();
  await drawnAt(page, 250);
});

test("a review shows the better line beside the real one, and a missed drill waits under Your progress", async () => {
  const page = await visit("replay/featured/plateau-duel", { speed: 2 });
  await button(page, "Review").click();
  await button(page, "Show me").first().click();
  await until(() => page.locator(".show-me canvas").count()).toBe(2);
  await expectUsable(page);
  await button(page, "Back").click();
  await page.getByRole("img", { name: "Player 1's chance of each round" }).waitFor();
  await expectUsable(page);

  await button(page.locator('[data-kind="certain"]'), "Try it").first().click();
  await button(page, "Start").click();
  await page.locator('.drill-prompt[data-state="missed"]').waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("link", { name: "Your progress" }).click();
  await page.getByRole("heading", { name: "Drills to come back to" }).waitFor();
});
