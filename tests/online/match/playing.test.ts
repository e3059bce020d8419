import { describe, expect, test } from "vitest";
import { checkPlayback } from "../../../replays/index.ts";
import { Button } from "../../../src/engine/index.ts";
import { differencesIn } from "../../../src/online/match/desync-report.ts";
import { createLinkHistory } from "../../../src/online/match/link-history.ts";
import { hasEnded } from "../../../src/online/match/online-match.ts";
import { changeProfile, isFighting } from "../../../src/online/room/room.ts";
import {
  attack,
  CODE,
  createRig,
  fight,
  lastChecksumOf,
  meet,
  pace,
  shortTerms,
  verdictAt,
} from "../support/rig.ts";

const runnerOf = (page) => page.room.match.runner;
const stalledFrames = (page) => runnerOf(page).readout.stats.stalledFrames;

async function finish(rig, winner, loser) {
  [winner.play, loser.play] = [
    (nowMs) => attack(nowMs) | (winner.room.match.side ? Button.left : Button.right),
    pace,
  ];
  await rig.until(() => [winner, loser].every(({ room }) => hasEnded(room.match) && room.match.saved.signed));
  await rig.run(500);
  expect(lastChecksumOf(runnerOf(loser))).toEqual(lastChecksumOf(runnerOf(winner)));
  checkPlayback(winner.room.match.recorder.replay(), "The match");
}

test.each(["serve", "static"])(
  "on a %s host, through rollbacks and loss, both end on one checksum and one result",
  async (hosting) => {
    const { rig, host, guest } = await fight({ hosting, roundTripMs: 150, lossPercent: 5 });
    await finish(rig, host, guest);
    expect(runnerOf(host).readout.stats.rollbacks).toBeGreaterThan(0);
    expect([host, guest].map(verdictAt)).toEqual(["Host finished signed", "Host finished signed"]);
  },
);

test("a delay chosen in mid-match takes effect, and the two may differ", async () => {
  const { rig, host, guest } = await fight();
  changeProfile(guest.room, { delay: 5 });
  await rig.run(500);
  expect([host, guest].map((page) => runnerOf(page).readout.inputDelay)).toEqual([2, 5]);
});

test("the automatic delay follows the connection between rounds, and never during one", async () => {
  const { rig, host, guest } = await meet({
    roundTripMs: 20,
    terms: shortTerms({ breaths: 2, flow: { countdownSeconds: 1, resultFrames: 120 } }),
  });
  changeProfile(host.room, { delay: "auto" });
  await rig.start(host, guest);
  await rig.run(1500);
  const { readout, match } = runnerOf(host);
  const near = readout.inputDelay;
  rig.roundTripMs = 250;
  await rig.run(6000);
  expect(readout.inputDelay).toBe(near);
  host.play = attack;
  await rig.until(() => match.flow.round === 2);
  expect(readout.inputDelay).toBeGreaterThan(near);
});

test("a press that is noted between two updates leaves at once", async () => {
  const { guest } = await fight();
  const before = guest.packetsBy.direct;
  runnerOf(guest).noteInput(Button.guard);
  expect(guest.packetsBy.direct).toBe(before + 1);
});

test("a desync stops both within a second, with one report of the first frame and its fields", async () => {
  const { rig, host, guest } = await fight({ roundTripMs: 30 });
  guest.play = () => Button.guard;
  await rig.run(500);
  const lastSound = runnerOf(guest).match.flow.frame;
  runnerOf(guest).match.fighters[0].breaksLeft += 5;
  await rig.run(1000);
  const report = runnerOf(host).desync;
  expect(runnerOf(guest).desync).toEqual(report);
  expect(report.frame).toBe(lastSound + 1);
  expect(differencesIn(report)).toEqual([{ field: "p1.breaksLeft", values: [1, 6] }]);
  expect([host, guest].map(verdictAt)).toEqual(["nobody desync signed", "nobody desync signed"]);
  await rig.beat(host, guest);
});

test("the graphs keep half a minute, and miss no deep rollback between samples", () => {
  const history = createLinkHistory();
  for (let tick = 0; tick < 6000; tick++) {
    history.note(tick * 10, {
      pingMs: tick,
      lossPercent: 0,
      skewFrames: 0,
      rollbackDepth: tick === 5960 ? 7 : 0,
    });
  }
  expect(history.samples).toHaveLength(120);
  expect(history.samples.at(-1)).toMatchObject({ pingMs: 5975, rollbackDepth: 7 });
});

describe("the path", () => {
  const routes = (...pages) => pages.map(({ room }) => room.opponent.route);

  test("is direct between friends, and the relay then carries no packet", async () => {
    const { rig, host, guest } = await fight();
    const before = host.packetsBy.relay + guest.packetsBy.relay;
    await rig.run(3000);
    expect(routes(host, guest)).toEqual(["direct", "direct"]);
    expect(host.packetsBy.relay + guest.packetsBy.relay).toBe(before);
    expect(host.room.opponent.pingMs).toBeGreaterThanOrEqual(60);
    expect(host.room.opponent.pingMs).toBeLessThan(90);
  });

  test("is the relay where UDP is blocked, and the lobby comes no later for it", async () => {
    const lobbyAfterMs = [];
    for (const hasUdp of [true, false]) {
      const rig = createRig();
      const host = rig.host();
      await rig.run(500);
      const guest = rig.open(Object.assign(rig.machine("Guest"), { hasUdp }));
      lobbyAfterMs.push(await rig.until(() => guest.room.opponent?.route));
      await rig.beat(guest, host);
      expect(routes(host, guest)).toEqual(Array(2).fill(hasUdp ? "direct" : "relayed"));
    }
    expect(lobbyAfterMs[1]).toBeCloseTo(lobbyAfterMs[0]);
  });

  test("falls back to the relay within 45 frames, and returns to direct with no stall", async () => {
    const { rig, host, guest } = await fight();
    rig.network.isCut = () => true;
    await rig.run(20_000);
    expect(routes(host, guest)).toEqual(["relayed", "relayed"]);
    const stalled = [host, guest].map(stalledFrames);
    expect(Math.max(...stalled)).toBeLessThanOrEqual(45);

    rig.network.isCut = () => false;
    await rig.until(() => String(routes(host, guest)) === "direct,direct", 40_000);
    await rig.run(2000);
    expect([host, guest].map(stalledFrames)).toEqual(stalled);
    await finish(rig, host, guest);
  });

  test("that is direct outlasts the server, result and all", async () => {
    const { rig, host, guest } = await fight();
    rig.network.stopServer();
    await finish(rig, guest, host);
    expect(stalledFrames(host)).toBe(0);
    rig.network.startServer();
    await rig.until(() => [host, guest].every(({ room }) => String(room.state.tables[0].score) === "0,1"));
  });
});

