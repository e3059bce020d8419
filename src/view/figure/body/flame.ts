import { blend, GOLD, PAPER } from "../../inks.ts";
import type { Colour } from "../../pen.ts";
import { frameAt, type Point } from "../ink/points.ts";
import { disc, plate, rounded } from "../ink/shapes.ts";
import type { Figure } from "./figure.ts";

const TONGUES = [-1, 0, 1];

/** Burns about a hand, which is drawn over it. */
export function drawFlame({ brush, time, pose }: Figure, hand: Point, colour: Colour): void {
  const flicker = time + hand.y * 20;
  const tongues = (size: number) =>
    TONGUES.map((tongue) => {
      const height = (tongue === 0 ? 0.34 : 0.24) + 0.04 * Math.sin(flicker * 0.21 + tongue * 2);
      const slant = 10 + 45 * pose.flow + tongue * 26 + 7 * Math.sin(flicker * 0.15 + tongue);
      return plate(frameAt(hand, slant, size), [-0.07, 0, 0.07, 0, 0.06, 0.1, 0, height, -0.06, 0.1]);
    });
  brush.flat(rounded(disc(hand, 0.2)), blend(colour, GOLD, 0.6), 0.35);
  brush.fill([...tongues(1), disc(hand, 0.125)], colour);
  brush.fill([...tongues(0.62), disc(hand, 0.098)], blend(GOLD, PAPER, 0.5));
}
