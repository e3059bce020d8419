import { describe, expect, test } from "vitest";
import { answerKnock } from "../../../src/online/room/keeper/listeners.ts";
import { ownTable } from "../../../src/online/room/room.ts";
import { isWatchedOver, watch } from "../../../src/online/room/watching.ts";
import { attack, fight, gather, lastChecksumOf, meet } from "../support/rig.ts";

const watchedBy = ({ room }) => room.watched.runner;

async function expectToSeeTheEnd(rig, winner, ...watchers) {
  for (const page of rig.pages) page.play = page === winner ? attack : () => 0;
  await rig.until(() => watchers.every((page) => watchedBy(page).status === "finished"));
  for (const page of watchers)
    expect(lastChecksumOf(watchedBy(page))).toEqual(lastChecksumOf(winner.room.match.runner));
}

test("watchers who come early or late see the players' match and its rematch, and learn no address or secret", async () => {
  const { rig, host, guest } = await meet();
  const early = rig.watcher("Early", host);
  await rig.start(host, guest);
  await rig.run(10_000);
  const late = rig.watcher("Late", host);
  await rig.until(() => late.room.watched?.runner.confirmedFrame > 550, 2500);
  await expectToSeeTheEnd(rig, host, early, late);
  host.play = () => 0;
  await rig.start(host, guest);
  await rig.until(() => [early, late].every((page) => watchedBy(page).status === "playing"));
  await expectToSeeTheEnd(rig, guest, early, late);
  expect([...rig.network.disclosed].sort()).toEqual(["Guest to Host", "Host to Guest"]);
  expect([late.room.code, late.room.watchSecret, late.room.state.watchers]).toEqual([
    undefined,
    undefined,
    2,
  ]);
});

test("a watcher watches on through a reload of the player who feeds it, who also kept the room", async () => {
  const { rig, host } = await fight();
  const watcher = rig.watcher("W", host);
  await rig.run(3000);
  const back = await rig.reload(host, 4000);
  await rig.run(5000);
  await expectToSeeTheEnd(rig, back, watcher);
});

test("a member watches any match with one call, and is told when it stops short", async () => {
  const { rig, pages } = await gather(3);
  const [a, b, c] = pages;
  await rig.start(a, b);
  watch(c.room, ownTable(a.room).set);
  await rig.run(3000);
  expect([watchedBy(c).confirmedFrame > 100, isWatchedOver(c.room, c.room.watched)]).toEqual([true, false]);
  await rig.leave(b);
  await rig.until(() => isWatchedOver(c.room, c.room.watched), 5000);
});

test("there are sixteen watchers at most, and a silent one gives up its place", async () => {
  const { rig, host } = await meet({ tickMs: 100 });
  const watchers = Array.from({ length: 17 }, (_, index) => rig.watcher(`W${index}`, host));
  await rig.run(2000);
  expect(watchers.map(({ room }) => room.closed).filter(Boolean)).toEqual(["watchers-full"]);
  watchers[0].isRunning = false;
  await rig.run(7000);
  const next = rig.watcher("Next", host);
  await rig.run(1000);
  expect(next.room.isEntered).toBe(true);
});

describe("with no relay", () => {
  test("nothing is sent to a watcher until the keeper lets that one in", async () => {
    const { rig, host } = await meet({ hosting: "static", tickMs: 100 });
    const [friend, stranger] = ["Friend", "Stranger"].map((name) => rig.watcher(name, host));
    const toWatchers = () => [...rig.network.disclosed].filter((line) => /to (Friend|Stranger)/.test(line));
    await rig.run(30_000);
    const { keeper } = host.joining;
    const knocks = [...keeper.knocks.values()];
    expect([toWatchers(), knocks.map(({ name }) => name)]).toEqual([[], ["Friend", "Stranger"]]);
    for (const { pass, name } of knocks) answerKnock(keeper, pass, name === "Friend");
    await rig.run(30_000);
    expect([toWatchers(), friend.room.isEntered, stranger.room.isEntered, keeper.knocks.size]).toEqual([
      ["Host to Friend"],
      true,
      false,
      0,
    ]);
  });
});
