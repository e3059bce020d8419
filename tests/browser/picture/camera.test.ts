import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cameraFor, clearOfThumbs, shaken, winnersHalf } from "../../../src/browser/picture/camera.ts";
import { createResolution } from "../../../src/browser/picture/surface/resolution.ts";
import { createIdleClock, roundEndTime } from "../../../src/browser/picture/timing.ts";
import { Button, MoveId } from "../../../src/engine/index.ts";
import { boundsOf, sketch } from "./fighter/sketching.ts";
import { staged } from "./staged.ts";

const WIDE = { width: 1280, height: 720 };
const pixelOf = (camera, x) => camera.width / 2 + (x - camera.x) * camera.scale;

test.each([
  [640, 360],
  [1024, 768],
  [3840, 2160],
  [3440, 1440],
])("at fighting range a fighter is about 40%% of a %i by %i screen", (width, height) => {
  const { scale } = cameraFor(staged().place(-1.5, 1.5), { width, height });
  expect(((1.9 * scale) / height).toFixed(1)).toBe("0.4");
});

test("both fighters, and an edge within two units of either, are in view on any screen", () => {
  const scene = staged();
  const place = fc.integer({ min: -60, max: 60 }).map((tenths) => tenths / 10);
  const size = fc.record({
    width: fc.integer({ min: 360, max: 3840 }),
    height: fc.integer({ min: 300, max: 2160 }),
  });
  const isFramed = (one, other, screen) => {
    const [left, right] = [Math.min(one, other), Math.max(one, other)];
    const camera = cameraFor(scene.place(left, right), screen);
    const wanted = [left - 0.6, right + 0.6, ...(left <= -4 ? [-6.3] : []), ...(right >= 4 ? [6.3] : [])];
    const fitsHeight = camera.floor < screen.height && camera.floor - 2.2 * camera.scale > 0;
    return fitsHeight && wanted.every((x) => pixelOf(camera, x) > 0 && pixelOf(camera, x) < screen.width);
  };
  fc.assert(fc.property(place, place, size, isFramed), { seed: 6, numRuns: 1_000 });
});

const FIGHTERS = readdirSync("src/content/fighters").map((file) => file.replace(".json", ""));

const ATTACKS = [Button.light, Button.heavy, Button.special].flatMap((button) =>
  [0, Button.left, Button.right].map((direction) => button | direction),
);

/** How far any fighter's drawing reaches behind them, in any attack or super. */
const REACH_BEHIND = Math.max(
  ...FIGHTERS.flatMap((fighter) =>
    ATTACKS.flatMap((buttons) => {
      const scene = staged({ fighters: [fighter, "baseline"] }).place(-2, 2);
      scene.match.fighters[0].momentum = 5;
      scene.run(1, buttons);
      return [6, 6, 6].map(
        (frames) => scene.run(frames).match.fighters[0].advance / 10_000 - boundsOf(sketch(scene)).left,
      );
    }),
  ),
);

/** The touch buttons' top edges and inner edges, in buttons from their corner, as the style sheet lays them. */
function phone(width, height, size) {
  const places = [
    [1.85, 2.7],
    [2.7, 1.85],
    [1.55, 2.9],
    [2.1, 1.95],
    [2.65, 1],
  ];
  const buttons = places.map(([up, along]) => ({
    top: height - 10 - up * size,
    inset: 0.015 * width + along * size,
  }));
  const thumbs = clearOfThumbs({ width, height }, buttons);
  const isClear = (camera, x) =>
    [{ top: 0, inset: 0 }, ...buttons].every(
      ({ top, inset }) => camera.floor < top || Math.abs(pixelOf(camera, x) - width / 2) < width / 2 - inset,
    );
  return { isClear, frame: (scene) => cameraFor(scene, { width, height }, 0, undefined, thumbs) };
}

test.each([
  [844, 390, 64],
  [800, 360, 59],
  [667, 375, 62],
  [1024, 768, 83],
  [600, 700, 83],
  [390, 844, 64],
])(
  "no fighter, nor an edge near one, goes under the thumbs or the HUD at %i by %i",
  (width, height, size) => {
    const { frame, isClear } = phone(width, height, size);
    const scene = staged();
    for (let left = -6; left <= 5; left += 0.5) {
      for (let right = left + 1; right <= 6; right += 0.5) {
        const camera = frame(scene.place(left, right));
        // With no thumb beside it, a trail may leave the picture.
        const behind = camera.floor < height - 10 - 2.7 * size ? 1 : REACH_BEHIND;
        const edges = [...(left <= -4 ? [-6.3] : []), ...(right >= 4 ? [6.3] : [])];
        const hidden = [left - behind, right + behind, ...edges].filter((x) => !isClear(camera, x));
        expect(hidden, `at ${left} and ${right}`).toEqual([]);
        expect(camera.floor - 2 * camera.scale).toBeGreaterThan(96);
      }
    }
  },
);

