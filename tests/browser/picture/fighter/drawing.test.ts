import { expect, test } from "vitest";
import { lightnessOf, VERMILION } from "../../../../src/browser/picture/colours.ts";
import { sideInFront } from "../../../../src/browser/picture/fighter/draw-fighter.ts";
import { poseSheetOf } from "../../../../src/browser/picture/fighter/pose-sheet.ts";
import { paintPortrait, previewScene, STANDING } from "../../../../src/browser/picture/fighter/preview.ts";
import { matchFrom } from "../../../../src/content/compile/match.ts";
import { ACCESSORIES, BUILDS, FACES, HAIR_STYLES, OUTFITS } from "../../../../src/content/schemas/look.ts";
import {
  Action,
  Button,
  createSnapshot,
  isOver,
  load,
  Phase,
  save,
  step,
  stepAndRecord,
} from "../../../../src/engine/index.ts";
import { createCpu } from "../../../../src/play/cpu/index.ts";
import { setupOf } from "../../../support/scene.ts";
import { boundsOf, COMFORT, isBand, penInto, playerOf, STYLES, sketch } from "./sketching.ts";

/** Every turn is to the same side. A corner that is not a number fails too. */
function isConvex({ points }) {
  const at = (index) => points[index % points.length];
  const turns = [];
  for (let index = 0; index < points.length; index += 2) {
    const [inX, inY] = [at(index + 2) - at(index), at(index + 3) - at(index + 1)];
    turns.push(inX * (at(index + 5) - at(index + 3)) - inY * (at(index + 4) - at(index + 2)));
  }
  return turns.every((turn) => turn > -1e-7) || turns.every((turn) => turn < 1e-7);
}

const canBeFilled = (polygon) => isConvex(polygon) || isBand(polygon);
const coloursOf = (polygons) => polygons.map(({ colour }) => colour);

const LOOKS = HAIR_STYLES.map((hair, index) => ({
  hair,
  build: BUILDS[(index + 1) % 4],
  outfit: OUTFITS[index % OUTFITS.length],
  face: FACES[(index + 2) % 4],
  accessories: ACCESSORIES.filter((_, each) => each % HAIR_STYLES.length === index),
}));

/** Every pose in a fighter's own look, and every fifth in each other look. */
test.each([
  ...STYLES.map((style) => [style, {}, 1]),
  ...LOOKS.map((look, index) => [STYLES[(index + 1) % STYLES.length], look, 5]),
])("%s in %j is cut-outs that keep their shape, and few polygons besides", (style, look, every) => {
  const sheet = poseSheetOf(playerOf(style, look)).filter((_, index) => index % every === 0);
  const artByKey = new Map();
  for (const { title, scene, roundEndTime } of sheet) {
    const parts = [];
    const cutOut = (key, paint) => {
      const art = [];
      paint(penInto(art));
      const sums = art.map(
        ({ points, colour }) => colour + points.reduce((sum, at) => sum + Math.abs(at), 0),
      );
      if (!artByKey.has(key)) artByKey.set(key, sums);
      const first = artByKey.get(key);
      if (sums.length !== first.length || sums.some((sum, shape) => Math.abs(sum - first[shape]) > 1e-6))
        expect.fail(`"${key}" is other art in ${title}`);
      return parts.push(art) > 0;
    };
    const polygons = sketch(scene, { roundEndTime, cutOut });
    expect([title, [...polygons, ...parts.flat()].filter((each) => !canBeFilled(each))]).toEqual([title, []]);
    expect(polygons.length, title).toBeLessThan(95);
    expect(parts.length, title).toBeLessThan(80);
    expect(polygons.length + parts.flat().length, title).toBeLessThan(270);
  }
});

test("the sheet of poses has every action", () => {
  const actions = poseSheetOf(playerOf("heron")).map(({ scene }) => scene.match.fighters[0].action);
  expect(new Set(actions)).toEqual(new Set(Object.values(Action)));
});

