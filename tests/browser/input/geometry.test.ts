import { expect, test } from "vitest";
import { nearestInDirection } from "../../../src/browser/input/menus/nearest.ts";
import { buttonAt } from "../../../src/browser/input/touch.ts";

const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });

test("the focus moves to its neighbour in a grid, and stops at the edge", () => {
  const grid = [0, 50, 100].flatMap((top) => [0, 110, 220].map((left) => box(left, top)));
  const from = (index) =>
    ["left", "right", "up", "down"].map((way) => nearestInDirection(grid[index], grid, way));
  expect([from(4), from(0)]).toEqual([
    [3, 5, 1, 7],
    [-1, 1, -1, 3],
  ]);
});

test("sideways the focus keeps to its row, past nearer controls in other rows", () => {
  expect(nearestInDirection(box(0, 100), [box(110, 0), box(300, 100)], "right")).toBe(1);
});

test("downward it does not skip a short row, and from a wide control takes the first below", () => {
  expect(nearestInDirection(box(220, 0), [box(0, 50), box(220, 150)], "down")).toBe(0);
  expect(nearestInDirection(box(0, 0, 320), [box(220, 50), box(110, 50), box(0, 50)], "down")).toBe(2);
});

test("downward it keeps to its panel's column, past a nearer control in the next", () => {
  expect(nearestInDirection(box(0, 0), [box(130, 50), box(0, 300)], "down", box(-10, -10, 120))).toBe(1);
});

test("a finger presses the nearest button, even a little outside it, but must slide right into the next", () => {
  const zones = [
    { button: 1, x: 0, y: 0, radius: 30 },
    { button: 2, x: 70, y: 0, radius: 30 },
  ];
  expect([34, 36, 110, 130].map((x) => buttonAt(zones, x, 0))).toEqual([1, 2, 2, 0]);
  const slidingFromFirst = [36, 42].map((x) => buttonAt(zones, x, 0, 1));
  expect(slidingFromFirst).toEqual([1, 2]);
});
