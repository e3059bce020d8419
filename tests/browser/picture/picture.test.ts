import { describe, expect, test } from "vitest";
import { brushOn } from "../../../src/browser/picture/brush.ts";
import { INK, VERMILION, WHITE_HOT } from "../../../src/browser/picture/colours.ts";
import { boxesOf } from "../../../src/browser/picture/hitboxes.ts";
import { paintScene } from "../../../src/browser/picture/picture.ts";
import { ATLAS_SIDE, createSpriteAtlas } from "../../../src/browser/picture/surface/sprite-atlas.ts";
import { SCENES } from "../../../src/content/schemas/stage.ts";
import { ALL_BUTTONS, Button, isOver } from "../../../src/engine/index.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { setupOf } from "../../support/scene.ts";
import { covers, isBand } from "./fighter/sketching.ts";
import { EVERY_EFFECT, isConvex, sceneOf, shapesOf, staged } from "./staged.ts";

const SIZES = [
  { width: 360, height: 740 },
  { width: 640, height: 360 },
  { width: 3840, height: 2160 },
  { width: 2560, height: 720 },
];
const PLANKS = { count: 2, width: 0.6, minSeconds: 1, maxSeconds: 2, warningSeconds: 1 };
const GROUNDS = {
  "open edges": { edge: 3, walls: false },
  walls: { edge: 2, walls: true },
  planks: { edge: 3.5, walls: false, planks: PLANKS },
  "the widest ground": { edge: 20, walls: false },
};
const PAIRINGS = [
  ["baseline", "ox"],
  ["heron", "swallow"],
];

/** Random buttons that lean toward the opponent, so that blows land. */
function* randomMatch(setup) {
  const scene = sceneOf(setup);
  const dice = createDice(`picture ${setup.seed}`);
  const mash = (toward) => (dice.below(ALL_BUTTONS) & dice.below(ALL_BUTTONS)) | (dice.below(2) * toward);
  while (!isOver(scene.match)) {
    for (let press = 0; press < 4; press++)
      scene.run(dice.between(2, 9), mash(Button.right), mash(Button.left));
    yield scene;
  }
}

describe.each(SCENES)("the %s", (scenery) => {
  test.each(Object.keys(GROUNDS))("with %s is sound through a random match", (ground) => {
    const seed = scenery.length + ground.length;
    const usual = setupOf({ seed, fighters: PAIRINGS[seed % 2], breaths: 2, roundSeconds: 8 });
    const setup = { ...usual, stage: { name: "Stage", scene: scenery, ...GROUNDS[ground] } };
    let pictures = 0;
    for (const scene of randomMatch(setup)) {
      const { width, height } = SIZES[pictures++ % SIZES.length];
      const before = JSON.stringify([[...scene.match.cells], scene.journal]);
      const shapes = shapesOf(scene, { width, height, boxes: true });
      const at = `frame ${scene.match.flow.frame}, ${width} wide`;

      expect(JSON.stringify([[...scene.match.cells], scene.journal]), at).toBe(before);
      expect(
        shapes.find(({ points, opacity }) => !points.every(Number.isFinite) || !(opacity <= 1)),
        at,
      ).toBeUndefined();
      expect(
        shapes.find((shape) => !isConvex(shape, Math.min(width, height) / 720) && !isBand(shape)),
        at,
      ).toBeUndefined();
      // Nothing clears the canvas, so a gap would show the last picture.
      const solid = shapes.filter(({ opacity }) => opacity === 1);
      for (let probe = 0; probe < 24; probe++) {
        const [x, y] = [(((probe + 1) * 0.618034) % 1) * width, ((probe + 0.5) / 24) * height];
        expect(
          solid.some((shape) => covers(shape, x, y)),
          `a gap at ${x}, ${y} in ${at}`,
        ).toBe(true);
      }
    }
    expect(pictures).toBeGreaterThan(20);
  });
});