test("every accessory is drawn, standing, striking and down", () => {
  const sheet = poseSheetOf(playerOf("baseline")).filter((_, index) => index % 6 === 0);
  const sizes = (accessories) => {
    const player = playerOf("baseline", { accessories });
    return sheet.map(({ scene, roundEndTime }) => {
      const setup = { ...scene.setup, players: scene.setup.players.with(0, player) };
      return sketch({ ...scene, setup }, { roundEndTime }).length;
    });
  };
  const bare = sizes([]);
  for (const accessory of ACCESSORIES) {
    expect([accessory, sizes([accessory]).every((size, pose) => size > bare[pose])]).toEqual([
      accessory,
      true,
    ]);
  }
});

test.each([
  ["duel", "bridge", ["swallow", "ox"]],
  ["quick", "dojo", ["heron", "baseline"]],
])("looks and drawing change nothing in a %s match on the %s", (rules, stage, fighters) => {
  const setup = setupOf({ rules, stage, fighters, breaths: 1 });
  const players = fighters.map((style, side) => playerOf(style, LOOKS[side + 2]));
  const scene = {
    setup: { ...setup, players },
    match: matchFrom({ ...setup, players }),
    journal: [],
    confirmedFrame: 1e9,
  };
  const plain = matchFrom(setup);
  const cpus = [0, 1].map((side) => createCpu("normal", side, 3));
  while (!isOver(plain)) {
    const buttons = cpus.map((cpu) => cpu(plain));
    step(plain, ...buttons);
    stepAndRecord(scene.match, scene.journal, ...buttons);
    if (plain.flow.frame % 7 > 0) continue;
    expect(
      sketch(scene, { side: sideInFront(scene.match), roundEndTime: plain.flow.phaseFrame }).every(
        canBeFilled,
      ),
    ).toBe(true);
    expect(scene.match.cells).toEqual(plain.cells);
  }
});

test("a frame looks the same after a seek back to it", () => {
  const scene = previewScene(playerOf("swallow"), 0);
  const snapshot = createSnapshot();
  scene.match.fighters[1].advance = -10_000;
  for (let frame = 0; frame < 16; frame++) scene.play(0, Button.light);
  const first = sketch(scene);
  save(scene.match, snapshot);
  for (let frame = 0; frame < 60; frame++) scene.play(0, frame % 2 ? Button.grab : Button.left);
  expect(sketch(scene)).not.toEqual(first);
  load(scene.match, snapshot);
  expect(sketch(scene)).toEqual(first);
});

test("fighters breathe while no step is made", () => {
  const scene = previewScene(playerOf("ox"), 0);
  expect(boundsOf(sketch(scene, { idleFrames: 24 })).top).not.toBeCloseTo(boundsOf(sketch(scene)).top, 2);
});

test.each(STYLES)("only the second %s of a mirror match changes clothes", (style) => {
  const player = playerOf(style);
  const wearsOwn = (side, isMirror) =>
    coloursOf(sketch(previewScene(player, side, isMirror), { side })).includes(
      Number.parseInt(player.fighter.look.cloth.slice(1), 16),
    );
  expect([wearsOwn(0, true), wearsOwn(1, false), wearsOwn(1, true)]).toEqual([true, true, false]);
});

/** Each in percent of that fighter's full health. */
function withHealth(own, opponents = 100) {
  const scene = previewScene(playerOf("heron"), 0);
  for (const fighter of scene.match.fighters)
    fighter.health = (fighter.config.fullHealth * [own, opponents][fighter.side]) / 100;
  return scene;
}

test("each worse state dims a white robe and adds blood, unless blood is turned off", () => {
  const isRed = (colour) => colour >> 16 > 0xa0 && (colour & 0xff00) < 0x3000;
  const drawings = [76, 75, 50, 25].map((health) => coloursOf(sketch(withHealth(health))));
  const robe = drawings[0].indexOf(Number.parseInt(playerOf("heron").fighter.look.cloth.slice(1), 16));
  const brightness = drawings.map((colours) => lightnessOf(colours[robe]));
  const blood = drawings.map((colours) => colours.filter(isRed).length);
  expect(blood[0]).toBe(0);
  for (const state of [1, 2, 3]) {
    expect(brightness[state]).toBeLessThan(brightness[state - 1]);
    expect(blood[state]).toBeGreaterThan(blood[state - 1]);
  }
  expect(coloursOf(sketch(withHealth(25), { comfort: { blood: false } })).filter(isRed)).toEqual([]);
});

