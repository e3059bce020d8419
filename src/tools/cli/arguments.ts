import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { builtInRulebook, RULE_SET_IDS, type Rulebook, readRuleFile } from "../../content/rulebook.ts";
import { MAX_SEED } from "../../content/setup.ts";
import { BadInput, type Place, placeIn } from "../../parsing/bad-input.ts";
import { MAX_FILE_BYTES } from "../../parsing/json.ts";
import { findName } from "../../parsing/names.ts";
import { readUserFile } from "./files.ts";

type Parser = (text: string) => number;

function parserOf(kind: string, isOfKind: (value: number) => boolean, min: number, max: number): Parser {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (isOfKind(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}

export function wholeNumber(min: number, max: number): Parser {
  return parserOf("a whole number", Number.isInteger, min, max);
}

export function decimalNumber(min: number, max: number): Parser {
  return parserOf("a number", Number.isFinite, min, max);
}

export const seedNumber: Parser = wholeNumber(0, MAX_SEED);

/** Narrow, so that a negative number or a secret that begins with a dash is still a value. */
const FLAG = /^(-[a-zA-Z]|--|--[a-z][a-z\d-]*(=.*)?)$/;

/** Commander would take `--out --json` to name a file. */
export function refuseFlagsAsValues(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    command.on(`option:${option.name()}`, (value: string) => {
      if (FLAG.test(value)) throw new BadInput(`${option.flags} needs a value, but is followed by ${value}.`);
    });
  }
  command.commands.forEach(refuseFlagsAsValues);
}

export const RULES_FLAG = ["--rules <name or file>", `${RULE_SET_IDS.join(", ")}, or a rule file`] as const;

/** A built-in rule set, or a rule file. A relative path is tried in `folder` first. */
export function loadRulebook(typed?: string, place: Place = placeIn("--rules"), folder = "."): Rulebook {
  if (!typed?.trim() || findName(typed, RULE_SET_IDS)) return builtInRulebook(typed, place);
  const path = [resolve(folder, typed), resolve(typed)].find(existsSync);
  // A bare word that is no file is more likely a misspelt rule set.
  if (path === undefined && !/\.\w|[/\\]|^-$/.test(typed)) return builtInRulebook(typed, place);
  return readRuleFile(readUserFile(path ?? typed, MAX_FILE_BYTES), typed);
}
