import { expect, test, vi } from "vitest";
import { createPlayer } from "../../replays/player.ts";
import { Button, checksum, isOver, ReadsMove } from "../../src/engine/index.ts";
import { afterMatch, demoMatch, openOfflineMatch } from "../../src/play/offline-match.ts";
import { golden } from "../replays/samples.ts";
import { setupOf } from "../support/scene.ts";

const TWO_PEOPLE = [{ seat: 0 }, { seat: 1 }];

/** A match on a machine whose devices hold `held`, by seat. */
function open(setup, contestants, { held = {}, inputDelayFrames = 0 } = {}) {
  const closed = [];
  const inSpareTime = vi.fn(() => () => closed.push("solver"));
  const offline = openOfflineMatch(setup, contestants, {
    inputDelayFrames,
    inSpareTime,
    openDevices: (seat) => ({ read: () => held[seat] ?? 0, close: () => closed.push(seat) }),
    saveAsPlayed: () => ({ stop: () => closed.push("autosave") }),
  });
  let ticks = 0;
  const play = (frames) => {
    for (const end = ticks + frames; ticks <= end; ticks++) offline.driver.update((ticks * 1000) / 60);
  };
  return { ...offline, closed, inSpareTime, play };
}

test("each seat's buttons are recorded on its own side, as late as the input delay", () => {
  const held = { 0: Button.guard, 1: Button.left };
  const { play, recorder, driver } = open(setupOf(), TWO_PEOPLE, { held, inputDelayFrames: 2 });
  play(10);
  const { inputs, checksum: recorded } = recorder.replay();
  expect(inputs.map((side) => [...side.slice(0, 3)])).toEqual([
    [0, 0, Button.guard],
    [0, 0, Button.left],
  ]);
  expect(recorded).toBe(checksum(driver.match.cells));
});

test("closing saves the match and lets go of every device", () => {
  const { close, closed } = open(setupOf(), TWO_PEOPLE);
  close();
  expect(closed.toSorted()).toEqual([0, 1, "autosave"]);
});

test("in Reads the hard CPU picks only once the game is solved, and closing stops the solver", () => {
  const { turns, play, inSpareTime, close, closed } = open(setupOf({ rules: "reads" }), [
    { seat: "solo" },
    { cpu: "hard" },
  ]);
  play(600);
  turns.pick(0, ReadsMove.jab);
  expect([turns.isOpen, turns.hasPicked(1)]).toEqual([true, false]);
  const [, onSolved] = inSpareTime.mock.calls[0];
  onSolved();
  expect(turns.hasPicked(1)).toBe(true);
  close();
  expect(closed).toContain("solver");
});

test.each([
  ["duel", "hard"],
  ["reads", "easy"],
])("in %s the %s CPU needs nothing solved", (rules, cpu) => {
  expect(open(setupOf({ rules }), [{ seat: "solo" }, { cpu }]).inSpareTime).not.toHaveBeenCalled();
});

test("a set scores one for the winner of each match", () => {
  const replay = golden("dojo-duel");
  const player = createPlayer(replay);
  player.seek(replay.frames);
  const expected = replay.result.winner === 1 ? [4, 5] : [3, 6];
  expect([isOver(player.match), afterMatch({ score: [3, 5] }, player.match).score]).toEqual([true, expected]);
});

test("each match of the title's demonstration has a new stage and a new pair", () => {
  const [first, second] = [0, 1].map((number) => demoMatch(number, 1).setup);
  expect(second.stage.name).not.toBe(first.stage.name);
  expect(second.players[0].fighter.name).not.toBe(first.players[0].fighter.name);
});
