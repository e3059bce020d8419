import { describe, expect, test } from "vitest";
import { Button, ReadsMove } from "../../../src/engine/index.ts";
import { claimWin, hasEnded, mayClaim } from "../../../src/online/match/online-match.ts";
import { hashOf } from "../../../src/online/match/reads-picks.ts";
import { sessionIdOf } from "../../../src/online/match/ticket.ts";
import { lastChecksumOf, meet, verdictAt } from "../support/rig.ts";

const { jab, grab, parry, heavy, none } = ReadsMove;
const TERMS = { rules: '"reads"', options: { breaths: 1 } };

const runnerOf = (page) => page.room.match.runner;
const pick = (page, move) => runnerOf(page).turns.pick(page.room.match.side, move);
const healthsOf = (page) => runnerOf(page).match.fighters.map(({ health }) => health / 100);

/** Keeps what a page says of its picks. `edit` may change that, or hold it back by giving nothing. */
function overhear(page) {
  const heard = { said: [], edit: (statement) => statement };
  page.tamper = (bytes) => {
    const [line, body] = Buffer.from(bytes).toString().split("\n");
    if (!line.includes('"runner"')) return bytes;
    const statement = heard.edit(JSON.parse(body));
    heard.said.push(statement);
    return Buffer.from(statement ? `${line}\n${JSON.stringify(statement)}` : '{"type":"pong","id":0}\n');
  };
  return heard;
}

/** At the first pick of a one-round match. */
async function sitDown() {
  const { rig, host, guest } = await meet({ terms: TERMS, tickMs: 50 });
  const heard = [host, guest].map(overhear);
  await rig.start(host, guest);
  const atTurn = (turn, ...pages) =>
    rig.until(() =>
      pages.every((page) => runnerOf(page).turns.isOpen && runnerOf(page).match.flow.turn === turn),
    );
  await atTurn(0, host, guest);
  return { rig, host, guest, pages: [host, guest], heard, atTurn };
}

test("two players and a watcher end on one checksum, and thinking is no outage", async () => {
  const { rig, host, guest } = await sitDown();
  const watcher = rig.watcher("W", host);
  await rig.run(6000);
  expect([host.room.match.waitedMs, watcher.room.watched.runner.silentMs]).toEqual([0, 0]);
  host.play = (nowMs) => (nowMs % 100 < 50 ? Button.light : 0);
  guest.play = (nowMs) => (nowMs % 100 < 50 ? Button.grab : 0);
  await rig.until(
    () => hasEnded(host.room.match) && watcher.room.watched.runner.status === "finished",
    90_000,
  );
  await rig.run(500);
  expect([runnerOf(guest), watcher.room.watched.runner].map(lastChecksumOf)).toEqual(
    Array(2).fill(lastChecksumOf(runnerOf(host))),
  );
  expect([host, guest].map(verdictAt)).toEqual(["Host finished signed", "Host finished signed"]);
});

test("a pick leaves the page only as a salted hash, until the opponent has committed", async () => {
  const { rig, host, guest, heard, atTurn } = await sitDown();
  pick(host, jab);
  await rig.run(2000);
  expect(heard[0].said.at(-1)).toEqual({
    turn: 0,
    commitment: { hash: expect.any(String), checksum: expect.any(Number) },
  });
  pick(guest, grab);
  await atTurn(1, host, guest);
  expect([host, guest].map(healthsOf)).toEqual(Array(2).fill([100, 88]));
});

test("an outage in mid-turn stops the clock, and loses no pick", async () => {
  const { rig, host, guest, atTurn } = await sitDown();
  guest.machine.isOnline = false;
  pick(host, jab);
  await rig.run(20_000);
  expect(runnerOf(guest).turns.msLeft(1)).toBeGreaterThan(4000);
  pick(guest, grab);
  guest.machine.isOnline = true;
  await atTurn(1, host, guest);
  expect(healthsOf(host)).toEqual([100, 88]);
});

test("a turn outlasts a crash of both at once, and nobody can pick again or win time by it", async () => {
  const { rig, host, guest, pages, atTurn } = await sitDown();
  await rig.run(3000);
  pick(host, jab);
  for (const page of pages) rig.crash(page);
  const back = [host, guest].map((page) => rig.reopen(page));
  await rig.run(100);
  expect(runnerOf(back[1]).turns.msLeft(1)).toBeLessThan(5100);
  pick(back[0], parry);
  pick(back[1], grab);
  await atTurn(1, ...back);
  expect(back.map(healthsOf)).toEqual(Array(2).fill([100, 88]));
});

describe.each([0, 1])("player %i", (side) => {
  const other = 1 - side;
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
    "using a hash of another match": (_, __, seal) => seal({ sessionId: 1 }),
    "skipping the turn": () => ({ turn: 5 }),
    "talking nonsense": () => ({ turn: "first" }),
  };

  /** Gives the turns that the victim went on to play. */
  async function cheatBy(cheat) {
    const { rig, pages, heard } = await sitDown();
    const salt = "ab".repeat(16);
    const seal = ({ move = parry, turn = 0, sessionId = sessionIdOf(pages[0].room.match.saved.ticket) }) => ({
      turn: 0,
      commitment: {
        ...heard[other].said.at(-1).commitment,
        hash: hashOf(sessionId, turn, side, { move, salt }),
      },
      secret: { move, salt },
    });
    pick(pages[other], jab);
    heard[side].edit = (honest) => cheat(honest, heard[other].said.at(-1), seal);
    pick(pages[side], grab);
    await rig.until(() => verdictAt(pages[other]) || runnerOf(pages[other]).match.flow.turn > 0, 25_000);
    return [runnerOf(pages[other]).match.flow.turn, verdictAt(pages[other])];
  }

  test.each(Object.keys(CHEATS))("wins no turn by %s", async (name) => {
    expect(await cheatBy(CHEATS[name])).toEqual([0, expect.stringMatching(/^nobody nonsense/)]);
  });

  test("plays on with a pick that is sealed as the rules say", async () => {
    expect(await cheatBy((_, __, seal) => seal({}))).toEqual([1, undefined]);
  });

  test("can be claimed against, if it goes away with the reveal", async () => {
    const { rig, pages } = await sitDown();
    pick(pages[side], grab);
    await rig.run(200);
    rig.crash(pages[side]);
    pick(pages[other], jab);
    await rig.until(() => mayClaim(pages[other].room.match), 35_000);
    claimWin(pages[other].room.match);
    await rig.run(500);
    expect(verdictAt(pages[other])).toBe(`${pages[other].machine.name} claimed signed`);
  });
});

test("games that differ stop before either pick is revealed", async () => {
  const { rig, host, guest, pages, heard, atTurn } = await sitDown();
  runnerOf(guest).match.fighters[0].health--;
  for (const page of pages) pick(page, none);
  await atTurn(1, ...pages);
  for (const page of pages) pick(page, jab);
  await rig.run(1000);
  expect(pages.map(verdictAt)).toEqual(Array(2).fill("nobody desync signed"));
  expect(heard.map(({ said }) => said.at(-1).secret)).toEqual([undefined, undefined]);
  expect(runnerOf(host).desync.checksums).toEqual(runnerOf(guest).desync.checksums);
});
