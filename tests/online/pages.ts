// Drives the online screens as a player would, for the browser and system tests.
import { readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { readReplay } from "../../replays/index.ts";
import { button, pickFiles } from "../support/site.ts";

/** Runs in the page. Everything that it sends over WebRTC comes late, and some packets never do. */
export function worsenDataChannels({ oneWayMs, lossPercent, seed }) {
  const { send } = RTCDataChannel.prototype;
  let state = seed;
  RTCDataChannel.prototype.send = function (bytes) {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    if (this.maxRetransmits === 0 && (state >>> 16) % 100 < lossPercent) return;
    const copy = bytes.slice();
    setTimeout(() => this.readyState === "open" && send.call(this, copy), oneWayMs);
  };
}

/** Runs in the page. Without WebGL alone, the game would draw on a 2D canvas. */
export function drawNothing() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

/** What a button puts on the clipboard. */
export async function copiedBy(page, name) {
  await page.evaluate(() => {
    const writeText = async (text) => Object.assign(window, { copied: text });
    Object.defineProperty(navigator, "clipboard", { value: { writeText }, configurable: true });
  });
  await button(page, name).click();
  return page.evaluate(() => window.copied);
}

export const choose = (page, group, name) => button(page.getByRole("group", { name: group }), name).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const inPhase = (page, phase) => page.locator(`.match-view[data-phase=${phase}]`).waitFor();

export function reaches(page, frame) {
  const isThere = (frame) => Number(document.querySelector(".match-view")?.dataset.frame) >= frame;
  return page.waitForFunction(isThere, frame, { polling: 50 });
}

/** Opens a room for one round without a clock, and gives its link. */
export async function openRoom(page, url) {
  await page.goto(url);
  await page.getByRole("link", { name: "Play online" }).click();
  const link = await page.locator(".room-link").textContent();
  await choose(page, "Breaths", "1");
  await choose(page, "Clock", "None");
  return link;
}

/** One Heavy from the marks ends the match. */
export const ONE_BLOW = {
  breaths: 1,
  health: 10,
  roundSeconds: 0,
  space: { mark: 0.5 },
  flow: { countdownSeconds: 1, resultFrames: 20 },
};

export async function openOneBlowRoom(page, url) {
  await page.goto(`${url}#/online`);
  const link = await page.locator(".room-link").textContent();
  await pickFiles(page, { "one-blow.json": JSON.stringify(ONE_BLOW) });
  await button(page, "Dismiss").click();
  return link;
}

export async function strikeOnce(winner) {
  await inPhase(winner, "fight");
  const strike = () => winner.keyboard.press("g").then(() => winner.getByText("You win").isVisible());
  await vi.waitUntil(strike, { timeout: 60_000, interval: 300 });
}

/** Waits for the corner of each player's match to name the path. */
export const takesPath = (pages, route) => Promise.all(pages.map((page) => sees(page, `ms · ${route} ·`)));

/** The score counts only what both have signed. */
export async function expectOneResult(host, guest) {
  await sees(guest, "You lose");
  for (const page of [host, guest]) await sees(page, "Host 1 – 0 Guest");
  const [ours, theirs] = await Promise.all([host, guest].map(savedReplay));
  expect([theirs.frames, theirs.checksum]).toEqual([ours.frames, ours.checksum]);
  expect(theirs.result).toMatchObject({ finished: true, winner: 1 });
}

/** Collects each WebRTC offer, answer and candidate that reaches a page from now on, over any socket. */
export function signalsTo(page) {
  const signals = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      signals.push(...(String(payload).match(/candidate:[^"\\]+|a=ice-ufrag/g) ?? []));
    }),
  );
  return signals;
}

export async function startMatch(...players) {
  for (const page of players) await button(page, "Ready").click();
  for (const page of players) await page.locator(".match-view").waitFor();
}

/** The host walks in and strikes, and the guest paces, which is what makes the host guess wrong. */
export async function fightToTheEnd(host, guest, isOver = () => host.locator(".victory").isVisible()) {
  await host.keyboard.down("d");
  const exchange = async () => {
    await Promise.all([host.keyboard.press("g"), guest.keyboard.press("a", { delay: 60 })]);
    return isOver();
  };
  await vi.waitUntil(exchange, { timeout: 150_000, interval: 150 });
  await host.keyboard.up("d");
}

export async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return download.path();
}

export async function savedReplay(page) {
  const path = await saved(page, "Save replay");
  return { path, ...readReplay(readFileSync(path), path) };
}
