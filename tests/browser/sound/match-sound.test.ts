import { beforeEach, expect, test, vi } from "vitest";
import { EFFECTS } from "../../../src/browser/sound/effects.ts";
import { createMatchSound } from "../../../src/browser/sound/match-sound.ts";
import { startMenuSound } from "../../../src/browser/sound/menu-sound.ts";
import { stepAndRecord } from "../../../src/engine/index.ts";
import { newMatch } from "../../support/scene.ts";

const speakers = vi.hoisted(() => ({ seconds: 0, played: [] }));

vi.mock("../../../src/browser/sound/speakers.ts", () => ({
  prepareSpeakers() {},
  wakeSpeakers() {},
  audioTime: () => speakers.seconds,
  play(bus, sound, { start = speakers.seconds } = {}) {
    const voice = { bus, sound, start, end: start + 1, cut: vi.fn() };
    speakers.played.push(voice);
    return voice;
  },
}));

vi.useFakeTimers();
beforeEach(() => {
  speakers.played = [];
});

const heardOn = (bus) => speakers.played.filter((voice) => voice.bus === bus);

function watch() {
  const scene = { match: newMatch(), journal: [], confirmedFrame: Number.POSITIVE_INFINITY };
  const sound = createMatchSound();
  const show = (pictures, framesEach = 1, secondsEach = 1 / 60, isLively = false) => {
    for (let picture = 0; picture < pictures; picture++) {
      for (let frame = 0; frame < framesEach; frame++) {
        stepAndRecord(scene.match, scene.journal, 0, 0);
      }
      speakers.seconds += secondsEach;
      sound.update(scene, isLively);
    }
  };
  return { show, stop: sound.stop };
}

test("a match counts three, calls the fight, and only then has music", () => {
  const { show, stop } = watch();
  show(179);
  expect(heardOn("music")).toEqual([]);
  show(60);
  const { countdown, fight } = EFFECTS;
  expect(heardOn("effects").map(({ sound }) => sound)).toEqual([countdown, countdown, countdown, fight]);
  expect(heardOn("music").length).toBeGreaterThan(2);
  stop();
  expect(heardOn("music").at(-1).cut).toHaveBeenCalled();
});

test("there is no music in a pause or while stepping frame by frame", () => {
  const { show, stop } = watch();
  show(200);
  speakers.played = [];
  show(120, 0);
  show(10, 1, 0.5);
  expect(heardOn("music")).toEqual([]);
  stop();
});

test("the music goes on while a turn-based match waits", () => {
  const { show, stop } = watch();
  show(200);
  speakers.played = [];
  show(120, 0, 1 / 60, true);
  expect(heardOn("music").length).toBeGreaterThan(0);
  stop();
});

test("the music goes on when pictures come only four times a second", () => {
  const { show, stop } = watch();
  show(180);
  show(20, 15, 0.25);
  expect(heardOn("music").length).toBeGreaterThan(5);
  stop();
});

test("a big catch-up is silent, and cuts what was ringing", () => {
  const { show, stop } = watch();
  show(1);
  show(1, 300);
  expect(speakers.played.map(({ cut }) => cut.mock.calls.length)).toEqual([1]);
  stop();
});

test("the menu's music gives way to a match, comes back after it, and rests in a hidden tab", () => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { hidden: false });
  const hasMusic = () => {
    speakers.played = [];
    speakers.seconds += 5;
    vi.advanceTimersByTime(1_500);
    return heardOn("music").length > 0;
  };
  startMenuSound();
  const { show, stop } = watch();
  expect(hasMusic()).toBe(true);
  show(1);
  expect(hasMusic()).toBe(false);
  stop();
  expect(hasMusic()).toBe(true);
  document.hidden = true;
  expect(hasMusic()).toBe(false);
});
