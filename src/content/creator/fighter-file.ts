// A fighter as it is shared: a JSON file, or the same JSON in a link.

import type { InferOutput } from "valibot";
import { BadInput, orUndefined, placeIn, within } from "../../parsing/bad-input.ts";
import { group, identifier, titleFields } from "../../parsing/fields.ts";
import { fromBase64Url, readAcrossGaps, toBase64Url } from "../../parsing/link.ts";
import { validateTyped } from "../../parsing/validate.ts";
import { idIn } from "../catalogue.ts";
import { readAfterHeader } from "../file-kind.ts";
import { builtInRulebook } from "../rulebook.ts";
import { LookSchema } from "../schemas/look.ts";

/** Version 2 has more outfits, hair, styles and specials, so version 1 needs no migration. */
const HEADER = { format: "maai-fighter", version: 2 };

/** A `FighterPick` with nothing left out. It names its moves, and so cannot carry figures of its own. */
export const OwnFighterSchema = group("A fighter.", {
  name: titleFields.name,
  style: identifier("The id of the fighter whose moves it has."),
  special: identifier("The id of its special."),
  look: LookSchema,
});

export type OwnFighter = InferOutput<typeof OwnFighterSchema>;

export function writeFighterFile(fighter: OwnFighter): string {
  return `${JSON.stringify({ ...HEADER, ...fighter }, null, 2)}\n`;
}

export function readFighterFile(bytes: Uint8Array, fileName: string): OwnFighter {
  const place = placeIn(fileName);
  const contents = readAfterHeader(bytes, fileName, "fighter", HEADER.version);
  const fighter = validateTyped(OwnFighterSchema, contents, place);
  const { fighters, specials } = builtInRulebook();
  return {
    ...fighter,
    style: idIn(fighters, fighter.style, within(place, "style")),
    special: idIn(specials, fighter.special, within(place, "special")),
  };
}

/** What follows `#/creator/shared/` in a link. */
export function writeFighterCode(fighter: OwnFighter): string {
  return toBase64Url(new TextEncoder().encode(JSON.stringify({ ...HEADER, ...fighter })));
}

/** Throws unless the code holds whole JSON. */
function bytesOfCode(code: string): Uint8Array {
  // A chat may take the full stop after a link for part of it.
  const bytes = fromBase64Url(code.split(/[^\w+-]/)[0]);
  JSON.parse(new TextDecoder().decode(bytes));
  return bytes;
}

export function readFighterCode(code: string): OwnFighter {
  const bytes = readAcrossGaps(code, (part) => orUndefined(() => bytesOfCode(part)));
  if (bytes) return readFighterFile(bytes, "This link");
  throw new BadInput("This link holds no whole fighter. It may have been cut short: ask for it again.");
}
