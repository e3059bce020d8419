// JSON Schemas for editors, made from the schemas that the game itself checks files with.

import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { BUILT_IN, type Files } from "../../content/built-in.ts";
import { RULE_FILE_VERSION } from "../../content/rulebook.ts";
import { FighterSchema } from "../../content/schemas/fighter.ts";
import { RulesSchema } from "../../content/schemas/rules.ts";
import { ScoringSchema } from "../../content/schemas/scoring.ts";
import { SpecialSchema } from "../../content/schemas/special.ts";
import { StageSchema } from "../../content/schemas/stage.ts";
import { ScriptSchema } from "../../play/script/script.ts";

type Properties = NonNullable<JsonSchema["properties"]>;

/** With nothing required, since a file gives only what it changes. */
function partial(schema: v.GenericSchema): JsonSchema {
  const withoutRequired = (name: string, value: unknown): unknown =>
    name === "required" || name === "$schema" ? undefined : value;
  return JSON.parse(JSON.stringify(toJsonSchema(schema), withoutRequired));
}

function adding(schema: JsonSchema, properties: Properties): JsonSchema {
  return { ...schema, properties: { ...schema.properties, ...properties } };
}

function extendable(schema: v.GenericSchema, builtIn: Files): JsonSchema {
  const description = "The id of the one to start from. Give only the fields that differ.";
  return adding(partial(schema), { extends: { type: "string", description, examples: [...builtIn.keys()] } });
}

/** Every row of moves has the same long list of fields, so a file spells each list out once. */
function withRowsShared(schema: JsonSchema): JsonSchema {
  const definitions: Properties = {};
  const shared = JSON.stringify(schema, (_name, value: JsonSchema | undefined) => {
    if (!value?.properties?.hits || !value.properties.name || value.properties.base) return value;
    const { description, ...row } = value;
    const name = row.properties?.chip ? "strike" : "grab";
    definitions[name] = row;
    return { description, allOf: [{ $ref: `#/definitions/${name}` }] };
  });
  return { ...JSON.parse(shared), ...(definitions.strike && { definitions }) };
}

function asFile(schema: JsonSchema): JsonSchema {
  const pointer = { $schema: { type: "string", description: "Where an editor finds this schema." } } as const;
  return { $schema: "http://json-schema.org/draft-07/schema#", ...withRowsShared(adding(schema, pointer)) };
}

export function jsonSchemas(): Record<string, JsonSchema> {
  const fighter = extendable(FighterSchema, BUILT_IN.fighters);
  const special = extendable(SpecialSchema, BUILT_IN.specials);
  const stage = extendable(StageSchema, BUILT_IN.stages);
  const scoring = partial(ScoringSchema);
  const byId = (entries: string, entry: JsonSchema): JsonSchema => ({
    type: "object",
    description: `${entries} by id. A new id adds one, and a known id changes it.`,
    additionalProperties: entry,
  });
  const rules = adding(extendable(RulesSchema, BUILT_IN.rules), {
    version: { const: RULE_FILE_VERSION, description: "The version of the rule file format." },
    scoring: {
      description: "The judges' weights, or the id of a built-in set of them.",
      anyOf: [scoring, { enum: [...BUILT_IN.scoring.keys()] }],
    },
    fighters: byId("Fighters", fighter),
    specials: byId("Specials", special),
    stages: byId("Stages", stage),
  });
  const files = { rules, fighter, special, stage, scoring, script: toJsonSchema(ScriptSchema) };
  return Object.fromEntries(Object.entries(files).map(([name, schema]) => [name, asFile(schema)]));
}