test("a frame looks the same when a replay seeks back to it", () => {
  const scene = staged({ health: [100, 30] })
    .until("hit", Button.heavy)
    .run(3);
  const [cells, asPlayed] = [scene.match.cells.slice(), shapesOf(scene)];
  scene.run(60).place(-0.5, 0.5).until("roundEnd", Button.heavy).run(200);
  shapesOf(scene);
  // As in a replay, the journal runs on past the present.
  scene.match.cells.set(cells);
  expect(shapesOf(scene)).toEqual(asPlayed);
});

test("a predicted knockout that is rolled back leaves nothing in the picture", () => {
  const [predicted, actual] = [0, 1].map(() => staged({ health: [100, 5] }));
  const before = predicted.game.createSnapshot();
  predicted.game.save(before);
  predicted.until("roundEnd", Button.heavy).run(4);
  const frames = predicted.match.flow.frame - actual.match.flow.frame;
  const knockout = shapesOf(predicted);

  predicted.game.load(before);
  for (const scene of [predicted, actual]) scene.run(frames, Button.heavy, Button.guard);
  expect(shapesOf(predicted)).toEqual(shapesOf(actual));
  expect(shapesOf(predicted)).not.toEqual(knockout);
});

test("the winner strikes no pose until the knockout is confirmed", () => {
  const scene = staged({ health: [100, 5] }).until("roundEnd", Button.light);
  const blow = scene.match.flow.frame - 1;
  const pictureWith = (unconfirmedFrom) => shapesOf(Object.assign(scene, { unconfirmedFrom }));
  scene.run(130);
  expect(pictureWith(blow)).not.toEqual(pictureWith(blow + 1));
  expect(pictureWith(blow + 1)).toEqual(pictureWith(Number.POSITIVE_INFINITY));
});

describe("comfort", () => {
  const inked = (shapes, colour) => shapes.filter((shape) => shape.colour === colour);
  const veils = (shapes, colour) =>
    inked(shapes, colour).filter((shape) => covers(shape, 2, 2) && covers(shape, 638, 358));

  test("a Decisive Blow flashes once, and not at all with flashes off", () => {
    const scene = staged({ health: [100, 25] }).until("roundEnd", Button.heavy);
    const flashes = [];
    let darkness = 0;
    for (let frame = 0; frame < 90; frame++, scene.run(1)) {
      flashes.push(veils(shapesOf(scene), WHITE_HOT).length);
      const calm = shapesOf(scene, { comfort: { ...EVERY_EFFECT, flashes: false } });
      const darker = veils(calm, INK)[0]?.opacity ?? 0;
      expect([veils(calm, WHITE_HOT), Math.abs(darker - darkness) < 0.1]).toEqual([[], true]);
      darkness = darker;
    }
    expect(flashes.join("")).toMatch(/^1+0+$/);
  });

  test("a hit sprays red only with blood on", () => {
    const scene = staged().until("hit", Button.heavy).run(5);
    expect(inked(shapesOf(scene), VERMILION).length).toBeGreaterThan(0);
    expect(inked(shapesOf(scene, { comfort: { ...EVERY_EFFECT, blood: false } }), VERMILION)).toEqual([]);
  });

  test("a hit moves the sky only with shake on", () => {
    const scene = staged().run(14, Button.heavy);
    const skyOf = (shake) => shapesOf(scene, { comfort: { ...EVERY_EFFECT, shake } })[0].points[1];
    const still = skyOf(false);
    scene.until("hit");
    expect(skyOf(false)).toBe(still);
    expect(skyOf(true)).not.toBe(still);
  });
});

test("the scenery is not drawn while a Decisive Blow blacks it out", () => {
  const scene = staged({ health: [100, 25] }).until("roundEnd", Button.heavy);
  const [hindmost] = shapesOf(scene);
  expect([hindmost.colour, hindmost.opacity, covers(hindmost, 1, 1), covers(hindmost, 639, 359)]).toEqual([
    INK,
    1,
    true,
    true,
  ]);
  expect(shapesOf(scene.run(60))[0].colour).not.toBe(INK);
});

