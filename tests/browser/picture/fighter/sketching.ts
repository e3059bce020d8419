import { drawFighter } from "../../../../src/browser/picture/fighter/draw-fighter.ts";
import { builtInRulebook } from "../../../../src/content/rulebook.ts";
import { playerFrom } from "../../../../src/content/setup.ts";

export const STYLES = ["baseline", "swallow", "heron", "ox", "magpie", "mantis"];
export const COMFORT = { shake: true, flashes: true, blood: true };

export function playerOf(style, { special, ...look } = {}) {
  const player = playerFrom(builtInRulebook(), { name: "Player", pick: { style, special } });
  return { ...player, fighter: { ...player.fighter, look: { ...player.fighter.look, ...look } } };
}

/** The polygons of one fighter's drawing. */
export function sketch(scene, { side = 0, comfort, ...options } = {}) {
  const polygons = [];
  const pen = { polygon: (points, colour) => polygons.push({ points: [...points], colour }), ellipse() {} };
  drawFighter(pen, scene, side, {
    roundEndTime: 0,
    idleFrames: 0,
    comfort: { ...COMFORT, ...comfort },
    ...options,
  });
  return polygons;
}

export function boundsOf(polygons) {
  const axis = (offset) =>
    polygons.flatMap(({ points }) => points.filter((_, index) => index % 2 === offset));
  const [xs, ys] = [axis(0), axis(1)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

const CELL = 0.05;

/** The cells of a coarse grid that the drawing covers. */
export function silhouetteOf(polygons) {
  const cells = new Set();
  for (const polygon of polygons) {
    const { left, right, bottom, top } = boundsOf([polygon]);
    for (let column = Math.ceil(left / CELL); column * CELL < right; column++) {
      for (let row = Math.ceil(bottom / CELL); row * CELL < top; row++) {
        if (covers(polygon.points, column * CELL, row * CELL)) cells.add(column * 1000 + row);
      }
    }
  }
  return cells;
}

function covers(points, x, y) {
  const sides = new Set();
  for (let index = 0; index < points.length; index += 2) {
    const next = (index + 2) % points.length;
    const [fromX, fromY] = [points[index], points[index + 1]];
    sides.add((points[next] - fromX) * (y - fromY) > (points[next + 1] - fromY) * (x - fromX));
  }
  return sides.size === 1;
}

/** The share of two silhouettes that only one of them covers. */
export function unlikeness(first, second) {
  const shared = [...first].filter((cell) => second.has(cell)).length;
  return 1 - shared / (first.size + second.size - shared);
}

export function pairsOf(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}
