import { clamp } from "../../../../engine/index.ts";
import type { Colour } from "../../colours.ts";
import { between } from "../../curves.ts";
import { DEGREE, type Point } from "../geometry.ts";
import type { Figure } from "./figure.ts";

export interface Streamer {
  readonly length: number;
  /** 0 hangs dead, and 1 rides the evening breeze. */
  readonly lightness: number;
  /** Sets it fluttering out of step with its neighbours. */
  readonly phase?: number;
  /** The heading that it leaves its root on, if it is stiff there. */
  readonly sprout?: number;
}

const PIECES = 7;

/** The line that a length of cloth or hair takes. A wave runs down it, and grows as it goes. */
export function trail({ pose, time, floor }: Figure, root: Point, streamer: Streamer): Point[] {
  const { length, lightness, phase = 0, sprout } = streamer;
  const wind = lightness * 48 + pose.flow * (75 + Math.max(0, -pose.flow) * 70 * lightness);
  // What sprouts backward would curl into a ball if it were blown forward.
  const blown = clamp(wind, sprout === undefined ? -100 : -8, 100);
  const flutter = 7 + 17 * lightness + 10 * Math.abs(pose.flow);
  const path = [root];
  for (let piece = 0; piece < PIECES; piece++) {
    const share = piece / (PIECES - 1);
    const wave = Math.sin(time * 0.13 - piece * 0.8 + phase) * flutter * (0.3 + share);
    const loose = 270 - blown * (0.7 + 0.4 * share) + wave;
    const degrees = sprout === undefined ? loose : between(sprout, loose, Math.min(1, share * 1.7));
    const { x, y } = path[piece];
    path.push({
      x: x + (Math.cos(degrees * DEGREE) * length) / PIECES,
      y: Math.max(floor + 0.025, y + (Math.sin(degrees * DEGREE) * length) / PIECES),
    });
  }
  return path;
}

export function drawRibbon(
  figure: Figure,
  root: Point,
  streamer: Streamer,
  width: number,
  colour: Colour,
): void {
  const widthAt = (share: number): number => width * (share === 1 ? 0.35 : 0.6 + 0.6 * share);
  figure.brush.ribbon(trail(figure, root, streamer), widthAt, colour);
}

/** Where heavy cloth ends that hangs from `point`. */
export function hanging({ pose, time, floor }: Figure, point: Point, drop: number): Point {
  const swing = (pose.flow * 48 + 7 + 4 * Math.sin(time * 0.07 + point.x * 3)) * DEGREE;
  return {
    x: point.x - Math.sin(swing) * drop,
    y: Math.max(floor + 0.015, point.y - Math.cos(swing) * drop),
  };
}