test("a plank shows vermilion and a sign while it warns", () => {
  const scene = staged({ stage: "bridge" }).place(3, 4.5);
  const signs = () =>
    shapesOf(scene).filter(({ colour, points }) => colour === VERMILION && points.length === 6);
  expect(signs()).toHaveLength(0);
  scene.until("plankWarning");
  expect(signs()).toHaveLength(1);
  scene.until("plankFall");
  expect(signs()).toHaveLength(0);
});

test("the boxes have the rules' widths", () => {
  const scene = staged().place(-2, 2);
  const [attacker, defender] = scene.match.fighters;
  const spans = (fighter) => boxesOf(scene, fighter).map(({ kind, left, right }) => [kind, left, right]);
  scene.run(11, Button.heavy).run(4, 0, Button.evade);
  // A Heavy reaches 2.1 from centre to centre, which is 1.7 to the front of a body 0.8 wide.
  expect(spans(attacker)).toEqual([
    ["hurt", -2.4, -1.6],
    ["hit", -2, -0.3],
  ]);
  expect(spans(defender)).toEqual([["safe", 1.6, 2.4]]);
  scene.run(4);
  expect(spans(attacker)).toEqual([
    ["hurt", -2.4, -1.6],
    ["hurt", -1.6, -0.3],
  ]);
});

test("a sprite's key stands for one piece of art, on every stage and at every moment", () => {
  const artByKey = new Map();
  const sprite = (key, paint) => {
    const art = [];
    const fill = (points, corners, ...colours) => art.push(points.slice(0, 2 * corners).join(), colours);
    const target = { width: 1e4, height: 1e4, fill, shade: fill };
    paint(brushOn(target, { originX: 5e3, originY: 5e3, scale: 100, usualScale: 100 }));
    if (!artByKey.has(key)) artByKey.set(key, JSON.stringify(art));
    expect(JSON.stringify(art), key).toBe(artByKey.get(key));
    return true;
  };
  for (const scenery of SCENES) {
    for (const [index, ground] of Object.values(GROUNDS).entries()) {
      const scene = sceneOf({ ...setupOf({}), stage: { name: "Stage", scene: scenery, ...ground } });
      scene.run(40 * index).place(-index, 0.9);
      paintScene({ ...SIZES[index], fill() {}, shade() {}, sprite }, scene, { comfort: EVERY_EFFECT });
    }
  }
  expect(artByKey.size).toBeGreaterThan(50);
});

test("a full atlas turns sprites away, and makes room once the old ones are out of use", () => {
  const context = { canvas: {}, beginPath() {}, lineTo() {}, fill() {} };
  const uploads = [];
  const atlas = createSpriteAtlas(context, (...place) => uploads.push(place));
  // Two of these fit, side by side.
  const paint = (brush) => brush.box(0, 0, ATLAS_SIDE / 1000, ATLAS_SIDE / 600, INK);
  const show = (keys) => {
    let found;
    for (let picture = 0; picture < 300; picture++) {
      atlas.beginPicture();
      found = keys.filter((key) => atlas.spriteFor(key, paint, 400));
    }
    return found;
  };
  expect(show(["a", "b", "c"])).toEqual(["a", "b"]);
  expect(uploads).toHaveLength(2);
  expect(uploads[1][0]).toBeGreaterThan(0.4 * ATLAS_SIDE);
  expect(show(["c", "d"])).toEqual(["c", "d"]);
});

test("an atlas paints one sprite in a picture, and none that is asked for only in passing", () => {
  const context = { canvas: {}, beginPath() {}, lineTo() {}, fill() {} };
  const atlas = createSpriteAtlas(context, () => {});
  const paint = (brush) => brush.box(0, 0, 1, 1, INK);
  const counts = Array.from({ length: 30 }, (_, picture) => {
    atlas.beginPicture();
    expect(atlas.spriteFor(`passing ${picture >> 1}`, paint, 10)).toBeUndefined();
    return ["a", "b", "c"].filter((key) => atlas.spriteFor(key, paint, 10)).length;
  });
  expect([...new Set(counts)]).toEqual([0, 1, 2, 3]);
});
