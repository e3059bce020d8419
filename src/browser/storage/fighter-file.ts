// A fighter as it is shared: a JSON file, or the same JSON in a link.

import { idIn } from "../../content/catalogue.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { fromBase64Url, toBase64Url } from "../../parsing/base64url.ts";
import { group } from "../../parsing/fields.ts";
import { readJson } from "../../parsing/json.ts";
import { readAcrossGaps } from "../../parsing/link.ts";
import { placeIn, within } from "../../parsing/place.ts";
import { validateTyped } from "../../parsing/validate.ts";
import { type OwnFighter, ownFighterFields } from "./kept/fighters.ts";
import { contentsOf, type Label } from "./labelled.ts";

const LABEL: Label = { format: "maai-fighter", version: 1 };
const FighterFileSchema = group("A fighter.", ownFighterFields);

export function writeFighterFile(fighter: OwnFighter): string {
  return `${JSON.stringify({ ...LABEL, ...fighter }, null, 2)}\n`;
}

export function readFighterFile(bytes: Uint8Array, fileName: string): OwnFighter {
  const place = placeIn(fileName);
  const fighter = validateTyped(
    FighterFileSchema,
    contentsOf(readJson(bytes, fileName), LABEL, place),
    place,
  );
  const { fighters, specials } = builtInRulebook();
  return {
    ...fighter,
    style: idIn(fighters, fighter.style, within(place, "style")),
    special: idIn(specials, fighter.special, within(place, "special")),
  };
}

/** What follows `#/creator/shared/` in a link. */
export function writeFighterCode(fighter: OwnFighter): string {
  return toBase64Url(new TextEncoder().encode(JSON.stringify({ ...LABEL, ...fighter })));
}

function bytesOfCode(code: string): Uint8Array | undefined {
  try {
    // A chat may take the full stop after a link for part of it.
    const bytes = fromBase64Url(code.split(/[^\w+-]/)[0]);
    JSON.parse(new TextDecoder().decode(bytes));
    return bytes;
  } catch {
    return undefined;
  }
}

export function readFighterCode(code: string): OwnFighter {
  const bytes = readAcrossGaps(code, bytesOfCode);
  if (bytes) return readFighterFile(bytes, "This link");
  throw new BadInput("This link holds no whole fighter. It may have been cut short: ask for it again.");
}
