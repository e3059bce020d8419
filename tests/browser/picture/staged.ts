import { paintScene } from "../../../src/browser/picture/picture.ts";
import { matchFrom } from "../../../src/content/compile/match.ts";
import { Phase } from "../../../src/engine/index.ts";
import { gameOf } from "../../../src/play/rollback-game.ts";
import { setupOf } from "../../support/scene.ts";

export const EVERY_EFFECT = { shake: true, flashes: true, blood: true };

/** A scene before its first frame, with ways to move it on. Set `unconfirmedFrom` to hold results back. */
export function sceneOf(setup) {
  const match = matchFrom(setup);
  const journal = [];
  const game = gameOf(match, journal);
  const scene = {
    setup,
    match,
    journal,
    game,
    unconfirmedFrom: Number.POSITIVE_INFINITY,
    get confirmedFrame() {
      return Math.min(match.flow.frame, scene.unconfirmedFrom);
    },
    run(frames, buttons0 = 0, buttons1 = 0) {
      for (let frame = 0; frame < frames; frame++) game.step(buttons0, buttons1);
      return scene;
    },
    /** Holds the buttons up to the first picture that shows an event of this type. */
    until(type, buttons0 = 0, buttons1 = 0) {
      const seen = journal.length;
      for (let frame = 0; frame < 5_000; frame++) {
        game.step(buttons0, buttons1);
        if (journal.slice(seen).some((event) => event.type === type)) return scene;
      }
      throw new Error(`No ${type} came.`);
    },
    place(left, right) {
      match.fighters[0].advance = Math.round(left * 10_000);
      match.fighters[1].advance = Math.round(-right * 10_000);
      return scene;
    },
  };
  return scene;
}

/** A fight that has begun, at a distance where every move reaches. `health` is in points. */
export function staged({ health, ...choices } = {}) {
  const scene = sceneOf(setupOf(choices));
  while (scene.match.flow.phase !== Phase.fight) scene.run(1);
  for (const [side, points] of health?.entries() ?? []) scene.match.fighters[side].health = points * 100;
  return scene.place(-0.5, 0.5);
}

/** Every shape of a scene's picture, in pixels. */
export function shapesOf(scene, { width = 640, height = 360, ...options } = {}) {
  const shapes = [];
  function keep(shared, corners, colour, opacity) {
    // Spreading them is several times slower, and this runs millions of times.
    const points = new Array(2 * corners);
    for (let index = 0; index < points.length; index++) points[index] = shared[index];
    shapes.push({ points, colour, opacity });
  }
  const target = {
    width,
    height,
    fill: keep,
    shade: (points, corners, _top, _bottom, gradient) => keep(points, corners, gradient.top, 1),
  };
  paintScene(target, scene, { comfort: EVERY_EFFECT, ...options });
  return shapes;
}

/** To within `tolerance` pixels: no corner bulges to one side of its neighbours while another does to the other. */
export function isConvex({ points }, tolerance) {
  const at = (index) => points[(index + points.length) % points.length];
  let [least, most] = [0, 0];
  for (let corner = 0; corner < points.length; corner += 2) {
    const alongX = at(corner + 2) - at(corner - 2);
    const alongY = at(corner + 3) - at(corner - 1);
    const cross = alongX * (at(corner + 1) - at(corner - 1)) - alongY * (at(corner) - at(corner - 2));
    const bulge = cross / Math.hypot(alongX, alongY) || 0;
    least = Math.min(least, bulge);
    most = Math.max(most, bulge);
  }
  return least > -tolerance || most < tolerance;
}
