import * as v from "valibot";
import { explained, group, listOf, oneOf } from "../../parsing/fields.ts";

export const BUILDS = ["slight", "medium", "tall", "heavy"] as const;
export const HAIR_STYLES = ["topknot", "ponytail", "long", "shaved", "bun", "wild", "bob", "braid"] as const;
export const OUTFITS = ["hakama", "wraps", "robe", "wrestler", "feathers", "plates"] as const;
export const FACES = ["stern", "fine", "bearded", "elder"] as const;
export const ACCESSORIES = [
  "headband",
  "scarf",
  "crown",
  "hat",
  "horns",
  "plume",
  "blossom",
  "mask",
  "eyepatch",
  "warPaint",
  "beads",
  "armour",
  "gourd",
  "cape",
  "banner",
  "halo",
] as const;
export type Accessory = (typeof ACCESSORIES)[number];
export const MAX_ACCESSORIES = 4;

function colour(description: string): v.GenericSchema<string> {
  const allowed = 'a colour such as "#2f4a6b"';
  return explained(description, v.pipe(v.string(allowed), v.regex(/^#[0-9a-fA-F]{6}$/, allowed)));
}

export const LookSchema = group("How the fighter is drawn. It never changes a hurtbox.", {
  build: oneOf("The shape of the body.", BUILDS),
  skin: colour("The colour of the skin."),
  face: v.optional(oneOf("The face. It is stern unless set.", FACES)),
  hair: oneOf("The style of the hair.", HAIR_STYLES),
  hairColour: colour("The colour of the hair."),
  outfit: oneOf("The cut of the clothes.", OUTFITS),
  cloth: colour("The main colour of the clothes."),
  trim: colour("The colour of the sash and the edging."),
  accessories: listOf("What else is worn.", oneOf("An accessory.", ACCESSORIES), 0, MAX_ACCESSORIES),
});

export type Look = v.InferOutput<typeof LookSchema>;
