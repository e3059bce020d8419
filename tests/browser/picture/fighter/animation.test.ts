import fc from "fast-check";
import { expect, test } from "vitest";
import { actorIn, poseOf } from "../../../../src/browser/picture/fighter/animation/animate.ts";
import {
  ATTACK_ANIMATIONS,
  archetypeOf,
} from "../../../../src/browser/picture/fighter/animation/archetype.ts";
import { currentBlow } from "../../../../src/browser/picture/fighter/animation/attack.ts";
import { strikeHeight, tipOf } from "../../../../src/browser/picture/fighter/animation/reach.ts";
import { skeletonOf } from "../../../../src/browser/picture/fighter/body/skeleton.ts";
import { moveDemoOf, previewScene } from "../../../../src/browser/picture/fighter/preview.ts";
import { BUILDS } from "../../../../src/content/schemas/look.ts";
import { hasHitbox, isLimbExposed } from "../../../../src/engine/duel/hitboxes.ts";
import { Action, Button, MoveId, stageScene } from "../../../../src/engine/index.ts";
import { staged } from "../staged.ts";
import { boundsOf, pairsOf, playerOf, STYLES, silhouetteOf, sketch, unlikeness } from "./sketching.ts";

const SPECIALS = ["haymaker", "liver-shot", "cross-counter", "millstone", "bola", "mirage"];
const HALF_BODY = 0.4;

const attacksOf = (player) => previewScene(player, 0).match.fighters[0].config.attacks;

function bodyIn(scene) {
  const actor = actorIn(scene, 0, scene.match.flow.frame);
  const skeleton = skeletonOf(poseOf(actor, 0), actor.build);
  const { scale } = actor.build;
  const toe = ({ tip }) => ({
    x: actor.fighter.advance / 10_000 + tip(0.18, -0.075).x * scale,
    y: tip(0.18, -0.075).y,
  });
  return {
    reach: tipOf(skeleton, currentBlow(actor).weapon, actor.build).x * scale,
    toes: [skeleton.leadLeg, skeleton.rearLeg].map(toe),
  };
}

/** How far the drawn limb is from the box's end, on each frame of a whiff that has such a box. */
function limbErrors(player, move) {
  const scene = previewScene(player, 0);
  const [fighter] = scene.match.fighters;
  const { reach } = fighter.config.moves[move];
  fighter.advance = -31_234;
  fighter.move = move;
  stageScene(scene.match, { fighters: [{}, {}].with(fighter.side, { attack: move }) });
  const errors = [];
  while (fighter.action === Action.attack) {
    if (hasHitbox(fighter) || isLimbExposed(scene.match, fighter))
      errors.push(Math.abs(bodyIn(scene).reach - (reach / 10_000 - HALF_BODY)));
    scene.play(0, 0);
  }
  expect(errors.length).toBeGreaterThan(1);
  return errors;
}

test.each(STYLES)("%s's limb ends where its box ends, in every move, build and special", (style) => {
  SPECIALS.forEach((special, index) => {
    const player = playerOf(style, { build: BUILDS[index % BUILDS.length], special });
    for (const { id, pose } of attacksOf(player))
      expect(Math.max(...limbErrors(player, id)), pose).toBeLessThan(0.01);
  });
});