describe("an address", () => {
  test("goes to no stranger until both choose to go direct", async () => {
    const rig = createRig();
    const strangers = [{ terms: shortTerms() }, {}].map((extra, index) =>
      rig.open(rig.machine(`S${index}`, { allowsDirect: false }), { code: CODE, isQuick: true, ...extra }),
    );
    await rig.beat(...strangers);
    changeProfile(strangers[0].room, { allowsDirect: true });
    await rig.run(5000);
    expect([...rig.network.disclosed]).toEqual([]);
    changeProfile(strangers[1].room, { allowsDirect: true });
    await rig.run(5000);
    expect(strangers[0].room.opponent.route).toBe("direct");
  });

  test.each(["serve", "static"])(
    "of somebody who chose relay only stays hidden behind TURN on a %s host",
    async (hosting) => {
      const rig = createRig({ hosting, hasTurn: true });
      const [host, guest] = [rig.host(), rig.join("Shy", { allowsDirect: false })];
      await rig.beat(host, guest);
      expect(guest.packetsBy.turn).toBeGreaterThan(0);
      expect([...rig.network.disclosed].filter((line) => line.startsWith("Shy"))).toEqual([]);
    },
  );

  test("is not given away for want of a relay: the player is told", async () => {
    const rig = createRig({ hosting: "static" });
    rig.host();
    const guest = rig.join("Shy", { allowsDirect: false });
    await rig.run(2000);
    expect([guest.room.closed.kind, rig.network.disclosed.size]).toEqual(["no-relay", 0]);
  });
});

describe.each(["serve", "static"])("on a %s host, a match", (hosting) => {
  test.each(["host", "guest"])("outlasts the %s's reloads, a closed tab and a crash", async (who) => {
    const { rig, ...pages } = await fight({ hosting });
    const ways = [
      (page) => rig.reload(page),
      async (page) => rig.reload(await rig.reload(page, 100), 100),
      (page) => rig.close(page).then(() => rig.reopen(page, {})),
      (page) => rig.reopen(page, rig.crash(page) ?? {}),
    ];
    for (const comeBack of ways) {
      const { frame } = runnerOf(pages[who]).match.flow;
      pages[who] = await comeBack(pages[who]);
      await rig.until(() => runnerOf(pages[who])?.confirmedFrame > frame + 30, 10_000);
    }
    await finish(rig, pages.host, pages.guest);
  });

  test.each([0, 100, 200, 300, 400, 3000])("outlasts a reload of both, %i ms apart", async (apartMs) => {
    const { rig, host, guest } = await fight({ hosting });
    const frame = runnerOf(host).confirmedFrame;
    for (const page of [host, guest]) await rig.close(page);
    const back = [rig.reopen(guest)];
    await rig.run(apartMs);
    back.unshift(rig.reopen(host));
    await rig.until(() => back.every((page) => runnerOf(page)?.confirmedFrame > frame + 30));
    await finish(rig, ...back);
  });

  test("that both pages have lost counts for nobody, and the room goes on", async () => {
    const { rig, host, guest } = await fight({ hosting });
    for (const page of [host, guest]) rig.crash(page);
    const back = [host, guest].map((page) => rig.reopen(page));
    await rig.until(() => back.every(({ room }) => !isFighting(room)));
    await rig.run(1000);
    expect(back.map(verdictAt)).toEqual(["nobody abandoned signed", "nobody abandoned signed"]);
    await rig.beat(...back);
  });
});

test("a player who reloads refuses a past that differs from the one played", async () => {
  const { rig, host, guest } = await fight();
  await rig.close(guest);
  const saved = guest.machine.storage.loadMatch(guest.room.state.id);
  saved.checkpoint.checksum ^= 1;
  guest.machine.storage.saveMatch(saved);
  const back = rig.reopen(guest);
  await rig.run(4000);
  expect([host, back].map(verdictAt)).toEqual(["nobody nonsense signed", "nobody nonsense signed"]);
});

test("a reload at the result gives the same result, replay and score", async () => {
  const { rig, host, guest } = await meet();
  await rig.beat(guest, host);
  const back = await rig.reload(guest);
  await rig.run(2000);
  expect([verdictAt(back), back.room.state.tables[0].score]).toEqual(["Guest finished signed", [0, 1]]);
  expect(back.room.match.recorder.replay()).toEqual(host.room.match.recorder.replay());
});

test("a player who opens the room on another device takes their seat there", async () => {
  const { rig, host, guest } = await meet();
  const moved = rig.reopen(guest, {});
  await rig.run(2000);
  expect([guest.room.closed, moved.room.closed]).toEqual(["replaced", undefined]);
  await rig.beat(moved, host);
});
