import * as v from "valibot";
import { type Pair, pairOf } from "../engine/index.ts";
import { type Place, placeIn, within } from "../parsing/bad-input.ts";
import { group, identifier, MAX_NAME_LENGTH, text, titleFields, whole } from "../parsing/fields.ts";
import { validate } from "../parsing/validate.ts";
import { DEFAULT_FIGHTER, DEFAULT_STAGE } from "./built-in.ts";
import { entryIn } from "./catalogue.ts";
import { checkFighter, checkRules, checkSpecial, checkStage } from "./consistency.ts";
import type { Rulebook } from "./rulebook.ts";
import { FighterSchema } from "./schemas/fighter.ts";
import { LookSchema } from "./schemas/look.ts";
import { ReadsSchema } from "./schemas/reads.ts";
import { RulesSchema } from "./schemas/rules.ts";
import { SpecialSchema } from "./schemas/special.ts";
import { StageSchema } from "./schemas/stage.ts";

export const MAX_SEED = 0xffff_ffff;

export const PlayerNameSchema = text("The player's name.", MAX_NAME_LENGTH);

/** It names figures and cannot carry any, so an opponent's pick is never stronger than ours could be. */
export const FighterPickSchema = group("A choice of fighter.", {
  style: identifier("The id of the fighter whose moves it has."),
  special: v.optional(identifier("The id of its special, if not the style's own.")),
  name: v.optional(titleFields.name),
  look: v.optional(LookSchema),
});
export type FighterPick = v.InferOutput<typeof FighterPickSchema>;

/** What the host chooses on top of a rulebook. Whatever is left out is the rulebook's own. */
export const MatchOptionsSchema = group("The options of a match.", {
  stage: v.optional(identifier("The id of the stage.")),
  breaths: v.optional(RulesSchema.entries.breaths),
  roundSeconds: v.optional(RulesSchema.entries.roundSeconds),
  allowDraws: v.optional(RulesSchema.entries.allowDraws),
  turnSeconds: v.optional(ReadsSchema.entries.turnSeconds),
});
export type MatchOptions = v.InferOutput<typeof MatchOptionsSchema>;

const PlayerSchema = group("One side.", {
  name: PlayerNameSchema,
  fighter: FighterSchema,
  special: SpecialSchema,
});
export type Player = v.InferOutput<typeof PlayerSchema>;

const MatchSetupSchema = group("A match's setup.", {
  seed: whole("What everything random in the match is drawn from.", 0, MAX_SEED),
  rules: RulesSchema,
  stage: StageSchema,
  players: v.strictTuple([PlayerSchema, PlayerSchema], "a list of 2 players"),
});

/** All that a match depends on besides its inputs, with nothing left to look up. A replay stores it. */
export type MatchSetup = Omit<v.InferOutput<typeof MatchSetupSchema>, "players"> & {
  readonly players: Pair<Player>;
};

export interface Entrant {
  readonly name: string;
  readonly pick: FighterPick;
}

export const DEFAULT_PICK: FighterPick = { style: DEFAULT_FIGHTER };

export function isPlayable({ fighters, specials }: Rulebook, { style, special }: FighterPick): boolean {
  return fighters.has(style) && (special === undefined || specials.has(special));
}

/** A pick may name a fighter from a rule file that is no longer the one in use. */
export function playablePick(rulebook: Rulebook, pick: FighterPick): FighterPick {
  return isPlayable(rulebook, pick) ? pick : DEFAULT_PICK;
}

export function isSamePick(first: FighterPick, second: FighterPick): boolean {
  const describe = ({ name, style, special, look }: FighterPick): string =>
    JSON.stringify([name, style, special, Object.entries(look ?? {}).sort()]);
  return describe(first) === describe(second);
}

/** Checks a setup that came from a file or a peer. */
export function checkSetup(value: unknown, place: Place): MatchSetup {
  const setup = validate(MatchSetupSchema, value, place);
  checkRules(setup.rules, within(place, "rules"));
  checkStage(setup.stage, setup.rules, within(place, "stage"));
  setup.players.forEach(({ fighter, special }, side) => {
    checkFighter(fighter, within(place, "players", side, "fighter"));
    checkSpecial(special, within(place, "players", side, "special"));
  });
  return setup;
}

export function playerFrom(
  rulebook: Rulebook,
  { name, pick }: Entrant,
  place: Place = placeIn("The match"),
): Player {
  const style = entryIn(rulebook.fighters, pick.style, within(place, "fighter"));
  const special = pick.special ?? style.special;
  return {
    name,
    fighter: { ...style, special, name: pick.name ?? style.name, look: pick.look ?? style.look },
    special: entryIn(rulebook.specials, special, within(place, "special")),
  };
}

/** Descriptions are for choosing, and would only swell a replay. */
function withoutDescriptions(value: unknown): unknown {
  return JSON.parse(
    JSON.stringify(value, (name, field: unknown) => (name === "description" ? undefined : field)),
  );
}

export function resolveSetup(
  rulebook: Rulebook,
  options: MatchOptions,
  entrants: Pair<Entrant>,
  seed: number,
  place: Place = placeIn("The match"),
): MatchSetup {
  const { reads } = rulebook.rules;
  const { stage = DEFAULT_STAGE, turnSeconds = reads?.turnSeconds, ...changes } = options;
  const chosen = Object.entries(changes).filter(([, value]) => value !== undefined);
  const setup = {
    seed,
    rules: { ...rulebook.rules, ...Object.fromEntries(chosen), reads: reads && { ...reads, turnSeconds } },
    stage: entryIn(rulebook.stages, stage, within(place, "stage")),
    players: pairOf((side) => playerFrom(rulebook, entrants[side], within(place, `p${side + 1}`))),
  };
  return checkSetup(withoutDescriptions(setup), place);
}
