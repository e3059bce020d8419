import { describe, expect, test } from "vitest";
import { checkPlayback, createRecorder } from "../../replays/index.ts";
import { Button, finalFrame, isOver, Phase } from "../../src/engine/index.ts";
import { differencesIn } from "../../src/online/desync-report.ts";
import { lastPlayIn, resultOf } from "../../src/online/last-result.ts";
import { createLinkHistory } from "../../src/online/link-history.ts";
import { changeSeat } from "../../src/online/room.ts";
import { mayCallOff, mayClaim } from "../../src/online/waiting.ts";
import { attack, boutOf, fight, lastChecksumOf, meet } from "./rig.ts";

const frameOf = (page) => boutOf(page).match.flow.frame;
const HOST_WON = { reason: "finished", winner: 0 };

function replayOf(page) {
  const recorder = createRecorder(page.room.play.setup);
  recorder.pull(boutOf(page).confirmed);
  return recorder.replay();
}

async function expectOneMatch(rig, ...pages) {
  await rig.finish(...pages);
  // The recorder plays the inputs again offline.
  const { frames, checksum } = replayOf(pages[0]);
  for (const page of pages) {
    expect(page.room.play.ending).toEqual(HOST_WON);
    expect(lastChecksumOf(page)).toEqual([frames, checksum]);
    expect(page.room.lobby.score).toEqual([1, 0]);
  }
}

