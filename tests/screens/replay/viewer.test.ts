import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { atOnce } from "../../../replays/check.ts";
import { writeReplay } from "../../../replays/index.ts";
import { createPlayer, statesOf } from "../../../replays/player.ts";
import { createFrameLog, inputRuns, logFrame, meterRuns } from "../../../src/analysis/frame-log.ts";
import { healthPaths, visibleHighlights } from "../../../src/analysis/timeline-chart.ts";
import { createPlayback, isAudible } from "../../../src/browser/replay/playback.ts";
import { Button, checksum } from "../../../src/engine/index.ts";
import { createTakeOver, READY_MS, recordedPlayer } from "../../../src/play/take-over.ts";
import { advantageText } from "../../../src/screens/match/frame-data.tsx";
import { COMMANDS, commandFor, keyNamesOf, keyOf, switches } from "../../../src/screens/replay/commands.ts";
import { FIGHT, golden, goldenBytes, staged } from "../../replays/samples.ts";
import { setupOf } from "../../support/scene.ts";

const duel = golden("plateau-duel");

function open(at = 0) {
  const playback = createPlayback(createPlayer(duel));
  const viewing = { playback, dialog: signal(undefined) };
  let nowMs = 0;
  playback.seek(at);
  playback.update(nowMs);
  /** Each gives the frame that it ends on. */
  return {
    ...viewing,
    press(...keys) {
      for (const key of keys) commandFor(key, duel.setup).run(viewing, key);
      return playback.frame.value;
    },
    watch(seconds, hertz = 60) {
      for (let tick = 0; tick < Math.round(seconds * hertz); tick++) {
        nowMs += 1000 / hertz;
        playback.update(nowMs);
      }
      return playback.frame.value;
    },
  };
}

