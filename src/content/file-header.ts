import * as v from "valibot";
import { BadInput } from "../parsing/bad-input.ts";
import { whole } from "../parsing/fields.ts";
import { findName } from "../parsing/names.ts";
import type { Place } from "../parsing/place.ts";
import { type Fields, isFields } from "../parsing/tidy.ts";
import { validateTyped } from "../parsing/validate.ts";

const FORMATS = {
  "maai-fighter": { title: "a Maai fighter", page: "Your fighters" },
  "maai-backup": { title: "a Maai backup", page: "Profile" },
} as const;
type Format = keyof typeof FORMATS;

/** The two fields that open each JSON file that a player exports. */
export interface FileHeader {
  readonly format: Format;
  readonly version: number;
}

const VersionSchema = v.object({ version: whole("The format's version.", 1, 1000) });

/** Checks that a file is of the format expected, and not from a newer Maai. Gives its other fields. */
export function contentsOf(file: unknown, expected: FileHeader, place: Place): Fields {
  const named = Object.entries(isFields(file) ? file : {}).map(([name, value]) => [
    findName(name, ["format", "version"]) ?? name,
    value,
  ]);
  const { format, version, ...contents }: Fields = Object.fromEntries(named);
  const found = typeof format === "string" ? findName(format, Object.keys(FORMATS) as Format[]) : undefined;
  if (found === undefined) {
    throw new BadInput(
      `${place.source} is not ${FORMATS[expected.format].title}: its "format" must be "${expected.format}".`,
    );
  }
  if (found !== expected.format) {
    throw new BadInput(
      `${place.source} is ${FORMATS[found].title}. Import it on the ${FORMATS[found].page} page.`,
    );
  }
  if (validateTyped(VersionSchema, { version }, place).version > expected.version) {
    throw new BadInput(`${place.source} came from a newer Maai. Update this one, then try again.`);
  }
  return contents;
}
