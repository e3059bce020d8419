import type { Look } from "../../../../content/schemas/look.ts";
import { blend, type Colour, colourFrom, difference, INK, lightnessOf, PAPER } from "../../colours.ts";
import type { Pose } from "../animation/pose.ts";
import type { FigureBrush } from "../brush.ts";
import type { Build, Skeleton } from "./skeleton.ts";

/** All that the parts of a body are drawn from. */
export interface Figure {
  readonly brush: FigureBrush;
  readonly look: Look;
  readonly build: Build;
  readonly palette: Palette;
  readonly pose: Pose;
  readonly skeleton: Skeleton;
  /** In frames, for whatever flutters. */
  readonly time: number;
  /** The height that cloth comes to rest on. There is none past the edge. */
  readonly floor: number;
  /** The colour that the hands burn with, if they do. */
  readonly glow: Colour | undefined;
}

/** Cuts out what is fixed to the head, the chest or the pelvis. `draw` must use no other part of the skeleton. */
export function drawFixed(
  figure: Figure,
  to: "head" | "chest" | "pelvis",
  name: string,
  draw: (figure: Figure) => void,
): void {
  const { brush, skeleton } = figure;
  brush.cutOut(name, skeleton[to], 0, (space) => draw({ ...figure, skeleton: { ...skeleton, [to]: space } }));
}

export interface Palette {
  readonly skin: Colour;
  readonly hair: Colour;
  readonly cloth: Colour;
  readonly trim: Colour;
  /** For trousers: the cloth, made plainly darker or lighter. */
  readonly under: Colour;
}

type Clothes = readonly [cloth: Colour, trim: Colour];

const SECOND_COLOURS: Readonly<Record<Look["outfit"], Clothes>> = {
  hakama: [0xe6d9bd, 0x7a3348],
  wraps: [0x8a4678, 0xf0e2c8],
  robe: [0x3d4560, 0xdcae52],
  wrestler: [0x35628f, 0xf0e2c8],
  feathers: [0x8a5a44, 0xf0d9a8],
  plates: [0xe8c4cc, 0x7a3348],
};
/** For a fighter whose own clothes are already of the second colour. */
const THIRD_COLOURS: Clothes = [0x8f9a3c, 0x3a2a3c];
const CONFUSABLE = 110;

function clothesOf(look: Look, rival?: Look): Clothes {
  const cloth = colourFrom(look.cloth);
  const isLikeRival = (colour: Colour): boolean =>
    rival?.outfit === look.outfit && difference(colour, colourFrom(rival.cloth)) < CONFUSABLE;
  if (!isLikeRival(cloth)) return [cloth, colourFrom(look.trim)];
  const second = SECOND_COLOURS[look.outfit];
  return isLikeRival(second[0]) ? THIRD_COLOURS : second;
}

/** A fighter who could be taken for `rival` changes clothes. */
export function paletteOf(look: Look, rival?: Look): Palette {
  const [cloth, trim] = clothesOf(look, rival);
  const lightness = lightnessOf(cloth);
  const under =
    lightness > 0.6
      ? blend(trim, 0x3a3548, 0.5)
      : lightness > 0.16
        ? blend(cloth, INK, 0.42)
        : blend(cloth, PAPER, 0.2);
  return { skin: colourFrom(look.skin), hair: colourFrom(look.hairColour), cloth, trim, under };
}

/** For folds and patterns, which must show on any cloth. */
export function creaseOn(colour: Colour): Colour {
  return lightnessOf(colour) > 0.3 ? blend(colour, 0x2a1830, 0.5) : blend(colour, PAPER, 0.24);
}