describe("the playback", () => {
  test.each([
    [[], 60, 600],
    [[], 144, 600],
    [[..."<<<<"], 60, 60],
    [[...">>>>"], 60, 4800],
  ])("after the keys %j, ten seconds at %i Hz are %i frames", (keys, hertz, frames) => {
    const { press, watch } = open();
    press(" ", ...keys);
    expect(Math.abs(watch(10, hertz) - frames)).toBeLessThanOrEqual(1);
  });

  test("it steps both ways, and stepping pauses", () => {
    const { press, watch } = open(500);
    expect([press("k", ".", "."), watch(1), press(",")]).toEqual([502, 502, 501]);
  });

  test("it skips as video players do", () => {
    const { press } = open(1000);
    const keys = ["ArrowRight", "j", "Shift+ArrowLeft", "l", "End", "5", "Home"];
    expect(keys.map((key) => press(key))).toEqual([
      1300,
      700,
      640,
      1240,
      duel.frames,
      Math.floor(duel.frames / 2),
      0,
    ]);
  });

  test("it plays in reverse, stops at either end, and starts again from there", () => {
    const { press, watch, playback } = open(100);
    press("r");
    expect([watch(1), watch(1), playback.isPlaying.value, press("r")]).toEqual([40, 0, false, duel.frames]);
    press("k", "End", ",", "k");
    expect([watch(1), playback.isPlaying.value, press("k")]).toEqual([duel.frames, false, 0]);
  });

  test("a loop shows both its ends, in either direction, until a jump leaves it", () => {
    const { press, watch, playback } = open(300);
    press("i", ".", ".", "o", "k");
    const frames = () => Array.from({ length: 4 }, () => watch(1 / 60));
    expect(frames()).toEqual([300, 301, 302, 300]);
    press("r");
    expect(frames()).toEqual([302, 301, 300, 302]);
    press("5");
    expect(playback.loop.value).toBeUndefined();
  });

  test("Loop takes the round, and an end marked past the other moves both", () => {
    const { press, playback } = open(300);
    press("x");
    expect(playback.loop.value).toMatchObject({ from: 0, to: playback.rounds[0].to });
    playback.seek(playback.rounds[1].fightFrom);
    press("i");
    expect(playback.loop.value).toEqual({ from: playback.rounds[1].fightFrom, to: playback.rounds[1].to });
    press("x");
    expect(playback.loop.value).toBeUndefined();
  });

  test("a jump lands on the moment when paused, and a second before it when playing", () => {
    const { press, watch, playback } = open();
    const { highlights, rounds } = playback;
    expect([press("["), press("]"), press("n"), press("p"), press("p")]).toEqual([
      0,
      highlights[0].frame,
      rounds[1].fightFrom,
      FIGHT,
      0,
    ]);
    expect([press("k", "]"), press("n")]).toEqual([highlights[0].frame - 60, rounds[1].fightFrom - 60]);
    watch(0.2);
    expect(press("p")).toBe(FIGHT - 60);
  });

  test("dragging holds time still and is silent, as reverse and high speeds are", () => {
    const { press, watch, playback } = open(100);
    press("k");
    playback.isDragged.value = true;
    expect([watch(1), isAudible(playback)]).toEqual([100, false]);
    playback.isDragged.value = false;
    expect([watch(1), isAudible(playback)]).toEqual([160, true]);
    expect(["r", "r", ">", ">"].map((key) => press(key) && isAudible(playback))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("a dialog pauses, and a switch flips", () => {
    const { press, dialog, playback } = open();
    press("k", "t", "b");
    expect([dialog.value, playback.isPlaying.value, switches.boxes.value]).toEqual(["takeOver", false, true]);
  });
});

test("keys follow the layout, Caps Lock does not matter, and no key has two jobs", () => {
  const strokes = [
    { key: "K", code: "KeyK" },
    { key: "m", code: "Semicolon" },
    { key: "л", code: "KeyK" },
    { key: "ArrowLeft", shiftKey: true },
  ];
  expect(strokes.map(keyOf)).toEqual(["k", "m", "k", "Shift+ArrowLeft"]);
  const keys = Object.values(COMMANDS).flatMap((command) => command.keys);
  expect(new Set(keys).size).toBe(keys.length);
  expect([COMMANDS.play, COMMANDS.nudgeBack, COMMANDS.tenth].flatMap(keyNamesOf)).toEqual([
    "Space",
    "K",
    "Shift+←",
    "0–9",
  ]);
});

test("a turn-based match is not offered what only real time has", () => {
  const setup = setupOf({ rules: "reads" });
  expect([..."tuvbs"].map((key) => commandFor(key, setup)?.title)).toEqual([...Array(4), "Statistics"]);
});

test("the health curves drop by the damage, where it was dealt", () => {
  // The Heavy shows on frame 195 of 1,000.
  const player = createPlayer(staged([["heavy", 0]], [], { frames: 1000 - FIGHT }));
  player.seek(77);
  expect(atOnce(healthPaths(player))).toEqual(["M0 0H0V-100H1000V0Z", "M0 0H0V100H195V85H1000V0Z"]);
  expect(player.match.flow.frame).toBe(77);
});

test("however long the match, the timeline's marks stay few", () => {
  const parries = Array.from({ length: 20_000 }, (_, index) => ({
    kind: "parry",
    side: 0,
    frame: 40 * index,
  }));
  expect(visibleHighlights(parries, 800_000).length).toBeLessThanOrEqual(251);
});

describe("taking over", () => {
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
    expect([takeOver.confirmedFrame, checksum(takeOver.match.cells)]).toEqual([
      replay.frames,
      replay.checksum,
    ]);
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
});

describe("the study overlays", () => {
  function logOf(...scene) {
    const log = createFrameLog();
    for (const match of statesOf(staged(...scene))) logFrame(log, match);
    return log;
  }
  const meter = (log, frame) =>
    meterRuns(log, FIGHT + frame).map((runs) =>
      runs.map(({ value, frames }) => `${value} ${frames}`).join(", "),
    );

  test("the meter shows a Light as 6, 2 and 10, without the hitstop, and holds it", () => {
    expect(meter(logOf([["light", 0]], []), 110)).toEqual([
      "startup 6, active 2, recovery 10, free 4",
      "free 6, stun 16",
    ]);
  });

  test("it shows nothing of the future, and starts afresh after a lull", () => {
    const log = logOf(
      [
        ["light", 0],
        ["heavy", 70],
      ],
      [],
      { mark: 2 },
    );
    expect([0, 3, 72].map((frame) => meter(log, frame)[0])).toEqual(["", "startup 3", "startup 2"]);
  });

  test.each([
    ["a Light on hit", [["light", 0]], [], "+4", "−4"],
    ["a Heavy on block", [["heavy", 0]], [["guard", 0, 60]], "−8", "+8"],
    ["a Grab", [["grab", 0]], [], "+4", "−4"],
    ["a parry", [["light", 0]], [["parry", 2]], "−12", "+12"],
    ["a trade", [["light", 0]], [["light", 0]], "0", "0"],
    ["no contact", [], [], "", ""],
  ])("the advantage after %s is the rules' own", (_, first, second, ...texts) => {
    const log = logOf(first, second);
    expect([0, 1].map((side) => advantageText(log, side, FIGHT + 100))).toEqual(texts);
  });

  test("the inputs are listed newest first, with their lengths", () => {
    const log = logOf(
      [
        ["right", 0, 7],
        ["light", 7, 2],
      ],
      [],
    );
    expect(inputRuns(log, 0, FIGHT + 12, 3)).toEqual([
      { value: 0, frames: 3 },
      { value: Button.light, frames: 2 },
      { value: Button.right, frames: 7 },
    ]);
  });
});
