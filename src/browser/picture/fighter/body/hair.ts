import type { Look } from "../../../../content/schemas/look.ts";
import { blend, GOLD } from "../../colours.ts";
import { blob, heading, oval, polygon, type Shape, spaceAlong } from "../geometry.ts";
import { type Streamer, trail } from "./cloth.ts";
import { creaseOn, drawFixed, type Figure } from "./figure.ts";

interface HairStyle {
  /** What falls behind the body. */
  readonly behind?: (figure: Figure) => void;
  readonly onHead: (figure: Figure) => void;
}

function scalp({ skeleton: { head } }: Figure): Shape[] {
  return [
    blob(head, [0.98, 0.62, 0.62, 1.14, -0.35, 1.22, -1.08, 0.7, -1.0, 0.2, 0.1, 0.5]),
    blob(head, [-0.3, 0.9, -1.05, 0.75, -1.14, -0.2, -0.7, -0.8, -0.35, -0.45]),
    polygon(head, [0.25, 0.7, -0.5, 0.6, -0.4, 0, -0.02, -0.32]),
  ];
}

function drawScalp(figure: Figure, extras: readonly Shape[]): void {
  const { brush, palette } = figure;
  const { head } = figure.skeleton;
  const shapes = scalp(figure);
  brush.outline([shapes[0], shapes[1], ...extras]);
  brush.fill([...shapes, ...extras], palette.hair);
  brush.stroke(head(0.55, 0.86), head(-0.5, 0.98), 0.011, creaseOn(palette.hair));
  brush.stroke(head(-0.1, 0.62), head(-0.85, 0.66), 0.009, creaseOn(palette.hair));
}

function drawTress(figure: Figure, x: number, y: number, streamer: Streamer, width: number): void {
  const { brush, palette, skeleton } = figure;
  const path = trail(figure, skeleton.head(x, y), streamer);
  brush.ribbon(path, (share) => width * Math.sin((0.16 + 0.84 * share) * Math.PI), palette.hair);
  brush.stroke(path[1], path[2], 0.01, creaseOn(palette.hair));
  brush.stroke(path[3], path[4], 0.009, creaseOn(palette.hair));
}

function drawTie({ brush, palette, skeleton: { head } }: Figure, x: number, y: number): void {
  brush.solid(
    [polygon(head, [x - 0.22, y - 0.12, x + 0.18, y + 0.1, x + 0.08, y + 0.26, x - 0.32, y + 0.04])],
    palette.trim,
  );
}

/** For hair that does not sway. */
function still(draw: HairStyle["onHead"]): HairStyle["onHead"] {
  return (figure) => drawFixed(figure, "head", "hair", draw);
}

const FRINGE = [
  [0.3, 1.05, 0.95, 0.95, 1.16, 0.3, 0.55, 0.6],
  [0, 0.8, 0.65, 0.8, 0.5, 0.36],
];

