// A fighter as it is shared: a JSON file, or the same JSON in a link.

import { fromBase64Url, toBase64Url } from "../../replays/link/base64url.ts";
import { BadInput } from "../content/bad-input.ts";
import { idIn } from "../content/catalogue.ts";
import { readJson } from "../content/reading/json.ts";
import { readAcrossGaps } from "../content/reading/link.ts";
import { placeIn, within } from "../content/reading/place.ts";
import { validateTyped } from "../content/reading/validate.ts";
import { builtInRulebook } from "../content/rulebook.ts";
import { group } from "../content/schemas/fields.ts";
import { type OwnFighter, ownFighterFields } from "../storage/kept/fighters.ts";
import { contentsOf, type Label } from "../storage/labelled.ts";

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