describe("playing", () => {
  test("with rollbacks, both end on the checksum of an offline run of the confirmed inputs", async () => {
    const { rig, host, guest } = await fight({
      conditions: { roundTripMs: 150, jitterMs: 20, lossPercent: 5 },
    });
    await expectOneMatch(rig, host, guest);
    for (const page of [host, guest]) expect(boutOf(page).readout.stats.rollbacks).toBeGreaterThan(5);
    expect(replayOf(guest)).toEqual(replayOf(host));
  });

  test("the result waits for the confirmed frame", async () => {
    const { rig, host } = await fight({ conditions: { roundTripMs: 200 } });
    host.play = attack;
    await rig.until(() => isOver(boutOf(host).match));
    expect(boutOf(host).confirmedFrame).toBeLessThan(finalFrame(boutOf(host).match));
    expect([host.room.play.ending, host.room.lobby.score]).toEqual([undefined, [0, 0]]);
  });

  test("a delay chosen in mid-match takes effect, and the two may differ", async () => {
    const { rig, host, guest } = await fight();
    changeSeat(host.room, { delay: 0 });
    changeSeat(guest.room, { delay: 8 });
    await rig.run(1000);
    expect([host, guest].map((page) => boutOf(page).readout.stats.remoteInputDelay)).toEqual([8, 0]);
    await expectOneMatch(rig, host, guest);
  });

  test("auto follows the ping between rounds, and never during one", async () => {
    const { rig, host } = await fight({ conditions: { roundTripMs: 250 }, host: { seat: { delay: 1 } } });
    const { readout, match } = boutOf(host);
    changeSeat(host.room, { delay: "auto" });
    host.play = attack;
    await rig.until(() => match.flow.phase !== Phase.fight || readout.inputDelay !== 1);
    expect([match.flow.phase, readout.inputDelay]).toEqual([Phase.freeze, 1]);
    await rig.run(100);
    // Eight frames one way, of which three may go to rollback.
    expect(readout.inputDelay).toBe(5);
  });

  test.each([0, 1])("player %i leaving forfeits, and the match so far is a sound replay", async (side) => {
    const { rig, host, guest } = await fight();
    const [leaver, stayer] = side === 0 ? [host, guest] : [guest, host];
    leaver.leave();
    await rig.run(200);
    expect(stayer.room.play.ending).toEqual({ reason: "left", winner: 1 - side });
    expect(stayer.room.lobby.score).toEqual([side, 1 - side]);
    const replay = replayOf(stayer);
    expect(replay.frames).toBeGreaterThan(200);
    expect(replay.result.finished).toBe(false);
    checkPlayback(replay, "interrupted");
  });

  test("a winner who leaves during the bow has still won", async () => {
    const { rig, host, guest } = await fight();
    host.play = attack;
    await rig.until(() => boutOf(guest).match.flow.phase === Phase.result);
    host.leave();
    await rig.run(200);
    expect(guest.room.play.ending).toEqual(HOST_WON);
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
});

describe("an outage", () => {
  test("shows after half a second, and the match resumes on the same frame after 29 s", async () => {
    const { rig, host, guest } = await fight();
    rig.isDown = true;
    expect(await rig.until(() => host.room.waitedMs > 0 && guest.room.waitedMs > 0)).toBeCloseTo(550, -2);
    const stoppedAt = frameOf(host);
    await rig.run(28_500);
    host.claimWin();
    expect([frameOf(host), host.room.play.ending]).toEqual([stoppedAt, undefined]);
    rig.isDown = false;
    await rig.run(1000);
    expect(frameOf(host) - stoppedAt).toBeGreaterThan(30);
    expect(frameOf(host) - stoppedAt).toBeLessThanOrEqual(60);
    expect([host.room.waitedMs, guest.room.waitedMs]).toEqual([0, 0]);
    await expectOneMatch(rig, host, guest);
  });

  test.each(["silently", "with a report"])("a connection that fails %s is replaced", async (how) => {
    const { rig, host, guest } = await fight();
    rig.wires[0].isCut = true;
    if (how !== "silently") for (const end of rig.wires[0].ends) end.finish("lost");
    await rig.run(5000);
    expect([rig.wires.length, host.room.waitedMs, guest.room.waitedMs]).toEqual([2, 0, 0]);
    await expectOneMatch(rig, host, guest);
  });

  test.each([0, 1])("player %i, who stayed, can claim the win after 30 s", async (side) => {
    const { rig, host, guest } = await fight();
    const [stayer, absent] = side === 0 ? [host, guest] : [guest, host];
    rig.kill(absent);
    expect(await rig.until(() => mayClaim(stayer.room))).toBeCloseTo(30_000, -3);
    await rig.run(20_000);
    stayer.claimWin();
    expect(stayer.room.play.ending).toEqual({ reason: "we-claimed", winner: side });
    expect(stayer.room.lobby.score).toEqual([1 - side, side]);
  });

  test("a page that was frozen cannot claim, and learns that it lost", async () => {
    const { rig, host, guest } = await fight();
    rig.pages.delete(guest);
    rig.isDown = true;
    await rig.run(40_000);
    host.claimWin();
    rig.pages.add(guest);
    await rig.run(100);
    expect(mayClaim(guest.room)).toBe(false);
    rig.isDown = false;
    await rig.run(100);
    expect(guest.room.play.ending).toEqual({ reason: "claimed", winner: 0 });
  });

  test("a guest who never heard of the claim finds the match over, and the score", async () => {
    const { rig, host, guest } = await fight();
    rig.isDown = rig.wires[0].isCut = true;
    await rig.run(31_000);
    host.claimWin();
    rig.isDown = false;
    await rig.run(2000);
    expect([guest.room.play.ending.reason, guest.room.lobby.score]).toEqual(["abandoned", [1, 0]]);
  });

  test("that both sides claim keeps the host's score when they meet again", async () => {
    const { rig, host, guest } = await fight();
    rig.isDown = rig.wires[0].isCut = true;
    await rig.run(31_000);
    for (const page of [host, guest]) page.claimWin();
    rig.isDown = false;
    const back = await rig.reload(guest);
    await rig.run(1000);
    expect([host.room.lobby.score, back.room.lobby.score]).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test.each([0, 1])("player %i can call off a match whose inputs only trickle in", async (side) => {
    const { rig, host, guest } = await fight();
    const [stayer, trickler] = side === 0 ? [host, guest] : [guest, host];
    const { update } = trickler;
    // Its game is told that time passes at a tenth of the rate.
    const startMs = rig.nowMs;
    trickler.update = (nowMs, buttons) => update(startMs + (nowMs - startMs) / 10, buttons);
    await rig.run(29_000);
    stayer.callOff();
    expect([stayer.room.waitedMs, stayer.room.play.ending]).toEqual([0, undefined]);
    await rig.until(() => mayCallOff(stayer.room), 10_000);
    stayer.callOff();
    await rig.run(200);
    expect(stayer.room.play.ending).toEqual({ reason: "we-called-off", winner: -1 });
    expect(trickler.room.play.ending).toEqual({ reason: "called-off", winner: -1 });
  });

  test("that has mended is soon no reason to call the match off", async () => {
    const { rig, host } = await fight({ host: { terms: { options: { roundSeconds: 0 } } } });
    rig.isDown = true;
    await rig.run(120_000);
    rig.isDown = false;
    expect(await rig.until(() => !mayCallOff(host.room))).toBeLessThan(12_000);
  });

  test("the signalling server going away does not touch a match", async () => {
    const { rig, host, guest } = await fight();
    rig.listed = undefined;
    await expectOneMatch(rig, host, guest);
    expect(rig.wires).toHaveLength(1);
  });
});

describe("a reload", () => {
  test.each(["host", "guest"])("brings the %s back to the same match, again and again", async (who) => {
    const met = await fight({ conditions: { lossPercent: 5 } });
    const { matchId } = met.host.room.play;
    for (const _ of [1, 2]) {
      const before = frameOf(met[who]);
      met[who] = await met.rig.reload(met[who]);
      await met.rig.until(() => met[who].room.play?.bout && frameOf(met[who]) > before + 20, 1500);
    }
    expect(met[who].room.play.matchId).toBe(matchId);
    await expectOneMatch(met.rig, met.host, met.guest);
  });

  test("keeps its place through a second reload that comes before the first is done", async () => {
    const { rig, host, guest } = await fight();
    const back = await rig.reload(await rig.reload(guest));
    await expectOneMatch(rig, host, back);
  });

  test("nobody else can take the seat meanwhile", async () => {
    const { rig, host, guest } = await fight();
    const memory = rig.kill(guest);
    await rig.run(25_000);
    const other = rig.guest();
    await rig.run(500);
    expect(other.room.closed).toBe("full");
    await expectOneMatch(rig, host, rig.open(memory));
  });

  test("nobody else can pose as the host", async () => {
    const { rig, host, guest } = await fight();
    rig.kill(host);
    rig.host();
    await rig.run(1000);
    expect(guest.room.closed).toBe("dropped");
  });

  test.each([0, 50, 3000])("of both, %i ms apart, brings both back to the same match", async (apartMs) => {
    for (const order of [
      ["host", "guest"],
      ["guest", "host"],
    ]) {
      const met = await fight({ conditions: { lossPercent: 5 } });
      const { rig } = met;
      const watcher = rig.spectator();
      await rig.run(500);
      const { matchId } = met.host.room.play;
      const memories = {};
      for (const who of order) {
        memories[who] = rig.kill(met[who]);
        await rig.run(apartMs);
      }
      const [host, guest] = [await rig.reload(rig.open(memories.host), 100), rig.open(memories.guest)];
      await expectOneMatch(rig, host, guest, watcher);
      expect(guest.room.play.matchId).toBe(matchId);
    }
  });

  test("at the result gives the same result and replay, but nothing of a match cut short", async () => {
    const { rig, host, guest } = await fight();
    expect(resultOf(host.room.play, replayOf(host))).toBeUndefined();
    await rig.finish(host, guest);
    const result = resultOf(host.room.play, replayOf(host));
    const play = lastPlayIn({ result });
    expect([play.ending, play.bout.journal]).toEqual([HOST_WON, boutOf(guest).journal]);
    expect(replayOf({ room: { play } })).toEqual(replayOf(guest));
    expect(lastPlayIn({ result: { ...result, replay: "1.4.0.AAAA" } })).toBeUndefined();
  });

  test("of the guest after the host's page has crashed ends the match for nobody, and keeps the room", async () => {
    const first = await fight();
    const { rig } = first;
    const memories = [first.host, first.guest].map(rig.kill);
    const [host, guest] = memories.map((memory) => rig.open({ ...memory, handover: undefined }));
    await rig.run(1000);
    for (const { room } of [host, guest])
      expect(room.play.ending).toEqual({ reason: "abandoned", winner: -1 });
    await rig.start(host, guest);
    await expectOneMatch(rig, host, guest);
  });

  test("into a newer version ends the match for nobody", async () => {
    const { rig, host, guest } = await fight();
    rig.open(rig.kill(guest), { world: { version: "newer" } });
    await rig.run(500);
    expect(host.room.play.ending).toEqual({ reason: "version", winner: -1 });
  });

  test("after the host has left says at once that the room is gone", async () => {
    const { rig, host, guest } = await meet();
    host.leave();
    rig.kill(host);
    await rig.run(200);
    const back = await rig.reload(guest);
    await rig.run(100);
    expect(back.room.closed.kind).toBe("no-such-room");
  });

  test("the same seat opened in a second tab moves there", async () => {
    const { rig, guest } = await meet();
    const second = rig.open(guest.memory);
    await rig.run(1000);
    expect([guest.room.closed, second.room.isEntered]).toEqual(["replaced", true]);
  });
});

describe("spectators", () => {
  test("who join early, join late or leave change nothing for the players", async () => {
    const playersOf = async (withSpectators) => {
      const { rig, host, guest } = await meet();
      const watchers = withSpectators ? [rig.spectator(), rig.spectator(), rig.spectator()] : [];
      await rig.run(500);
      await rig.start(host, guest);
      await rig.run(5000);
      if (withSpectators) {
        watchers.pop().leave();
        rig.kill(watchers.pop());
        watchers.push(rig.spectator());
      }
      await expectOneMatch(rig, host, guest, ...watchers);
      return [host, guest].map((page) => [
        boutOf(page).confirmed.length,
        boutOf(page).readout.stats.stalledFrames,
      ]);
    };
    expect(await playersOf(true)).toEqual(await playersOf(false));
  });

  test("catch up within a second, and follow a rematch", async () => {
    const { rig, host, guest } = await fight();
    await rig.run(30_000);
    const watcher = rig.spectator();
    await rig.run(1000);
    expect(frameOf(host) - frameOf(watcher)).toBeLessThan(60);
    await expectOneMatch(rig, host, guest, watcher);
    await rig.start(host, guest);
    await rig.finish(host, guest, watcher);
    expect([lastChecksumOf(watcher), watcher.room.lobby.score]).toEqual([lastChecksumOf(host), [2, 0]]);
  });

  test("number eight at most, and a silent one gives up its place", async () => {
    const { rig, guest } = await meet();
    const watchers = Array.from({ length: 9 }, () => rig.spectator());
    await rig.run(500);
    expect(watchers.map(({ room }) => room.closed)).toEqual([...Array(8).fill(undefined), "gallery-full"]);
    expect(guest.room.lobby.spectators).toBe(8);
    rig.wires[1].isCut = rig.pages.delete(watchers[0]);
    await rig.run(16_000);
    expect(guest.room.lobby.spectators).toBe(7);
  });

  test("watch on through the host's reload, and their own", async () => {
    const { rig, host, guest } = await fight();
    const watchers = [rig.spectator(), rig.spectator()];
    await rig.run(1000);
    watchers[1] = await rig.reload(watchers[1]);
    await rig.run(500);
    await expectOneMatch(rig, await rig.reload(host), guest, ...watchers);
  });

  test("are told when a match stops short", async () => {
    const { rig, guest } = await fight();
    const watcher = rig.spectator();
    await rig.run(1000);
    guest.leave();
    await rig.until(() => watcher.room.play.ending, 4000);
    expect([watcher.room.play.ending.reason, watcher.room.lobby.score]).toEqual(["abandoned", [1, 0]]);
  });
});

test("a desync stops both within a second, with one report of the first frame and its fields", async () => {
  const { rig, host, guest } = await fight({ conditions: { roundTripMs: 30 } });
  guest.play = () => Button.guard;
  await rig.run(500);
  const lastSound = frameOf(guest);
  boutOf(guest).match.fighters[0].breaksLeft += 5;
  await rig.until(() => host.room.play.ending && guest.room.play.ending, 1000);
  await rig.run(300);
  const report = boutOf(host).desync;
  expect(boutOf(guest).desync).toEqual(report);
  expect(report.frame).toBe(lastSound + 1);
  const { breaksLeft } = boutOf(host).match.fighters[0];
  expect(differencesIn(report)).toEqual([{ field: "p1.breaksLeft", values: [breaksLeft, breaksLeft + 5] }]);
  expect(guest.room.play.ending).toEqual({ reason: "desync", winner: -1 });
  await rig.start(host, guest);
  await expectOneMatch(rig, host, guest);
});
