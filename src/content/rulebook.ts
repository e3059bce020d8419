import type * as v from "valibot";
import { faultAt, type Place, placeIn, within } from "../parsing/bad-input.ts";
import { readJson } from "../parsing/json.ts";
import { foldName, quote } from "../parsing/names.ts";
import { type Fields, requireFields, tidy, tidyNames, validate } from "../parsing/validate.ts";
import { BUILT_IN, DEFAULT_RULES } from "./built-in.ts";
import { type Catalogue, entryIn, extendCatalogue, idIn, overlay } from "./catalogue.ts";
import { checkFighter, checkRules, checkSpecial, checkStage } from "./consistency.ts";
import { refuseOtherKind } from "./file-kind.ts";
import { type FighterData, FighterSchema } from "./schemas/fighter.ts";
import { RULE_FILE_FIELDS, type RulesData, RulesSchema } from "./schemas/rules.ts";
import { ScoringSchema } from "./schemas/scoring.ts";
import { type SpecialData, SpecialSchema } from "./schemas/special.ts";
import { type StageData, StageSchema } from "./schemas/stage.ts";

export const RULE_FILE_VERSION = 1;

/** A rule set, with every fighter, special and stage that can be played under it. */
export interface Rulebook {
  /** What it was read from, as plain JSON. Send or store this, and `rulebookFrom` gives the rest again. */
  readonly file: unknown;
  readonly rules: RulesData;
  readonly fighters: Catalogue<FighterData>;
  readonly specials: Catalogue<SpecialData>;
  readonly stages: Catalogue<StageData>;
}

type Base = Omit<Rulebook, "file" | "rules"> & { readonly rules: Partial<RulesData> };

function readFolder<Entry>(schema: v.GenericSchema<Entry>, folder: keyof typeof BUILT_IN): Catalogue<Entry> {
  return extendCatalogue(schema, new Map(), BUILT_IN[folder], (id) => placeIn(`${folder}/${id}.json`));
}

const SCORING = readFolder(ScoringSchema, "scoring");
/** What the default rule set is built on. */
const NO_RULES: Base = {
  rules: {},
  fighters: readFolder(FighterSchema, "fighters"),
  specials: readFolder(SpecialSchema, "specials"),
  stages: readFolder(StageSchema, "stages"),
};

/** Before anything else, since a newer file's fields would only be reported as unknown. */
function checkVersion(file: Fields, place: Place): void {
  const version = Object.entries(file).find(([name]) => foldName(name) === "version")?.[1];
  const number = typeof version === "number" || typeof version === "string" ? Number(version) : Number.NaN;
  if (version === undefined || number === RULE_FILE_VERSION) return;
  const advice = number > RULE_FILE_VERSION ? " The file is for a newer Maai: update this one." : "";
  throw faultAt(within(place, "version"), `must be ${RULE_FILE_VERSION}, not ${quote(version)}.${advice}`);
}

function readRules(base: Base, fields: Fields, place: Place): RulesData {
  const changes = { ...fields };
  if (typeof fields.scoring === "string")
    changes.scoring = entryIn(SCORING, fields.scoring, within(place, "scoring"));
  if (fields.roundSeconds === null || fields.roundSeconds === false) changes.roundSeconds = 0;
  const rules = validate(RulesSchema, overlay(base.rules, tidy(RulesSchema, changes, place)), place);
  checkRules(rules, place);
  return rules;
}

function readOnto(baseOf: (parent: unknown) => Base, file: unknown, place: Place): Rulebook {
  const fields = requireFields(file, place);
  checkVersion(fields, place);
  const {
    version,
    extends: parent,
    fighters,
    specials,
    stages,
    ...changes
  } = tidyNames(fields, RULE_FILE_FIELDS, place);
  const base = baseOf(parent);
  const section = <Entry>(
    name: string,
    schema: v.GenericSchema<Entry>,
    known: Catalogue<Entry>,
    files: unknown = {},
  ) =>
    extendCatalogue(schema, known, Object.entries(requireFields(files, within(place, name))), (id) =>
      within(place, name, id),
    );

  const rulebook: Rulebook = {
    file,
    rules: readRules(base, changes, place),
    fighters: section("fighters", FighterSchema, base.fighters, fighters),
    specials: section("specials", SpecialSchema, base.specials, specials),
    stages: section("stages", StageSchema, base.stages, stages),
  };
  for (const [id, fighter] of rulebook.fighters) {
    idIn(rulebook.specials, fighter.special, within(place, "fighters", id, "special"));
    checkFighter(fighter, within(place, "fighters", id));
  }
  for (const [id, special] of rulebook.specials) checkSpecial(special, within(place, "specials", id));
  for (const [id, stage] of rulebook.stages) checkStage(stage, rulebook.rules, within(place, "stages", id));
  return rulebook;
}

const builtIns = new Map<string, Rulebook>();

export const RULE_SET_IDS: readonly string[] = [...BUILT_IN.rules.keys()];

export function builtInRulebook(
  typed: unknown = DEFAULT_RULES,
  place: Place = within(placeIn("The match"), "rules"),
): Rulebook {
  const id = idIn(BUILT_IN.rules, typed, place);
  const known = builtIns.get(id);
  if (known) return known;
  const baseOf = (parent: unknown): Base => (id === DEFAULT_RULES ? NO_RULES : builtInRulebook(parent));
  const rulebook = { ...readOnto(baseOf, BUILT_IN.rules.get(id), placeIn(`rules/${id}.json`)), file: id };
  builtIns.set(id, rulebook);
  return rulebook;
}

/** Reads the id of a built-in rule set, or the contents of a rule file, whoever it came from. */
export function rulebookFrom(file: unknown, place: Place): Rulebook {
  if (typeof file === "string") return builtInRulebook(file, place);
  const baseOf = (parent: unknown): Base => {
    const base = builtInRulebook(parent, within(place, "extends"));
    return { ...base, rules: { ...base.rules, name: "House rules", description: undefined } };
  };
  return readOnto(baseOf, file, place);
}

export function readRuleFile(bytes: Uint8Array, fileName: string): Rulebook {
  refuseOtherKind(bytes, fileName, "rules");
  const place = placeIn(fileName);
  return rulebookFrom(requireFields(readJson(bytes, fileName), place), place);
}
