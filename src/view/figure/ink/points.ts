import { between } from "../../curves.ts";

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

export function lengthOf(x: number, y: number): number {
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
export type Frame = (x: number, y: number) => Point;

export function frameAt(origin: Point, degrees: number, scaleX = 1, scaleY = scaleX): Frame {
  const cos = Math.cos(degrees * DEGREE);
  const sin = Math.sin(degrees * DEGREE);
  return (x, y) => ({
    x: origin.x + x * scaleX * cos - y * scaleY * sin,
    y: origin.y + x * scaleX * sin + y * scaleY * cos,
  });
}

/** x runs from 0 to 1 along the bone, and y across it, to its left. */
export function frameAlong(from: Point, to: Point, girth = 1): Frame {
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
