import { describe, expect, test } from "vitest";
import { SCENES } from "../../src/content/schemas/stage.ts";
import { ALL_BUTTONS, Button } from "../../src/core/buttons.ts";
import { isOver } from "../../src/core/match.ts";
import { createDice } from "../../src/cpu/dice.ts";
import { INK, VERMILION, WHITE_HOT } from "../../src/view/colours.ts";
import { boxesOf } from "../../src/view/hitboxes.ts";
import { asKaboomPoints } from "../../src/view/surface/kaboom/vertices.ts";
import { createMesh } from "../../src/view/surface/mesh.ts";
import { setupOf } from "../support/scene.ts";
import { covers, EVERY_EFFECT, isConvex, sceneOf, shapesOf, staged } from "./staged.ts";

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
        shapes.find((shape) => !isConvex(shape, Math.min(width, height) / 720)),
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

test("a mesh hands over every shape in order, in batches that Kaboom's buffers hold", () => {
  const reds = [];
  const mesh = createMesh(200, 100, (corners, indices) => {
    expect(corners.length).toBeLessThanOrEqual(65_536);
    expect(indices.length).toBeLessThanOrEqual(12_288);
    reds.push(...[...indices].map((index) => corners[4 * index + 2] >> 16));
    expect([...corners.subarray(8, 10)]).toEqual([1, 0.5]);
  });
  const square = Float64Array.of(0, 0, 200, 0, 200, 50, 0, 50);
  for (let shape = 0; shape < 3_001; shape++) mesh.fill(square, 4, (shape % 256) << 16, 1);
  mesh.shade(square, 4, 0, 100, { top: 0, bottom: 200 << 16 });
  mesh.finish();
  const filled = Array.from({ length: 18_006 }, (_, index) => Math.floor(index / 6) % 256);
  expect(reds).toEqual([...filled, 0, 0, 100, 0, 100, 100]);
});

test("Kaboom's own sums turn a vertex into two corners, and an odd corner is not lost", () => {
  const corners = Float64Array.of(0, 0, 0x123456, 1, 0.75, 0.25, 0xfffffe, 0.5, 1, 1, 0, 0.25);
  const buffer = asKaboomPoints(corners)
    .map()
    .flatMap(({ pos, uv, color: { r, g, b }, opacity }) => [
      ...[pos.x * 2 - 1, -pos.y * 2 + 1, uv.x, uv.y],
      ...[r / 255, g / 255, b / 255, opacity],
    ]);
  expect([...Float32Array.from(buffer).subarray(0, 12)]).toEqual([
    ...[-1, 1, 0x123456, 1],
    ...[0.5, 0.5, 0xfffffe, 0.5],
    ...[1, -1, 0, 0.25],
  ]);
});
