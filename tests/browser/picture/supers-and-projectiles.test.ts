import { expect, test } from "vitest";
import { cameraFor } from "../../../src/browser/picture/camera.ts";
import { closedInOnSuper } from "../../../src/browser/picture/effects/super.ts";
import { drawFlyingMissile } from "../../../src/browser/picture/fighter/missiles.ts";
import { boxesOf } from "../../../src/browser/picture/hitboxes.ts";
import { Button, buttonsFor, createSnapshot, load, save, stageScene } from "../../../src/engine/index.ts";
import { boundsOf } from "./fighter/sketching.ts";
import { EVERY_EFFECT, shapesOf, staged } from "./staged.ts";

function inSuper() {
  const scene = staged().place(-2, 2);
  stageScene(scene.match, { fighters: [{ momentum: 5 }] });
  return scene.until("super", Button.right | Button.special);
}

function zoomOf(scene) {
  const camera = cameraFor(scene, { width: 640, height: 360 });
  return closedInOnSuper(camera, scene).scale / camera.scale;
}

test("the camera closes in on a super, and is back before the fight goes on", () => {
  const scene = inSuper();
  const zooms = [zoomOf(scene)];
  while (scene.match.flow.hitstop > 0) zooms.push(zoomOf(scene.run(1)));
  expect([zooms[0], zooms.at(-1)]).toEqual([1, 1]);
  expect(Math.max(...zooms)).toBeGreaterThan(1.25);
});

test("a super's moment looks the same after a seek back to it", () => {
  const scene = inSuper().run(12);
  const [first, snapshot] = [shapesOf(scene), createSnapshot()];
  save(scene.match, snapshot);
  load(scene.run(90).match, snapshot);
  expect(shapesOf(scene)).toEqual(first);
});

test("without shake, the opponent is drawn where they were all through a super's moment", () => {
  const scene = inSuper();
  const rightOf = (shake) => {
    const skin = Number.parseInt(scene.setup.players[0].fighter.look.skin.slice(1), 16);
    const shapes = shapesOf(scene, { comfort: { ...EVERY_EFFECT, shake } });
    return boundsOf(shapes.filter(({ colour }) => colour === skin)).right;
  };
  const before = rightOf(false);
  scene.run(15);
  expect(rightOf(false)).toBe(before);
  expect(rightOf(true)).not.toBe(before);
});

test.each([0, 1])("each of side %i's projectiles, and its hitbox, ends where the rules say", (side) => {
  const { attacks } = staged({ fighters: ["magpie", "magpie"] }).match.fighters[side].config;
  const thrown = attacks.filter(({ projectile }) => projectile);
  expect(thrown.length).toBeGreaterThan(3);
  for (const move of thrown) {
    const scene = staged({ fighters: ["magpie", "magpie"] }).place(-4, 4);
    const fighter = scene.match.fighters[side];
    stageScene(scene.match, { fighters: [{}, {}].with(side, { momentum: 5 }) });
    scene.until("attack", ...[0, 0].with(side, buttonsFor(move, side))).run(scene.match.flow.hitstop);
    scene.run(move.startup + 3);
    const polygons = [];
    drawFlyingMissile(
      { polygon: (points) => polygons.push({ points: [...points] }), ellipse() {} },
      scene,
      side,
    );
    const [front, end] =
      side === 0 ? [fighter.projectileAdvance, "right"] : [-fighter.projectileAdvance, "left"];
    expect(boxesOf(scene, fighter).find(({ kind }) => kind === "hit")[end]).toBe(front / 10_000);
    expect(Math.abs(boundsOf(polygons)[end] - front / 10_000)).toBeLessThan(0.15);
  }
});
