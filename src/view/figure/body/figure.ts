import type { Look } from "../../../content/schemas/look.ts";
import type { Colour } from "../../pen.ts";
import type { FigureBrush } from "../ink/brush.ts";
import type { Pose } from "../motion/pose.ts";
import type { Build } from "./builds.ts";
import type { Palette } from "./palette.ts";
import type { Skeleton } from "./skeleton.ts";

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
