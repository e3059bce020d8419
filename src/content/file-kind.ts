// Tells Maai's files apart by their contents, since a file's name says little: five kinds end in .json.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { parse } from "jsonc-parser";
import * as v from "valibot";
import { BadInput, orUndefined, placeIn } from "../parsing/bad-input.ts";
import { whole } from "../parsing/fields.ts";
import { readJson } from "../parsing/json.ts";
import { findName } from "../parsing/names.ts";
import { type Fields, isFields, validateTyped } from "../parsing/validate.ts";
import { RULE_FILE_FIELDS } from "./schemas/rules.ts";

/** What each kind is called, and where it goes. */
const KINDS = {
  replay: ["a replay", 'Open it on the Replays page, or with "maai replay".'],
  zip: ["a zip", "Drop it on the game's page, or unpack it."],
  backup: ["a backup", "Import it on the Profile page."],
  fighter: ["a fighter file", "Import it on the Your fighters page."],
  rules: ["a rule file", "Load it when you set up a match, or give it to --rules."],
  script: ["a script", 'Run it with "maai simulate --script".'],
  desync: ["a desync report", 'Read it with "maai desync".'],
} as const;

export type FileKind = keyof typeof KINDS;

const SCRIPT_FIELDS = ["rules", "stage", "seed", "frames", "position", "p1", "p2"];
const LABELLED = ["backup", "fighter", "desync"] as const;
/** Only this much is looked at, so a huge file costs no more than a small one. */
const HEAD_BYTES = 64 * 1024;

/** A msgpack map of any size whose first field is "maai", in hexadecimal. */
const REPLAY_START = /^(8.|de.{4}|df.{8})a46d616169/;
const ZIP_START = /^504b(0304|0506)/;

/** As much as can be made out, since a file with a mistake in it is still of its kind. */
function fieldsIn(bytes: Uint8Array): Fields {
  // The parser throws only at what nests deeper than the stack.
  const value: unknown = orUndefined(() => parse(legacyHookDecode(bytes.subarray(0, HEAD_BYTES))));
  return isFields(value) ? value : {};
}

/** A guess from the file's start. Only the kind's own reader can say that it is sound. */
export function kindOfFile(bytes: Uint8Array): FileKind | undefined {
  const start = bytesToHex(bytes.subarray(0, 10));
  if (REPLAY_START.test(start)) return "replay";
  if (ZIP_START.test(start)) return "zip";

  const fields = fieldsIn(bytes);
  const names = Object.keys(fields).filter((name) => name !== "$schema");
  const format = fields[names.find((name) => findName(name, ["format"])) ?? "format"];
  if (typeof format === "string") return LABELLED.find((kind) => findName(format, [`maai-${kind}`]));

  // These two carry no label, so they are known by their fields, of which some may be misspelt.
  const isMostly = (known: readonly string[]): boolean =>
    names.length > 0 && 2 * names.filter((name) => findName(name, known)).length >= names.length;
  if (isMostly(RULE_FILE_FIELDS)) return "rules";
  return isMostly(SCRIPT_FIELDS) ? "script" : undefined;
}

/** Says what a file is and where it goes, if it is one of Maai's but not of the kind expected. */
export function describeOtherKind(bytes: Uint8Array, source: string, expected: FileKind): string | undefined {
  const kind = kindOfFile(bytes);
  if (kind === undefined || kind === expected) return undefined;
  const [title, advice] = KINDS[kind];
  return `${source} is ${title}, not ${KINDS[expected][0]}. ${advice}`;
}

export function refuseOtherKind(bytes: Uint8Array, source: string, expected: FileKind): void {
  const message = describeOtherKind(bytes, source, expected);
  if (message) throw new BadInput(message);
}

const VersionSchema = v.object({ version: whole("The format's version.", 1, 1000) });

/** Checks that a file has the header of `kind`, and is not from a newer Maai. Gives its other fields. */
export function readAfterHeader(
  bytes: Uint8Array,
  source: string,
  kind: "fighter" | "backup",
  newestVersion: number,
  maxBytes?: number,
): Fields {
  refuseOtherKind(bytes, source, kind);
  const file = readJson(bytes, source, maxBytes);
  const named = Object.entries(isFields(file) ? file : {}).map(([name, value]) => [
    findName(name, ["format", "version"]) ?? name,
    value,
  ]);
  const { format, version, ...contents }: Fields = Object.fromEntries(named);
  if (typeof format !== "string" || !findName(format, [`maai-${kind}`]))
    throw new BadInput(`${source} is not ${KINDS[kind][0]}: its "format" must be "maai-${kind}".`);
  if (validateTyped(VersionSchema, { version }, placeIn(source)).version > newestVersion)
    throw new BadInput(`${source} came from a newer Maai. Update this one, then try again.`);
  return contents;
}
