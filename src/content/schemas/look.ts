import * as v from "valibot";
import { explained, group, listOf, oneOf } from "./fields.ts";

export const BUILDS = ["slight", "medium", "tall", "heavy"] as const;
export const HAIR_STYLES = ["topknot", "ponytail", "long", "shaved"] as const;
export const OUTFITS = ["hakama", "wraps", "robe", "wrestler"] as const;
export const ACCESSORIES = ["headband", "crown"] as const;

function colour(description: string): v.GenericSchema<string> {
  const allowed = 'a colour such as "#2f4a6b"';
  return explained(description, v.pipe(v.string(allowed), v.regex(/^#[0-9a-fA-F]{6}$/, allowed)));
}

export const LookSchema = group("How the fighter is drawn. It never changes a hurtbox.", {
  build: oneOf("The shape of the body.", BUILDS),
  skin: colour("The colour of the skin."),
  hair: oneOf("The style of the hair.", HAIR_STYLES),
  hairColour: colour("The colour of the hair."),
  outfit: oneOf("The cut of the clothes.", OUTFITS),
  cloth: colour("The main colour of the clothes."),
  trim: colour("The colour of the sash and the edging."),
  accessories: listOf("What else is worn.", oneOf("An accessory.", ACCESSORIES), 0, 4),
});

export type Look = v.InferOutput<typeof LookSchema>;