test("so does the limb of a fighter with any figures that a rule file may give", () => {
  const frames = fc.integer({ min: 1, max: 40 });
  const figures = fc.record({
    startup: frames,
    active: frames,
    recovery: frames,
    reach: fc.integer({ min: 5, max: 50 }).map((tenths) => tenths / 10),
    pose: fc.constantFrom(undefined, "constructor", ...ATTACK_ANIMATIONS.keys()),
    hits: fc.constantFrom([0], [0, 1, 2]),
  });
  const names = fc.constantFrom("light", "heavy", "grab");
  fc.assert(
    fc.property(fc.constantFrom(...STYLES), names, figures, (style, name, changes) => {
      const player = structuredClone(playerOf(style));
      Object.assign(player.fighter.moves[name], changes, { active: changes.active + 2 });
      expect(Math.max(...limbErrors(player, MoveId[name]))).toBeLessThan(0.01);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["Light", Button.light, 6, 1.1],
  ["Heavy", Button.heavy, 14, 1.7],
])("the ink of the baseline's %s stops at its reach", (_name, button, startup, front) => {
  const scene = previewScene(playerOf("baseline"), 0);
  for (let frame = 0; frame <= startup; frame++) scene.play(button, 0);
  expect(boundsOf(sketch(scene)).right).toBeCloseTo(front, 1);
  expect(strikeHeight(scene, 0, scene.match.fighters[0].move)).toBeGreaterThan(1);
});

test("a blow at close range stops in the opponent, and does not pass through", () => {
  const scene = previewScene(playerOf("baseline"), 0);
  scene.match.fighters[1].advance = -9_000;
  for (let frame = 0; frame <= 14; frame++) scene.play(Button.heavy, 0);
  expect(bodyIn(scene).reach).toBeGreaterThan(0.9 - HALF_BODY);
  expect(bodyIn(scene).reach).toBeLessThan(0.9);
});

test.each(STYLES)("%s always has a foot planted, however the player wavers", (style) => {
  const scene = previewScene(playerOf(style), 0);
  const walk = [
    [Button.right, 40],
    [0, 25],
    [Button.left, 47],
    [Button.right, 3],
    [Button.left, 5],
    [Button.guard, 9],
    [Button.right, 11],
  ];
  let before = bodyIn(scene).toes;
  for (const buttons of walk.flatMap(([held, frames]) => Array(frames).fill(held))) {
    scene.play(buttons, 0);
    const { toes } = bodyIn(scene);
    const slides = toes.map(({ x }, foot) => Math.abs(x - before[foot].x));
    const isDown = toes.map(({ y }, foot) => Math.max(y, before[foot].y) < 1e-6);
    expect(Math.min(...toes.map(({ y }) => Math.abs(y)))).toBeLessThan(1e-6);
    // A foot that was set down in mid-step may finish that step within the next walk's first frame.
    const isSettingOff = scene.match.fighters[0].actionFrame === 0;
    for (const foot of [0, 1]) if (isDown[foot] && !isSettingOff) expect(slides[foot]).toBeLessThan(0.005);
    before = toes;
  }
});

test("the six fighters move in six ways, and are known by silhouette", () => {
  const scenes = STYLES.map((style) => previewScene(playerOf(style), 0));
  expect(scenes.map(({ match }) => archetypeOf(match.fighters[0].config))).toEqual([
    "even",
    "quick",
    "long",
    "grappler",
    "thrower",
    "mantis",
  ]);
  for (const pair of pairsOf(scenes.map((scene) => silhouetteOf(sketch(scene)))))
    expect(unlikeness(...pair)).toBeGreaterThan(0.28);
});

test.each(STYLES)("%s's Light, Heavy and Grab differ in outline on their first frame", (style) => {
  const outlines = [Button.light, Button.heavy, Button.grab].map((button) => {
    const scene = previewScene(playerOf(style), 0);
    scene.play(button, 0);
    return silhouetteOf(sketch(scene));
  });
  for (const pair of pairsOf(outlines)) expect(unlikeness(...pair)).toBeGreaterThan(0.28);
});

test("every built-in attack names poses that no other has", () => {
  const poses = STYLES.flatMap((style) => attacksOf(playerOf(style)).map(({ pose }) => pose));
  expect(poses.toSorted()).toEqual([...ATTACK_ANIMATIONS.keys()].sort());
});

test.each(STYLES)("each of %s's wind-ups differs in outline from all the others", (style) => {
  const player = playerOf(style);
  const windUps = attacksOf(player).map(({ id, pose, inStance, toStance }) => {
    const scene = previewScene(player, 0);
    stageScene(scene.match, { fighters: [{ attack: id, frame: 2, stance: toStance ?? inStance ?? 0 }] });
    return { pose, outline: silhouetteOf(sketch(scene)) };
  });
  const alike = pairsOf(windUps).filter(([first, second]) => unlikeness(first.outline, second.outline) < 0.3);
  expect(alike.map((pair) => pair.map(({ pose }) => pose).join(" and "))).toEqual([]);
});

test("a fighter who names no poses stands as the one who is best at the same thing", () => {
  const player = structuredClone(playerOf("baseline"));
  player.fighter.walkForward = 0.08;
  const archetype = () => archetypeOf(previewScene(player, 0).match.fighters[0].config);
  expect(archetype()).toBe("even");
  player.fighter.moves.light.pose = undefined;
  expect(archetype()).toBe("quick");
});

test("several hits come from limbs in turn, even in a move with no poses", () => {
  const player = structuredClone(playerOf("baseline"));
  Object.assign(player.fighter.moves.light, { pose: undefined, startup: 6, active: 9, hits: [0, 3, 6] });
  const scene = previewScene(player, 0);
  const weapons = [6, 9, 12].map((frame) => {
    stageScene(scene.match, { fighters: [{ attack: MoveId.light, frame }] });
    return currentBlow(actorIn(scene, 0, 0)).weapon;
  });
  expect(weapons).toEqual(["leadHand", "rearHand", "leadHand"]);
});

test("a charge holds its wind-up, and sinks as it grows", () => {
  const scene = previewScene(playerOf("mantis"), 0);
  const [fighter] = scene.match.fighters;
  const poseAt = (charge) => {
    while (fighter.charge < charge) scene.play(Button.heavy, 0);
    return poseOf(actorIn(scene, 0, 0), 0);
  };
  const [begun, full] = [poseAt(1), poseAt(fighter.config.moves[MoveId.heavy].charge.frames)];
  expect(full.rear).toEqual(begun.rear);
  expect(full.hip[1]).toBeLessThan(begun.hip[1] - 0.05);
});

test("a demo's projectiles never reach the opponent", () => {
  const { scene, advance } = moveDemoOf(playerOf("magpie"), 0, false);
  for (let frame = 0; frame < 1_500; frame++) advance();
  const types = scene.journal.map(({ type }) => type);
  expect([types.includes("super"), types.includes("hit")]).toEqual([true, false]);
});

test.each([0, 1])("side %i's move demo shows every move, and returns to its place", (side) => {
  const { scene, advance } = moveDemoOf(playerOf("heron"), side, false);
  const fighter = scene.match.fighters[side];
  const shown = new Set();
  for (let frame = 0; frame < 4_000; frame++) {
    advance();
    if (hasHitbox(fighter)) shown.add(fighter.move);
    expect(Math.abs(fighter.advance)).toBeLessThan(15_000);
  }
  expect([...shown]).toEqual(fighter.config.attacks.map(({ id }) => id));
});

test("a punished whiff is struck where it was, and ends up over its own centre", () => {
  const scene = staged().place(-1.3, 1.3).until("whiff", Button.heavy).until("hit", 0, Button.light);
  const gap = (scene.journal.findLast(({ type }) => type === "hit").x + 13_000) / 10_000 - HALF_BODY;
  const hip = () => poseOf(actorIn(scene, 0, 0), 0).hip[0];
  expect(gap).toBeGreaterThan(0.8);
  expect(hip()).toBeGreaterThan(gap / 2);
  scene.run(scene.match.flow.hitstop + 7);
  expect(Math.abs(hip())).toBeLessThan(0.25);
});
