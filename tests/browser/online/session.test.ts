import "fake-indexeddb/auto";
import { strFromU8, unzipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { readReplay } from "../../../replays/index.ts";
import { countOf } from "../../../src/analysis/match-counts.ts";
import { notices } from "../../../src/browser/notices.ts";
import { zipEvening } from "../../../src/browser/online/evening-zip.ts";
import { addressOf, putResultAway, shownMatch } from "../../../src/browser/online/live-room.ts";
import { endings, verdictOn } from "../../../src/browser/storage/player-data/endings.ts";
import { identity } from "../../../src/browser/storage/player-data/identity.ts";
import { lifetimeCounts } from "../../../src/browser/storage/player-data/profile.ts";
import { rivals } from "../../../src/browser/storage/player-data/rivals.ts";
import { rooms } from "../../../src/browser/storage/player-data/rooms.ts";
import { changeSettings } from "../../../src/browser/storage/player-data/settings.ts";
import { setupKeyOf } from "../../../src/browser/storage/replay-library/entry.ts";
import { listEntries } from "../../../src/browser/storage/replay-library/library.ts";
import { claimWin, mayClaim } from "../../../src/online/match/online-match.ts";
import { EVENING_ENDS_AFTER_MS } from "../../../src/online/room/actions.ts";
import { isFighting, renewLink, request } from "../../../src/online/room/room.ts";
import { BadInput } from "../../../src/parsing/bad-input.ts";
import { attack, CODE, createRig, pressReady, shortTerms, verdictAt } from "../../online/support/rig.ts";
import { newBrowser } from "../storage/browser-storage.ts";
import { newBrowserOn } from "./fake-browser.ts";

const OTHER_CODE = "1111-2222";
let seed = 0;

beforeEach(() => {
  newBrowser();
  for (const value of [rooms, rivals, endings, identity]) value.update(() => []);
  changeSettings({ name: undefined, relayOnly: false });
  notices.value = [];
});

function setUp() {
  const rig = createRig({ seed: ++seed, tickMs: 50 });
  return { rig, browser: newBrowserOn(rig) };
}

/** This browser's tab, as the guest of a friend. */
async function visit(name = "Kim") {
  const { rig, browser } = setUp();
  const friend = rig.host(name);
  return { rig, browser, friend, tab: await browser.enter({ code: CODE }) };
}

const namesIn = ({ room }) => room.state.members.map(({ name }) => name);
const endingAt = ({ room }) => verdictOn(setupKeyOf(room.match.setup));

test("a server that is down is tried until it answers, but a faulty config.json is final", async () => {
  const { rig, browser } = setUp();
  const [tab, misled] = [browser.openTab(), browser.openTab()];
  const { loadHosting } = tab;
  tab.loadHosting = () => Promise.reject(new TransportFailure("signalling-down"));
  misled.loadHosting = vi.fn(() => Promise.reject(new BadInput("Faulty.")));
  for (const { session } of [tab, misled]) session.enter("host", { code: CODE, terms: shortTerms() });
  await rig.run(3000);
  expect(tab.view.opening).toMatchObject({ trouble: { kind: "signalling-down" } });
  expect([misled.view.opening.hasGivenUp, misled.loadHosting.mock.calls.length]).toEqual([true, 1]);
  tab.loadHosting = loadHosting;
  await rig.until(() => tab.room?.isEntered, 2000);
  tab.session.leave();
  expect(tab.isTicking).toBe(false);
});

test("a host's room stays open until the one whose code they typed answers", async () => {
  const { rig, browser } = setUp();
  const tab = await browser.enter({ code: OTHER_CODE, terms: shortTerms() });
  const own = tab.room;
  tab.session.enter("join", { code: CODE });
  await rig.run(5000);
  rig.open(rig.machine("Lee"), { code: OTHER_CODE });
  await rig.until(() => tab.calls.includes("Lee is here"));
  rig.host("Kim");
  await rig.until(() => tab.room.code === CODE);
  expect([own.closed, tab.view.next]).toEqual(["we-left", undefined]);
});

test("a second tab has a seat of its own, and a crashed one comes back to its seat and match", async () => {
  const { rig, browser, friend, tab } = await visit();
  const second = await browser.enter({ code: CODE });
  await rig.start(friend, tab);
  await rig.run(2000);
  rig.crash(tab);
  const again = await browser.enter({ code: CODE });
  await rig.until(() => again.room.match.runner?.confirmedFrame > tab.room.match.runner.confirmedFrame + 30);
  expect(namesIn(friend)).toEqual(["Kim", "Guest", "Guest 2"]);
  expect([again.room.me.key === tab.room.me.key, second.room.match]).toEqual([true, undefined]);
});

test("a frozen tab whose seat has moved to another signs nothing when it is left", async () => {
  const { rig, browser, friend, tab } = await visit();
  await rig.start(friend, tab);
  tab.isRunning = false;
  const again = await browser.enter({ code: CODE });
  tab.isRunning = true;
  await rig.until(() => tab.room.closed === "replaced");
  await rig.run(100);
  tab.session.leave();
  await rig.run(2000);
  expect([verdictAt(friend), verdictAt(again)]).toEqual([undefined, undefined]);
  expect(
    JSON.parse(browser.shared.read(`maai.match.${friend.room.state.id}.0`)).data.proposal,
  ).toBeUndefined();
});

test("a watch link shows a key that is never used again, and a room code at #/watch only watches", async () => {
  const { rig, browser, friend, tab } = await visit();
  const { watchCode } = tab.view.live;
  const watchers = [await browser.enter({ watchCode }), await browser.enter({ watchCode })];
  expect(new Set([tab, ...watchers].map(({ room }) => room.me.key)).size).toBe(3);
  request(friend.room, { type: "start-tournament", kind: "single", seeds: [friend.key, tab.room.me.key] });
  await browser.enter({ code: CODE }, { page: "watch" });
  await rig.run(500);
  expect(friend.room.state.tournament.entrants).toHaveLength(2);
  expect(friend.room.state.members.map(({ isJustWatching }) => isJustWatching)).toEqual([false, false, true]);
});

test("a player on another screen is not ready, and what they change there reaches the room", async () => {
  const { rig, friend, tab } = await visit();
  pressReady(tab);
  await rig.until(() => friend.room.state.tables[0].ready[1]);
  tab.view.live.ui.isOnScreen = false;
  changeSettings({ name: "Mo", relayOnly: true });
  await rig.run(500);
  pressReady(friend);
  await rig.run(500);
  expect(isFighting(friend.room)).toBe(false);
  expect(friend.room.state.members[1]).toMatchObject({ name: "Mo", allowsDirect: false });
});

test("a finished match counts once through a reload, and its result stays put away", async () => {
  const { rig, browser, friend, tab } = await visit();
  const winsBefore = countOf(lifetimeCounts(), "wins", "online");
  await rig.beat(tab, friend);
  await rig.close(tab);
  const reloaded = await browser.enter({ code: CODE }, { own: tab.own });
  expect(shownMatch(reloaded.view.live).match.header).toEqual(tab.room.match.header);
  putResultAway(reloaded.view.live);
  await rig.close(reloaded);
  expect(shownMatch((await browser.enter({ code: CODE }, { own: tab.own })).view.live)).toBeUndefined();
  expect(countOf(lifetimeCounts(), "wins", "online")).toBe(winsBefore + 1);
  expect(rivals.current.value).toMatchObject([{ name: "Kim", won: [expect.any(String)], lost: [] }]);
  expect(endings.current.value).toEqual([]);
});

test("an outage in the winner's bow leaves the whole replay in the library", async () => {
  const { rig, friend, tab } = await visit("Bow");
  friend.play = attack;
  await rig.start(friend, tab);
  await rig.until(() => verdictAt(tab));
  friend.isRunning = false;
  await rig.until(() => !isFighting(tab.room));
  expect(tab.room.match.recorder.isComplete).toBe(false);
  friend.isRunning = true;
  await rig.until(() => tab.room.match.recorder.isComplete);
  await vi.waitFor(async () => {
    const { summary } = (await listEntries()).entries.find(({ summary }) => summary.names[0] === "Bow");
    expect(summary.frames).toBe(tab.room.match.recorder.frames);
  });
});

test("a player who gives up and leaves takes the signed result with them", async () => {
  const { rig, friend, tab } = await visit();
  await rig.start(friend, tab);
  await rig.run(1000);
  tab.session.leave();
  await rig.until(() => !tab.isTicking, 1000);
  expect(verdictAt(friend)).toBe("Kim gave-up signed");
  expect(endingAt(friend)).toEqual({ winner: 0, reason: "gave-up", isSigned: true });
  expect(rivals.current.value[0].lost).toHaveLength(1);
});

test.each([
  ["soon", 0],
  ["another day", 2 * EVENING_ENDS_AFTER_MS],
])("the loser of a claim who comes back %s is told, and so is their library", async (_when, laterMs) => {
  const { rig, browser, friend, tab } = await visit();
  await rig.start(friend, tab);
  await rig.run(2000);
  rig.crash(tab);
  await rig.until(() => mayClaim(friend.room.match), 40_000);
  claimWin(friend.room.match);
  await rig.run(1000);
  await rig.close(friend);
  rig.nowMs += laterMs;
  rig.reopen(friend);
  await rig.run(1000);
  const back = await browser.enter({ code: CODE });
  await rig.until(() => endingAt(friend)?.isSigned);
  await rig.run(500);
  expect(endingAt(friend)).toEqual({ winner: 0, reason: "claimed", isSigned: true });
  const told = laterMs ? notices.value.at(-1).text : verdictAt({ room: shownMatch(back.view.live) });
  expect(told).toMatch(laterMs ? "Kim claimed the win" : "Kim claimed signed");
});

test("a renewed link moves the room's address, and the old code is forgotten", async () => {
  const { rig, friend, tab } = await visit();
  renewLink(friend.room);
  await rig.run(1000);
  expect(friend.room.code).not.toBe(CODE);
  expect(addressOf(tab.view.live)).toBe(`join/${friend.room.code}`);
  expect(rooms.current.value.map(({ code }) => code)).toEqual([friend.room.code]);
});

test("quick match hides the address, and looks on after a stranger who never comes or who leaves", async () => {
  const { rig, browser } = setUp();
  const tab = browser.openTab();
  tab.session.enterQuickMatch();
  await rig.until(() => tab.pairings.length === 1);
  tab.pairings[0].pair({ role: "guest", code: OTHER_CODE });
  await rig.until(() => tab.pairings.length === 2);
  tab.pairings[1].pair({ role: "host", code: CODE });
  const stranger = rig.open(rig.machine("Stranger"), { code: CODE, isQuick: true });
  await rig.until(() => tab.room?.opponent?.pingMs);
  await rig.run(3000);
  expect([tab.room.opponent.route, tab.room.state.settings.terms]).toEqual([
    "relayed",
    { rules: '"duel"', options: {} },
  ]);
  await rig.leave(stranger);
  await rig.until(() => tab.pairings.length === 3, 1000);
  expect(tab.pairings[2].declined).toEqual([OTHER_CODE, CODE]);
});

test("an evening's zip has each replay, from the room or the library, and its results as plain text", async () => {
  const { rig, friend, tab } = await visit("=Kim");
  await rig.beat(friend, tab);
  await rig.beat(tab, friend);
  const { archives } = tab.room;
  const expected = ["001-Kim-vs-Guest.maai", "002-Kim-vs-Guest.maai", "results.csv"];
  const fromRoom = unzipSync(await zipEvening(archives, []));
  expect(Object.keys(fromRoom)).toEqual(expected);
  expect(expected.slice(0, 2).map((name) => readReplay(fromRoom[name], name).result.winner)).toEqual([1, 2]);
  expect(strFromU8(fromRoom["results.csv"]).split("\r\n")[1]).toMatch(
    /^1,2026-01-01T\S+Z,'=Kim,Guest,\w+,\w+,1,'=Kim,finished,001-Kim-vs-Guest.maai$/,
  );
  const withoutReplays = { ...archives, replays: { items: [] } };
  await vi.waitFor(async () => {
    expect(unzipSync(await zipEvening(withoutReplays, (await listEntries()).entries))).toEqual(fromRoom);
  });
});
