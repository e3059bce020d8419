import { expect, test } from "vitest";
import { writeReplay } from "../../replays/index.ts";
import { createPlayer } from "../../replays/player.ts";
import { Button, checksum } from "../../src/engine/index.ts";
import { createTakeOver, READY_MS, recordedPlayer } from "../../src/play/take-over.ts";
import { FIGHT, golden, goldenBytes, staged } from "../replays/samples.ts";

const duel = golden("plateau-duel");

function takeOverAt(player, plan, you, seconds, number = 1) {
  const takeOver = createTakeOver(player, { speed: 1, ...plan }, you, number);
  for (let tick = 0; tick < 60 * seconds + 1; tick++) takeOver.update((tick * 1000) / 60);
  return takeOver;
}

test.each([0, 1])("side %i, pressing what was pressed, reaches the recorded end", (side) => {
  const replay = golden("timeout");
  const player = createPlayer(replay);
  player.seek(333);
  const takeOver = takeOverAt(player, { side, against: "recording" }, recordedPlayer(replay, side), 60);
  expect([takeOver.confirmedFrame, checksum(takeOver.match.cells)]).toEqual([replay.frames, replay.checksum]);
  expect(takeOver.journal).toEqual(player.journal);
});

test("guarding turns the recorded hit into a block", () => {
  const player = createPlayer(staged([["heavy", 0]], []));
  player.seek(FIGHT + 5);
  const takeOver = takeOverAt(
    player,
    { side: 1, against: "recording" },
    { controller: () => Button.guard },
    5,
  );
  expect(takeOver.match.fighters[1].health).toBe(9500);
});

test("it waits for the player's hands, a CPU then fights, and the original never changes", () => {
  const player = createPlayer(duel);
  player.seek(FIGHT);
  const before = JSON.stringify([player.match.cells, player.journal]);
  const plan = { side: 0, against: "hard" };
  expect(takeOverAt(player, plan, { controller: () => 0 }, READY_MS / 1000 - 0.1).match.flow.frame).toBe(
    FIGHT,
  );
  expect(takeOverAt(player, plan, { controller: () => 0 }, 15).journal).toContainEqual(
    expect.objectContaining({ type: "hit", side: 1 }),
  );
  expect(JSON.stringify([player.match.cells, player.journal])).toBe(before);
  expect(writeReplay(duel)).toEqual(goldenBytes("plateau-duel"));
});