export const HAIR: Readonly<Record<Look["hair"], HairStyle>> = {
  topknot: {
    onHead(figure) {
      const { head } = figure.skeleton;
      const sway = 0.08 * Math.sin(figure.time * 0.09) - 0.25 * figure.pose.flow;
      drawScalp(figure, [
        polygon(head, [-0.25, 1.1, -0.65, 0.9, -0.85, 1.5, -0.5, 1.6]),
        polygon(head, [-0.5, 1.4, -0.5, 1.85, -0.95 + sway, 2.1, -0.9, 1.4]),
        polygon(head, [-0.6, 1.35, -0.8, 1.85, -1.55 + sway, 1.8, -1.0, 1.35]),
        polygon(head, [-0.7, 1.35, -1.15, 1.6, -1.6 + sway, 1.2]),
        polygon(head, [0.6, 1.0, 0.98, 0.88, 1.2, 0.28]),
      ]);
      drawTie(figure, -0.5, 1.2);
    },
  },
  ponytail: {
    behind(figure) {
      const { head } = figure.skeleton;
      const sprout = (heading(head(0, 0), head(-0.8, 0.8)) + 360) % 360;
      drawTress(figure, -0.72, 1.05, { length: 0.56, lightness: 0.45, sprout: sprout + 15, phase: 1.2 }, 0.1);
      drawTress(figure, -0.72, 1.05, { length: 0.74, lightness: 0.85, sprout }, 0.135);
    },
    onHead: still((figure) => {
      drawScalp(
        figure,
        FRINGE.map((lock) => polygon(figure.skeleton.head, lock)),
      );
      drawTie(figure, -0.7, 1.0);
    }),
  },
  long: {
    behind(figure) {
      drawTress(figure, -0.7, 0.55, { length: 0.78, lightness: 0.95, phase: 0.8 }, 0.13);
      drawTress(figure, -0.6, 0.4, { length: 0.74, lightness: 0.6, sprout: 235 }, 0.2);
    },
    onHead: still((figure) => drawScalp(figure, [])),
  },
  shaved: {
    onHead: still(({ brush, palette, skeleton: { head } }) => {
      const stubble = blend(palette.skin, palette.hair, 0.3);
      brush.flat(
        blob(head, [0.76, 0.72, 0.42, 1.03, -0.35, 1.05, -0.94, 0.6, -0.98, -0.2, -0.55, -0.55, 0.1, 0.45]),
        stubble,
      );
      brush.stroke(head(0.4, 0.84), head(-0.25, 0.9), 0.016, palette.skin);
    }),
  },
  bun: {
    onHead: still((figure) => {
      const { brush, palette } = figure;
      const { head } = figure.skeleton;
      brush.solid([polygon(head, [-1.9, 1.0, -1.88, 1.1, 0.1, 1.75, 0.12, 1.7])], palette.trim);
      drawScalp(figure, [oval(head, -0.8, 1.15, 0.55), polygon(head, FRINGE[0])]);
    }),
  },
  bob: {
    onHead(figure) {
      const { brush, palette, pose, time } = figure;
      const { head } = figure.skeleton;
      const sway = 0.06 * Math.sin(time * 0.1) - 0.35 * pose.flow;
      drawScalp(figure, [
        polygon(head, [-0.3, 0.8, -1.15, 0.65, -1.55 + sway, -0.75, -0.45, -0.95]),
        polygon(head, [-0.6, 1.1, -1.1, 0.4, -1.8 + sway, 0.3]),
        polygon(head, [0.2, 0.7, -0.3, 0.6, -0.1, -0.6, 0.2 + sway / 2, -1]),
        polygon(head, [0.1, 1.15, 0.85, 1.05, 1.2, 0.45, 0.2, 0.52]),
      ]);
      brush.flat(polygon(head, [0.55, 1.08, 0.1, 1.16, -0.5, 0.85, -1.05, -0.3, -0.2, 0.6]), palette.trim);
    },
  },
  braid: {
    behind(figure) {
      const { brush, palette, skeleton } = figure;
      const path = trail(figure, skeleton.head(-0.9, 0.3), { length: 0.8, lightness: 0.55, sprout: 205 });
      const plaits = path
        .slice(1)
        .map((end, index) =>
          polygon(spaceAlong(path[index], end, 0.045 - index * 0.003), [-0.25, 0, 0.35, 1, 1.25, 0, 0.6, -1]),
        );
      brush.solid(plaits, palette.hair);
      brush.fill([plaits[5]], GOLD);
    },
    onHead(figure) {
      const { head } = figure.skeleton;
      drawFixed(figure, "head", "hair", (fixed) => drawScalp(fixed, []));
      // Two stiff locks, like feelers.
      for (const reach of [2.3, 1.5]) {
        const sway = 0.12 * Math.sin(figure.time * 0.08 + reach * 3) - 0.9 * figure.pose.flow;
        const tip = head(reach + sway, 3.3 - reach * 0.7);
        figure.brush.curve(head(0.45, 0.85), head(0.6 + sway / 2, 2.6), tip, 0.026, figure.palette.hair);
      }
    },
  },
  wild: {
    onHead(figure) {
      const { pose, time } = figure;
      const { head } = figure.skeleton;
      const spikes = [
        [0.5, 1.0, 0.75, 1.75],
        [0, 1.1, -0.25, 2.0],
        [-0.5, 0.95, -1.2, 1.8],
        [-0.8, 0.55, -1.85, 1.0],
        [-0.85, 0.05, -1.85, 0.05],
        [-0.7, -0.3, -1.4, -0.85],
      ];
      const locks = spikes.map(([x, y, tipX, tipY], index) => {
        const sway = 0.06 * Math.sin(time * 0.1 + index) - 0.3 * pose.flow;
        return polygon(head, [x - 0.4, y, x + 0.4, y, x, y - 0.4, x, y + 0.4, tipX + sway, tipY]);
      });
      drawScalp(figure, [...locks, polygon(head, FRINGE[0])]);
    },
  },
};