test("Broken pulses about once a second, and not at all without flashes", () => {
  const scene = withHealth(25);
  const reds = (flashes) =>
    Array.from(
      { length: 120 },
      (_, idleFrames) => sketch(scene, { idleFrames, comfort: { flashes } })[0].colour >> 16,
    );
  const pulsing = reds(true);
  const middle = (Math.min(...pulsing) + Math.max(...pulsing)) / 2;
  const beats = pulsing.filter((red, frame) => red > middle && pulsing[frame - 1] <= middle).length;
  expect([2, 3]).toContain(beats);
  expect(new Set(reds(false)).size).toBe(1);
});

test("hands glow only for one who could land a Decisive Blow", () => {
  const glows = (...healths) => coloursOf(sketch(withHealth(...healths))).includes(VERMILION);
  expect([glows(100, 25), glows(100, 26), glows(50, 25)]).toEqual([true, false, false]);
});

function afterHeavy({ health = 100, x = 0 }) {
  const scene = previewScene(playerOf("baseline"), 0);
  const [attacker, victim] = scene.match.fighters;
  attacker.advance = (x - 1.5) * 10_000;
  victim.advance = -x * 10_000;
  victim.health = health * 100;
  while (victim.action === Action.stand) scene.play(Button.heavy, 0);
  return scene;
}

test("the victim shakes in hitstop, unless shake is turned off", () => {
  const scene = afterHeavy({});
  const places = (shake) => boundsOf(sketch(scene, { side: 1, comfort: { shake } })).right;
  const before = [places(true), places(false)];
  scene.play(0, 0);
  expect(Math.abs(places(true) - before[0])).toBeGreaterThan(0.05);
  expect(places(false)).toBe(before[1]);
});

test("a predicted knockout shows no win pose", () => {
  const scene = afterHeavy({ health: 20 });
  const endedAt = scene.match.flow.frame - 1;
  const height = (confirmedFrame) =>
    boundsOf(sketch({ ...scene, confirmedFrame }, { roundEndTime: 100 })).top;
  expect(height(endedAt)).toBeLessThan(2.1);
  expect(height(endedAt + 1)).toBeGreaterThan(2.2);
});

test("the knocked-out lie on the stage, and the rung-out fall past its edge", () => {
  const lying = boundsOf(sketch(afterHeavy({ health: 20, x: 4.5 }), { side: 1, roundEndTime: 100 }));
  expect(lying.top).toBeLessThan(0.7);
  expect(lying.bottom).toBeGreaterThan(-0.1);
  const scene = afterHeavy({ x: 5.8 });
  while (scene.match.flow.phase === Phase.fight) scene.play(0, 0);
  const falling = boundsOf(sketch(scene, { side: 1, roundEndTime: 45 }));
  expect(falling.top).toBeLessThan(-3);
  expect(falling.left).toBeGreaterThan(6);
});

test("a portrait keeps its fighter on the canvas, wherever they stand", () => {
  const scene = previewScene(playerOf("swallow"), 1);
  const pixels = [];
  let matrix;
  const ignore = () => {};
  const context = {
    canvas: { width: 200, height: 150 },
    ...Object.fromEntries(
      ["resetTransform", "clearRect", "beginPath", "fill", "ellipse"].map((name) => [name, ignore]),
    ),
    setTransform(...values) {
      matrix = values;
    },
    lineTo: (x, y) => pixels.push(x * matrix[0] + matrix[4], y * matrix[3] + matrix[5]),
  };
  scene.match.fighters[1].advance = -40_000;
  paintPortrait(context, scene, 1, STANDING, { roundEndTime: 0, idleFrames: 0, comfort: COMFORT });
  const { left, right, bottom, top } = boundsOf([{ points: pixels }]);
  expect([left > 0, right < 200, bottom > 0, top < 150, top - bottom > 110]).toEqual(Array(5).fill(true));
});
