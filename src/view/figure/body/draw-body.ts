import type { Look } from "../../../content/schemas/look.ts";
import { hakama } from "../outfits/hakama.ts";
import { type Outfit, seatShape } from "../outfits/outfit.ts";
import { robe } from "../outfits/robe.ts";
import { wraps } from "../outfits/wraps.ts";
import { wrestler } from "../outfits/wrestler.ts";
import { drawAccessories } from "./accessories.ts";
import { drawEar, drawFace, drawNeck, drawThroat } from "./face.ts";
import type { Figure } from "./figure.ts";
import { HAIR } from "./hair.ts";

const OUTFIT_OF: Readonly<Record<Look["outfit"], Outfit>> = { hakama, wraps, robe, wrestler };

/** From the back to the front. The chest is turned to the viewer, so the lead limbs are the far ones. */
export function drawBody(figure: Figure): void {
  const { brush, look, skeleton } = figure;
  const outfit = OUTFIT_OF[look.outfit];
  const hair = HAIR[look.hair];
  drawAccessories(figure, "behind");
  outfit.behind(figure);
  hair.behind?.(figure);
  brush.outline([outfit.shoulder(figure, skeleton.leadArm), seatShape(figure)]);
  outfit.leg(figure, skeleton.leadLeg);
  outfit.arm(figure, skeleton.leadArm);
  outfit.leg(figure, skeleton.rearLeg);
  brush.outline([outfit.shoulder(figure, skeleton.rearArm)]);
  drawNeck(figure);
  outfit.trunk(figure);
  drawThroat(figure);
  drawAccessories(figure, "trunk");
  drawFace(figure);
  hair.onHead(figure);
  drawEar(figure);
  drawAccessories(figure, "head");
  outfit.arm(figure, skeleton.rearArm);
  drawAccessories(figure, "front");
}
