import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { Button, ReadsMove } from "../../src/engine/index.ts";
import { hashOf, secretFor } from "../../src/online/reads/commitment.ts";
import { openLedger } from "../../src/online/reads/ledger.ts";
import { decodeStatement, encodeStatement } from "../../src/online/reads/statement.ts";
import { startBout } from "../../src/online/start-bout.ts";
import { mayClaim } from "../../src/online/waiting.ts";
import { boutOf, lastChecksumOf, meet } from "./rig.ts";

const { jab, grab, parry, heavy, none } = ReadsMove;

/** A tab with storage. `edit` may change what it says, or hold it back by giving nothing. */
function createTab() {
  const tab = { stored: undefined, said: [], edit: (statement) => statement };
  const vault = { read: () => tab.stored, write: (text) => Object.assign(tab, { stored: text }) };
  const start = (given) => {
    const send = (bytes) => {
      const statement = tab.edit(decodeStatement(bytes));
      tab.said.push(statement);
      if (statement) given.line.send(encodeStatement(statement));
    };
    const bout = startBout({ ...given, line: Object.create(given.line, { send: { value: send } }) }, vault);
    // A cheat's own game must not end the match for them.
    return Object.create(bout, { status: { get: () => (tab.isCheat ? "playing" : bout.status) } });
  };
  return Object.assign(tab, { world: { startBout: start } });
}

const turnsOf = (page) => page.room.play?.bout?.turns;
const pick = (page, move) => turnsOf(page).pick(page.room.side, move);
const healthsOf = (page) => boutOf(page).match.fighters.map(({ health }) => health / 100);
const tapping = (buttons) => (tick) => (tick % 2 ? buttons : 0);

/** At the first pick of a one-round match. */
async function openWindow() {
  const tabs = [createTab(), createTab()];
  const terms = { rulebook: builtInRulebook("reads"), options: { breaths: 1 } };
  const { rig, host, guest } = await meet({ host: { terms, ...tabs[0] }, guest: tabs[1] });
  await rig.start(host, guest);
  const atTurn = (turn, ...pages) =>
    rig.until(() => pages.every((page) => turnsOf(page)?.isOpen && boutOf(page).match.flow.turn === turn));
  await atTurn(0, host, guest);
  return { rig, host, guest, pages: [host, guest], tabs, atTurn };
}

