// A pen fills only convex outlines and bands. Every shape here is one of those by the way that it is made.

import { between } from "../curves.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const DEGREE = Math.PI / 180;

export function partWay(from: Point, to: Point, share: number): Point {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

export function moved(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y };
}

function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** Anticlockwise from straight ahead, in degrees. */
export function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x) / DEGREE;
}

/** Places a body part's own coordinates on the figure. */
export type LocalSpace = (x: number, y: number) => Point;

export function spaceAt(origin: Point, degrees: number, scaleX = 1, scaleY = scaleX): LocalSpace {
  const cos = Math.cos(degrees * DEGREE);
  const sin = Math.sin(degrees * DEGREE);
  return (x, y) => ({
    x: origin.x + x * scaleX * cos - y * scaleY * sin,
    y: origin.y + x * scaleX * sin + y * scaleY * cos,
  });
}

/** x runs from 0 to 1 along the bone, and y across it, to its left. */
export function spaceAlong(from: Point, to: Point, girth = 1): LocalSpace {
  const alongX = to.x - from.x;
  const alongY = to.y - from.y;
  const length = lengthOf(alongX, alongY);
  const acrossX = length > 0 ? (-alongY * girth) / length : 0;
  const acrossY = length > 0 ? (alongX * girth) / length : girth;
  return (x, y) => ({ x: from.x + x * alongX + y * acrossX, y: from.y + x * alongY + y * acrossY });
}

/** Points along the curve that is drawn toward `pull`. */
export function arc(from: Point, pull: Point, to: Point, pieces: number): Point[] {
  const points: Point[] = [];
  for (let index = 0; index <= pieces; index++) {
    const share = index / pieces;
    points.push(partWay(partWay(from, pull, share), partWay(pull, to, share), share));
  }
  return points;
}

/** A convex outline, anticlockwise. */
export type Shape = readonly Point[];

/** Positive when `point` lies to the left of the line. */
function sideOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

const NEARLY_STRAIGHT = 1e-9;

/** An insertion sort, which for a dozen points is several times quicker than the built-in one. */
function sortLeftToRight(points: Point[]): void {
  for (let index = 1; index < points.length; index++) {
    const point = points[index];
    let place = index;
    for (; place > 0; place--) {
      const before = points[place - 1];
      if (before.x < point.x || (before.x === point.x && before.y <= point.y)) break;
      points[place] = before;
    }
    points[place] = point;
  }
}

/** The convex hull of the points. It reorders the list. */
export function hull(points: Point[]): Shape {
  sortLeftToRight(points);
  const outline: Point[] = [];
  const wrap = (point: Point, keep: number): void => {
    while (
      outline.length > keep &&
      sideOf(outline[outline.length - 2], outline[outline.length - 1], point) < NEARLY_STRAIGHT
    ) {
      outline.pop();
    }
    outline.push(point);
  };
  for (const point of points) wrap(point, 1);
  const underside = outline.length;
  for (let index = points.length - 2; index >= 0; index--) wrap(points[index], underside);
  outline.pop();
  return outline;
}

/** A shape from x, y, x, y... in a body part's own coordinates. */
export function polygon(frame: LocalSpace, coordinates: readonly number[]): Shape {
  const points: Point[] = [];
  for (let index = 0; index < coordinates.length; index += 2) {
    points.push(frame(coordinates[index], coordinates[index + 1]));
  }
  return hull(points);
}

/** Cuts the corners off. */
export function rounded(shape: Shape, share = 0.25): Shape {
  const points: Point[] = [];
  for (let index = 0; index < shape.length; index++) {
    const next = shape[(index + 1) % shape.length];
    points.push(partWay(shape[index], next, share), partWay(shape[index], next, 1 - share));
  }
  return points;
}

export function blob(frame: LocalSpace, coordinates: readonly number[]): Shape {
  return rounded(polygon(frame, coordinates));
}

const CIRCLE = Array.from({ length: 12 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 6),
  y: Math.sin((index * Math.PI) / 6),
}));

export function disc(centre: Point, radius: number): Shape {
  return CIRCLE.map(({ x, y }) => moved(centre, x * radius, y * radius));
}

export function oval(frame: LocalSpace, x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  return CIRCLE.map((point) => frame(x + point.x * radiusX, y + point.y * radiusY));
}

/** What lies to the left of the line. */
export function leftOf(shape: Shape, from: Point, to: Point): Shape {
  const kept: Point[] = [];
  if (shape.length === 0) return kept;
  let last = shape[shape.length - 1];
  let lastSide = sideOf(from, to, last);
  for (const point of shape) {
    const side = sideOf(from, to, point);
    if (side > 0 !== lastSide > 0) kept.push(partWay(last, point, lastSide / (lastSide - side)));
    if (side > 0) kept.push(point);
    last = point;
    lastSide = side;
  }
  return kept;
}

export function overlap(shape: Shape, window: Shape): Shape {
  return window.reduce((kept, from, index) => leftOf(kept, from, window[(index + 1) % window.length]), shape);
}

/** The part past `start` along a bone, and before `end` if there is one. */
export function section(shape: Shape, bone: LocalSpace, start: number, end?: number): Shape {
  const past = leftOf(shape, bone(start, 1), bone(start, -1));
  return end === undefined ? past : leftOf(past, bone(end, -1), bone(end, 1));
}

/**
 * A band along a path, with `border` more on every side. `widthAt` is given 0 to 1. It is the one shape that need
 * not be convex, so it can be filled, but not cut, outlined or shaded.
 */
export function band(path: readonly Point[], widthAt: (share: number) => number, border = 0): Shape {
  const last = path.length - 1;
  const corners = new Array<Point>(2 * path.length);
  for (let index = 0; index <= last; index++) {
    const from = path[Math.max(0, index - 1)];
    const to = path[Math.min(last, index + 1)];
    const length = distance(from, to) || 1;
    const alongX = (to.x - from.x) / length;
    const alongY = (to.y - from.y) / length;
    const width = widthAt(index / last);
    const half = width / 2 + border;
    // A border would only make a pointed end blunt.
    const past = Math.min(border, width) * (index === 0 ? -1 : index === last ? 1 : 0);
    const middle = moved(path[index], alongX * past, alongY * past);
    corners[index] = moved(middle, alongY * half, -alongX * half);
    corners[2 * last + 1 - index] = moved(middle, -alongY * half, alongX * half);
  }
  return corners;
}