test("on the smallest phone a fighter is 30% of the height at the marks, and 50 pixels from edge to edge", () => {
  const heightAt = (place) => 1.9 * phone(667, 375, 62).frame(staged().place(-place, place)).scale;
  expect(heightAt(1.5)).toBeGreaterThan(0.3 * 375);
  expect(heightAt(6)).toBeGreaterThan(50);
});

test.each(FIGHTERS)("%s falls, lies and gets up between the thumbs", (fighter) => {
  const { frame, isClear } = phone(667, 375, 62);
  const scene = staged({ fighters: [fighter, "ox"] })
    .place(0.5, 1.5)
    .until("knockdown", 0, Button.special);
  for (let age = 0; age < 130; age += 5, scene.run(5))
    expect(isClear(frame(scene), boundsOf(sketch(scene)).left), `frame ${age}`).toBe(true);
});

test("the camera does not jump when a plank falls", () => {
  const scene = staged({ stage: "bridge" }).place(-4, 4).until("plankWarning");
  let last = cameraFor(scene, WIDE);
  for (let frame = 0; frame < 220; frame++) {
    const camera = cameraFor(scene.run(1), WIDE);
    expect(Math.abs(pixelOf(camera, 4) - pixelOf(last, 4))).toBeLessThan(4);
    last = camera;
  }
  expect(scene.match.flow.planksFallen).toBe(1);
});

test("the camera is slower than the fighter whom a throw sends toward an edge", () => {
  const scene = staged({ fighters: ["ox", "baseline"] }).place(-0.7, 0.5);
  scene.match.fighters[0].config.moves[MoveId.special].knockback = 22_500;
  scene.until("knockdown", Button.special);
  const sample = () => [cameraFor(scene, WIDE).x, -scene.match.fighters[1].advance / 10_000];
  const path = Array.from({ length: 40 }, () => [sample(), scene.run(1)][0]);
  const fastest = (which) => Math.max(...path.slice(1).map((at, frame) => at[which] - path[frame][which]));
  expect(path.at(-1)[1]).toBeGreaterThan(4);
  expect(fastest(0)).toBeLessThan(fastest(1) * 0.6);
});

test.each([
  [-5, 0],
  [-0.5, 0],
  [1, 1],
  [4.5, 1],
])("a winner at %d ends up clear of the result, in half %i of the picture", (place, half) => {
  const scene = staged({ health: [100, 5], breaths: 1 }).place(place, place + 1);
  scene.until("roundEnd", Button.light).run(600);
  const wide = cameraFor(scene, WIDE, 60);
  const share = pixelOf(wide, scene.match.fighters[0].advance / 10_000) / WIDE.width;
  expect([winnersHalf(scene.match), Math.floor(share * 4)]).toEqual([half, half * 3]);
  expect(cameraFor(scene, { width: 360, height: 640 }, 60).floor).toBeLessThan(320);
  expect(cameraFor(scene, { width: 360, height: 420 }, 60).floor).toBeGreaterThan(260);
});

test("a mirrored fight is framed in mirror", () => {
  const [one, other] = [staged().place(2, 5), staged().place(-5, -2)].map((scene) => cameraFor(scene, WIDE));
  expect([one.x, one.scale]).toEqual([expect.closeTo(-other.x), expect.closeTo(other.scale)]);
});

test.each([
  [Button.heavy, 0, 1],
  [0, Button.heavy, -1],
])("shake throws the picture along the blow, and is soon over", (buttons0, buttons1, heading) => {
  const scene = staged().until("hit", buttons0, buttons1);
  const thrown = () => pixelOf(shaken(cameraFor(scene, WIDE), scene), 0) - pixelOf(cameraFor(scene, WIDE), 0);
  expect(Math.sign(thrown())).toBe(heading);
  scene.run(15);
  expect(thrown()).toBe(0);
});

