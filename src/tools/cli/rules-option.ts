import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { builtInRulebook, RULE_SET_IDS, type Rulebook, readRuleFile } from "../../content/rulebook.ts";
import { MAX_FILE_BYTES } from "../../parsing/json.ts";
import { findName } from "../../parsing/names.ts";
import { type Place, placeIn } from "../../parsing/place.ts";
import { readUserFile } from "./files.ts";

export const RULES_FLAG = ["--rules <name or file>", `${RULE_SET_IDS.join(", ")}, or a rule file`] as const;

/** A built-in rule set, or a rule file. A relative path is tried in `folder` first. */
export function loadRulebook(typed?: string, place: Place = placeIn("--rules"), folder = "."): Rulebook {
  if (!typed?.trim() || findName(typed, RULE_SET_IDS)) return builtInRulebook(typed, place);
  const path = [resolve(folder, typed), resolve(typed)].find(existsSync);
  // A bare word that is no file is more likely a misspelt rule set.
  if (path === undefined && !/\.\w|[/\\]|^-$/.test(typed)) return builtInRulebook(typed, place);
  return readRuleFile(readUserFile(path ?? typed, MAX_FILE_BYTES), typed);
}
