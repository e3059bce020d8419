import { drawFighter } from "../../../../src/browser/picture/fighter/draw-fighter.ts";
import { builtInRulebook } from "../../../../src/content/rulebook.ts";
import { playerFrom } from "../../../../src/content/setup.ts";

export const STYLES = ["baseline", "swallow", "heron", "ox", "magpie", "mantis"];
export const COMFORT = { shake: true, flashes: true, blood: true };

export function playerOf(style, { special, ...look } = {}) {
  const player = playerFrom(builtInRulebook(), { name: "Player", pick: { style, special } });
  return { ...player, fighter: { ...player.fighter, look: { ...player.fighter.look, ...look } } };
}

export function penInto(polygons) {
  return { polygon: (points, colour) => polygons.push({ points: [...points], colour }), ellipse() {} };
}

/** The polygons of one fighter's drawing, less the parts that `cutOut` takes. */
export function sketch(scene, { side = 0, comfort, cutOut, ...options } = {}) {
  const polygons = [];
  drawFighter({ ...penInto(polygons), cutOut }, scene, side, {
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

/** Whether it runs out along one side and back along the other, with hardly any of it folded over. */
export function isBand({ points }) {
  const corners = points.length / 2;
  if (corners < 6 || corners % 2) return false;
  const between = (from, to) => [0, 1].map((axis) => points[2 * to + axis] - points[2 * from + axis]);
  const areas = Array.from({ length: corners / 2 - 1 }, (_, rung) => {
    const [first, second] = [between(rung, corners - 2 - rung), between(rung + 1, corners - 1 - rung)];
    return first[0] * second[1] - first[1] * second[0];
  });
  const sum = (values) => values.reduce((total, value) => total + value);
  return Math.abs(sum(areas)) >= 0.9 * sum(areas.map(Math.abs));
}

const CELL = 0.05;

/** The cells of a coarse grid that the drawing covers. */
export function silhouetteOf(polygons) {
  const cells = new Set();
  for (const polygon of polygons) {
    const { left, right, bottom, top } = boundsOf([polygon]);
    for (let column = Math.ceil(left / CELL); column * CELL < right; column++) {
      for (let row = Math.ceil(bottom / CELL); row * CELL < top; row++) {
        if (covers(polygon, column * CELL, row * CELL)) cells.add(column * 1000 + row);
      }
    }
  }
  return cells;
}

/** A ray from a point inside crosses the outline an odd number of times. */
export function covers({ points }, x, y) {
  let isInside = false;
  for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
    if (points[from + 1] > y === points[to + 1] > y) continue;
    const share = (y - points[from + 1]) / (points[to + 1] - points[from + 1]);
    if (x < points[from] + share * (points[to] - points[from])) isInside = !isInside;
  }
  return isInside;
}

/** The share of two silhouettes that only one of them covers. */
export function unlikeness(first, second) {
  const shared = [...first].filter((cell) => second.has(cell)).length;
  return 1 - shared / (first.size + second.size - shared);
}

export function pairsOf(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}
