import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { createPlayer } from "../../../replays/player.ts";
import { createPlayback, isAudible } from "../../../src/browser/replay/playback.ts";
import { COMMANDS, commandFor, keyNamesOf, keyOf, switches } from "../../../src/screens/replay/commands.ts";
import { FIGHT, golden } from "../../replays/samples.ts";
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

describe("playback, worked by its keys", () => {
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