/** How the world's time passes over the frames after a round's last blow, and the closest zoom. */
function aftermathOf(choices, buttons) {
  const scene = staged(choices).until("roundEnd", buttons);
  const usual = cameraFor(staged(), WIDE).scale;
  const times = [];
  let zoom = 0;
  for (let frame = 0; frame < 150; frame++, scene.run(1)) {
    times.push(roundEndTime(scene.match, 0));
    zoom = Math.max(zoom, cameraFor(scene, WIDE).scale / usual);
  }
  const speeds = times.slice(1).map((time, frame) => time - times[frame]);
  const slowed = speeds.filter((speed) => speed > 0 && speed < 0.9).length;
  return { frozen: speeds.filter((speed) => speed === 0).length, slowed, zoom };
}

test("a lost breath freezes for 10 frames, a Decisive Blow slows and zooms, and the last blow lasts longest", () => {
  const knockout = aftermathOf({ health: [100, 5] }, Button.light);
  const decisive = aftermathOf({ health: [100, 25] }, Button.heavy);
  const last = aftermathOf({ health: [100, 5], breaths: 1 }, Button.light);
  expect(knockout.frozen).toBe(10);
  expect(aftermathOf({ roundSeconds: 1 }, 0)).toEqual({ frozen: 10, slowed: 0, zoom: 1 });
  expect(decisive.zoom).toBeGreaterThan(1.3);
  expect(decisive.slowed).toBeGreaterThan(knockout.slowed);
  expect(last.frozen).toBeGreaterThan(decisive.frozen);
  expect(last.slowed).toBeGreaterThan(decisive.slowed);
});

test.each([30, 60, 144, 240])("a second of waiting is 60 frames at %i Hz, and play is no wait", (hertz) => {
  const waited = (scene, stepsASecond) => {
    const idleTimeAt = createIdleClock();
    const start = scene.match.flow.frame;
    let waiting;
    for (let tick = 0; tick <= hertz; tick++) {
      scene.run(start + Math.floor((tick * stepsASecond) / hertz) - scene.match.flow.frame);
      waiting = idleTimeAt(scene.match, 5_000 + (tick * 1_000) / hertz, true);
    }
    return waiting;
  };
  const over = () =>
    staged({ breaths: 1, health: [100, 5] })
      .until("roundEnd", Button.light)
      .run(160);
  expect(waited(staged(), 60)).toEqual({ idleFrames: 0, lingerFrames: 0 });
  expect(waited(staged(), 0).idleFrames).toBeCloseTo(59, -1);
  expect(waited(over(), 0)).toEqual({ idleFrames: 0, lingerFrames: expect.closeTo(60) });
  expect(waited(over(), 60).lingerFrames).toBeCloseTo(0);
});

test("a machine is given as many pixels as it can fill, and the picture settles", () => {
  const widthsOn = (msPerMegapixel) => {
    const resolution = createResolution();
    return Array.from({ length: 20_000 }, () => {
      const { width, height } = resolution.sizeFor({ width: 1920, height: 1080 }, 2);
      resolution.note(Math.ceil((msPerMegapixel * width * height) / 1e6 / 16.7) * 16.7);
      return width;
    });
  };
  expect(new Set(widthsOn(1))).toEqual(new Set([3840]));
  // 2.1 megapixels take this machine 14.5 ms, and the next size up takes it two frames.
  const middling = widthsOn(7).slice(10_000);
  expect(middling.filter((width) => width === 1920).length).toBeGreaterThan(9_900);
  expect(widthsOn(60).at(-1)).toBe(1280);
});

test("a 30 Hz display keeps its pixels, and a machine that they slow to 30 Hz does not", () => {
  const widthsOn = (msAt) => {
    const resolution = createResolution();
    return Array.from({ length: 900 }, () => {
      const { width } = resolution.sizeFor({ width: 1920, height: 1080 }, 2);
      resolution.note(msAt(width));
      return width;
    });
  };
  expect(widthsOn(() => 33.3).filter((width) => width < 3840).length).toBeLessThan(10);
  expect(widthsOn((width) => (width > 3500 ? 33.3 : 16.7))[100]).toBe(3072);
});

test("a hidden tab's long gaps cost no sharpness", () => {
  const resolution = createResolution();
  for (let gap = 0; gap < 20; gap++) resolution.note(1_000);
  expect(resolution.sizeFor(WIDE, 2)).toEqual({ width: 2560, height: 1440 });
});
