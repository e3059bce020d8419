import type { Accessory } from "../../../../content/schemas/look.ts";
import { blend, GOLD, INK, PAPER } from "../../colours.ts";
import {
  arc,
  band,
  blob,
  disc,
  hull,
  leftOf,
  moved,
  oval,
  polygon,
  rounded,
  section,
  spaceAlong,
  spaceAt,
} from "../geometry.ts";
import { drawRibbon, hanging, trail } from "./cloth.ts";
import { creaseOn, drawFixed, type Figure } from "./figure.ts";

/** When an accessory is drawn: before everything, after the trunk, after the head, or last. */
type Layer = "behind" | "trunk" | "head" | "front";
type Drawing = Partial<Record<Layer, (figure: Figure) => void>> & {
  /** For the layers that keep their shape, what they are fixed to. */
  readonly fixed?: Partial<Record<Layer, "head" | "chest">>;
};
const ON_HEAD = { head: "head" } as const;
const ON_CHEST = { trunk: "chest" } as const;

const STRAW = 0xd2a95e;
const LACQUER = 0x8c2f34;
const JADE = 0x4f9a7c;
const PETAL = 0xf4b6c2;
const WOOD = 0x7a4a2c;

/** In the order of drawing, so that a hat goes over a headband. */
const ACCESSORY_DRAWINGS: Readonly<Record<Accessory, Drawing>> = {
  halo: {
    fixed: { behind: "head" },
    behind({ brush, skeleton: { head } }) {
      for (let ray = 0; ray < 12; ray++) {
        brush.flat(polygon(spaceAt(head(-0.2, 0.3), ray * 30), [0.2, -0.05, 0.2, 0.05, 0.36, 0]), GOLD);
      }
      brush.solid([rounded(oval(head, -0.2, 0.3, 1.9))], GOLD);
      brush.flat(rounded(oval(head, -0.2, 0.3, 1.6)), blend(GOLD, PAPER, 0.6));
    },
  },
  banner: {
    behind({ brush, palette, skeleton: { chest }, pose, time }) {
      const pole = spaceAlong(chest(-0.18, 0), chest(-0.27, 1));
      const belly = 0.25 + 0.015 * Math.sin(time * 0.12) + 0.03 * pose.flow;
      brush.solid([polygon(pole, [0.5, 0, 0.96, 0, 0.96, 0.23, 0.7, belly, 0.48, belly])], PAPER, 0.03);
      brush.flat(disc(pole(0.8, 0.12), 0.07), palette.cloth);
      brush.stroke(pole(0.6, 0.02), pole(0.6, 0.23), 0.04, palette.cloth);
      brush.solid([polygon(pole, [0, -0.006, 1, -0.006, 1, 0.006, 0, 0.006])], WOOD);
    },
  },
  cape: {
    fixed: ON_CHEST,
    behind(figure) {
      const path = trail(figure, figure.skeleton.chest(-0.1, 0.37), { length: 1, lightness: 0.5 });
      figure.brush.ribbon(path, (share) => 0.16 + 0.3 * share, LACQUER);
      figure.brush.curve(path[1], path[4], path[7], 0.016, creaseOn(LACQUER));
    },
    trunk({ brush, skeleton: { chest } }) {
      brush.solid([blob(chest, [-0.23, 0.3, -0.12, 0.45, 0.13, 0.39, 0.12, 0.32])], LACQUER);
      brush.solid([disc(chest(0.1, 0.35), 0.024)], GOLD);
    },
  },
  gourd: {
    trunk(figure) {
      const { brush } = figure;
      const cord = figure.skeleton.pelvis(-0.11, 0.1);
      brush.cutOut("gourd", spaceAlong(cord, hanging(figure, cord, 0.24)), -95, (down) => {
        brush.stroke(down(0, 0), down(0.3, 0), 0.016, LACQUER);
        brush.solid([disc(down(0.38, 0), 0.043), disc(down(0.78, 0), 0.068)], STRAW, 0.022);
        brush.stroke(down(0.53, -0.045), down(0.53, 0.045), 0.018, LACQUER);
      });
    },
  },
  beads: {
    fixed: ON_CHEST,
    trunk({ brush, skeleton: { chest } }) {
      for (const bead of arc(chest(-0.1, 0.39), chest(0.1, -0.02), chest(0.15, 0.36), 8)) {
        brush.solid([disc(bead, 0.027)], JADE);
      }
    },
  },
  scarf: {
    fixed: ON_CHEST,
    behind(figure) {
      const knot = figure.skeleton.chest(-0.08, 0.42);
      drawRibbon(figure, knot, { length: 0.85, lightness: 1.4, phase: 3 }, 0.1, figure.palette.trim);
    },
    trunk({ brush, palette, skeleton: { chest } }) {
      const collar = blob(chest, [-0.14, 0.36, -0.12, 0.49, 0.14, 0.45, 0.17, 0.34, 0.06, 0.28]);
      brush.solid([collar], palette.trim, 0.025);
      brush.stroke(chest(-0.1, 0.41), chest(0.13, 0.35), 0.009, creaseOn(palette.trim));
    },
  },
  armour: {
    front({ brush, build, skeleton: { rearArm } }) {
      brush.cutOut("armour", spaceAlong(rearArm.root, rearArm.joint, 0.4 + 0.6 * build.arm), -60, (bone) => {
        for (const along of [0.34, 0.08, -0.18]) {
          const half = 0.1 + along * 0.04;
          const [end, neck] = [along + 0.3, half - 0.01];
          const lame = polygon(bone, [along, -neck, along, neck, end, half, end, -half]);
          brush.solid([lame], LACQUER);
          brush.flat(section(lame, bone, along + 0.23), GOLD);
        }
      });
    },
  },
  warPaint: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      brush.stroke(head(0.78, -0.22), head(0, -0.14), 0.024, LACQUER);
      brush.stroke(head(0.62, -0.42), head(0.02, -0.46), 0.02, LACQUER);
      brush.stroke(head(0.86, 0.45), head(0.45, 0.72), 0.02, LACQUER);
    },
  },
  eyepatch: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      brush.stroke(head(0.95, 0.35), head(-1.05, -0.2), 0.018, INK);
      brush.flat(blob(head, [0.2, 0.26, 0.86, 0.28, 0.8, -0.28, 0.3, -0.3]), INK);
      brush.flat(oval(head, 0.54, 0, 0.08), GOLD);
    },
  },
  headband: {
    fixed: ON_HEAD,
    behind(figure) {
      const knot = figure.skeleton.head(-1.05, 0.35);
      drawRibbon(figure, knot, { length: 0.5, lightness: 1.5, phase: 0.6 }, 0.042, figure.palette.trim);
      drawRibbon(figure, knot, { length: 0.38, lightness: 1.05, phase: 2.2 }, 0.042, figure.palette.trim);
    },
    head({ brush, palette, skeleton: { head } }) {
      brush.solid([polygon(head, [0.94, 0.56, 0.86, 0.82, -1.06, 0.52, -1.1, 0.26])], palette.trim);
    },
  },
  mask: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      const fox = spaceAlong(head(-0.55, 0.5), head(0.4, 0.85), 0.13);
      const face = blob(fox, [-0.7, 0.5, 0.7, 0.5, 0.75, -0.2, 0, -1.05, -0.75, -0.2]);
      const ears = [-1, 1].map((side) => polygon(fox, [side * 0.1, 0.4, side * 0.65, 0.2, side * 0.6, 1.1]));
      brush.solid([face, ...ears], PAPER);
      for (const side of [-1, 1]) {
        brush.stroke(fox(side * 0.12, -0.15), fox(side * 0.55, 0.1), 0.018, LACQUER);
        brush.stroke(fox(side * 0.4, 0.4), fox(side * 0.55, 0.9), 0.022, LACQUER);
      }
      brush.flat(oval(fox, 0, -0.72, 0.11), INK);
    },
  },
  plume: {
    head({ brush, skeleton: { head }, time, pose }) {
      const tip = moved(head(-2.4, 2.2), -0.06 * pose.flow, 0.015 * Math.sin(time * 0.11));
      const quill = arc(head(-0.1, 0.7), head(-0.5, 2.3), tip, 5);
      const widthAt = (share: number): number => 0.085 * Math.sin((0.06 + 0.94 * share) * Math.PI);
      brush.ribbon(quill, widthAt, PAPER);
      brush.flat(band(quill, widthAt).slice(3, -3), JADE);
    },
  },
  blossom: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      const petals = [0, 1, 2, 3, 4].map((petal) =>
        oval(spaceAt(head(-0.35, 0.62), petal * 72), 0.038, 0, 0.032, 0.025),
      );
      brush.solid(petals, PETAL);
      brush.flat(oval(head, -0.35, 0.62, 0.14), GOLD);
    },
  },
  horns: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      for (const x of [0.6, 0.05]) {
        const horn = arc(head(x, 0.8), head(x + 0.65, 1.15), head(x + 0.5, 1.95), 3);
        brush.ribbon(horn, (share) => 0.062 * (1 - share), PAPER);
      }
    },
  },
  hat: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      const cone = hull([head(-2.35, 0.35), head(0, 0.4), head(2.3, 0.72), head(-0.15, 1.85)]);
      brush.solid([cone], STRAW);
      brush.flat(leftOf(cone, head(-0.9, 0.35), head(-0.15, 1.85)), blend(STRAW, WOOD, 0.4));
      for (const x of [-1.5, -0.2, 0.6, 1.4])
        brush.stroke(head(x, 0.55 + x * 0.07), head(-0.15, 1.8), 0.008, WOOD);
    },
  },
  crown: {
    fixed: ON_HEAD,
    head({ brush, skeleton: { head } }) {
      const band = polygon(head, [-0.78, 0.78, 0.76, 0.88, 0.8, 1.25, -0.86, 1.15]);
      const points = [
        [-0.85, -0.3, -1.0, 1.8],
        [-0.42, 0.36, -0.06, 2.0],
        [0.24, 0.8, 0.9, 1.9],
      ];
      const tines = points.map(([from, to, x, y]) => polygon(head, [from, 1.1, to, 1.1, x, y]));
      brush.solid([band, ...tines, ...points.map(([, , x, y]) => oval(head, x, y, 0.11))], GOLD);
      brush.flat(oval(head, 0, 1.08, 0.16), JADE);
    },
  },
};

const IN_ORDER = Object.keys(ACCESSORY_DRAWINGS) as Accessory[];

export function drawAccessories(figure: Figure, layer: Layer): void {
  for (const name of IN_ORDER) {
    if (!figure.look.accessories.includes(name)) continue;
    const { [layer]: draw, fixed } = ACCESSORY_DRAWINGS[name];
    if (draw && fixed?.[layer]) drawFixed(figure, fixed[layer], name, draw);
    else draw?.(figure);
  }
}