test("two players and a spectator end on one checksum, with no crypto.subtle, and thinking is no outage", async () => {
  vi.stubGlobal("crypto", { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { rig, host, guest } = await openWindow();
  const watcher = rig.spectator();
  const everyone = [host, guest, watcher];
  host.play = tapping(Button.light);
  let longestWaitMs = 0;
  await rig.run(1000);
  await rig.until(() => {
    longestWaitMs = Math.max(longestWaitMs, ...everyone.map(({ room }) => room.waitedMs));
    return everyone.every(({ room }) => room.play?.ending);
  }, 120_000);
  expect([longestWaitMs, host.room.play.lost.ms]).toEqual([0, 0]);
  for (const page of everyone) {
    expect(page.room.play.ending).toEqual({ reason: "finished", winner: 0 });
    expect(lastChecksumOf(page)).toEqual(lastChecksumOf(host));
  }
});

test("a pick leaves the page only as a salted hash, until the opponent has committed", async () => {
  const { rig, host, guest, tabs, atTurn } = await openWindow();
  pick(host, jab);
  await rig.run(3000);
  expect(new Set(tabs[0].said.flatMap(Object.keys))).toEqual(new Set(["turn", "commitment"]));
  expect([turnsOf(guest).hasPicked(0), turnsOf(guest).pickOf(0)]).toEqual([true, undefined]);
  expect(secretFor(jab).salt).not.toBe(secretFor(jab).salt);
  pick(guest, grab);
  await atTurn(1, host, guest);
  expect(healthsOf(guest)).toEqual([100, 88]);
});

test("an outage in mid-turn stops the clock, and loses no pick", async () => {
  const { rig, host, guest, atTurn } = await openWindow();
  rig.isDown = true;
  pick(host, parry);
  await rig.run(25_000);
  expect(host.room.waitedMs).toBeGreaterThan(20_000);
  rig.isDown = false;
  pick(guest, jab);
  await atTurn(1, host, guest);
  expect(healthsOf(host)).toEqual([100, 91]);
});

test("a turn outlasts a reload of both at once", async () => {
  const { rig, host, guest, atTurn } = await openWindow();
  pick(host, jab);
  await rig.run(200);
  const pages = [host, guest]
    .map(rig.kill)
    .map((memory, side) => rig.open(memory, { world: [host, guest][side].changes }));
  await atTurn(0, ...pages);
  pick(pages[1], grab);
  await atTurn(1, ...pages);
  expect(healthsOf(pages[0])).toEqual([100, 88]);
});

describe.each([0, 1])("side %i", (side) => {
  const other = 1 - side;
  const forfeit = { reason: "dropped", winner: other };

  test.each([0, 60, 110])("keeps its pick through a reload %i ms after both have picked", async (afterMs) => {
    const { rig, pages, atTurn } = await openWindow();
    for (const page of pages) pick(page, jab);
    await atTurn(1, ...pages);
    pick(pages[side], grab);
    pick(pages[other], jab);
    await rig.run(afterMs);
    pages[side] = await rig.reload(pages[side]);
    await atTurn(2, ...pages);
    expect(healthsOf(pages[side])[side]).toBe(85);
    expect(lastChecksumOf(pages[0])).toEqual(lastChecksumOf(pages[1]));
  });

  test("cannot pick again after a reload, and wins no time by it", async () => {
    const { rig, pages, atTurn } = await openWindow();
    await rig.run(3000);
    pick(pages[side], grab);
    pages[side] = await rig.reload(pages[side], 100);
    await atTurn(0, ...pages);
    pick(pages[side], parry);
    expect(turnsOf(pages[side]).pickOf(side)).toBe(grab);
    expect(turnsOf(pages[side]).msLeft(side)).toBeLessThan(4100);
  });

  test("forfeits by wiping its storage to pick again after a reload", async () => {
    const { rig, pages, tabs, atTurn } = await openWindow();
    pick(pages[side], grab);
    await rig.run(200);
    tabs[side].stored = undefined;
    pages[side] = await rig.reload(pages[side], 100);
    await atTurn(0, pages[side]);
    pick(pages[side], parry);
    await rig.run(500);
    expect(pages[other].room.play.ending).toEqual(forfeit);
  });

  test("cannot commit anew to an opponent who revealed and then reloaded", async () => {
    const { rig, pages, tabs } = await openWindow();
    tabs[side].edit = (statement) => (statement.turn === 0 ? { ...statement, secret: undefined } : undefined);
    pick(pages[side], grab);
    pick(pages[other], jab);
    await rig.run(500);
    const { commitment } = tabs[side].said.findLast(Boolean);
    const secret = secretFor(parry);
    const hash = hashOf(pages[side].room.play.matchId, 0, side, secret);
    const reloading = rig.reload(pages[other]);
    tabs[side].edit = () => ({ turn: 0, commitment: { ...commitment, hash }, secret });
    const back = await reloading;
    await rig.until(() => back.room.play?.ending);
    expect(back.room.play.ending).toEqual(forfeit);
  });

  /** Each is given what an honest game would say, the victim's last words, and a way to seal a secret. */
  const CHEATS = {
    "revealing another move": ({ secret, previous, ...rest }) => ({
      ...rest,
      secret: secret && { ...secret, move: parry },
      previous: previous && { ...previous, move: parry },
    }),
    "withholding the reveal": ({ turn, commitment }) => (turn === 0 ? { turn, commitment } : undefined),
    "never committing": () => ({ turn: 0 }),
    "copying the opponent's hash, and then their reveal": (_, theirs) => theirs,
    "committing to a move that it does not have": (_, __, seal) => seal({ move: heavy }),
    "using a hash of another turn": (_, __, seal) => seal({ turn: 1 }),
    "using a hash of another match": (_, __, seal) => seal({ matchId: 1 }),
    "skipping the turn": () => ({ turn: 5 }),
    "talking nonsense": () => ({ turn: "first" }),
  };

  async function cheatBy(cheat) {
    const { rig, pages, tabs } = await openWindow();
    const salt = "ab".repeat(16);
    const seal = ({ move = parry, turn = 0, matchId = pages[0].room.play.matchId }) => ({
      turn: 0,
      commitment: {
        ...tabs[other].said.at(-1).commitment,
        hash: hashOf(matchId, turn, side, { move, salt }),
      },
      secret: { move, salt },
    });
    pick(pages[other], jab);
    tabs[side].isCheat = true;
    tabs[side].edit = (honest) => cheat(honest, tabs[other].said.at(-1), seal);
    pick(pages[side], grab);
    const { room } = pages[other];
    await rig.until(() => room.play.ending || boutOf(pages[other]).match.flow.turn > 0, 25_000);
    return room.play.ending;
  }

  test.each(Object.keys(CHEATS))("forfeits by %s", async (name) => {
    expect(await cheatBy(CHEATS[name])).toEqual(forfeit);
  });

  test("does not forfeit by a pick that is sealed as the rules say", async () => {
    expect(await cheatBy((_, __, seal) => seal({}))).toBeUndefined();
  });

  test.each(["broken", "claimed", "version"])(
    "forfeits by hanging up with %s instead of revealing",
    async (bye) => {
      const { rig, pages, tabs } = await openWindow();
      tabs[side].edit = CHEATS["withholding the reveal"];
      for (const page of pages) pick(page, jab);
      await rig.run(300);
      pages[side].room.channel.close(bye);
      await rig.run(300);
      expect(pages[other].room.play.ending).toEqual(forfeit);
    },
  );

  test("can be claimed against, if it goes away with the reveal", async () => {
    const { rig, pages } = await openWindow();
    pick(pages[side], grab);
    await rig.run(200);
    rig.kill(pages[side]);
    pick(pages[other], jab);
    await rig.until(() => mayClaim(pages[other].room), 35_000);
    pages[other].claimWin();
    expect(pages[other].room.play.ending.winner).toBe(other);
  });
});

test("games that differ stop before either pick is revealed", async () => {
  const { rig, host, guest, pages, tabs, atTurn } = await openWindow();
  boutOf(guest).match.fighters[0].health--;
  for (const page of pages) pick(page, none);
  await atTurn(1, ...pages);
  for (const page of pages) pick(page, jab);
  await rig.run(500);
  expect(pages.map(({ room }) => room.play.ending.reason)).toEqual(["desync", "desync"]);
  expect(tabs.map(({ said }) => said.at(-1).secret)).toEqual([undefined, undefined]);
  expect(boutOf(host).desync.checksums).toEqual(boutOf(guest).desync.checksums);
});

test("picks stored by version 1 are read, for their own match only", () => {
  const vault = { read: () => readFileSync("tests/fixtures/reads-picks-v1.json", "utf8") };
  const { turns, ours } = openLedger(7, 1, vault);
  expect(turns).toEqual([[jab, grab]]);
  expect(hashOf(7, 1, 1, ours.secret)).toBe(ours.commitment.hash);
  expect(openLedger(8, 1, vault).turns).toEqual([]);
});
