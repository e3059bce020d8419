import * as v from "valibot";
import { DEFAULT_RULES } from "../../../content/built-in.ts";
import { builtInRulebook, type Rulebook, rulebookFrom } from "../../../content/rulebook.ts";
import { DEFAULT_PICK, FighterPickSchema, MatchOptionsSchema } from "../../../content/setup.ts";
import { BadInput, placeIn } from "../../../parsing/bad-input.ts";
import { isFields } from "../../../parsing/validate.ts";
import { CPU_LEVELS } from "../../../play/cpu/index.ts";
import { notify } from "../../notices.ts";
import { stored } from "../stored.ts";
import { saveRuleFile } from "./rules.ts";

const ChoicesSchema = v.object({
  /** This player's fighter, then the other side's in an offline match. */
  picks: v.optional(v.strictTuple([FighterPickSchema, FighterPickSchema]), [
    DEFAULT_PICK,
    { style: "swallow" },
  ]),
  cpuLevel: v.optional(v.picklist(CPU_LEVELS), "easy"),
  /** A `Rulebook`'s `file`. */
  rules: v.optional(v.unknown(), DEFAULT_RULES),
  options: v.optional(MatchOptionsSchema, {}),
  /** The Reads page keeps its own, so that a visit to it does not turn the next duel into Reads. */
  reads: v.optional(v.object({ rules: v.unknown(), options: MatchOptionsSchema })),
  hasReadsFriend: v.optional(v.boolean()),
});

export type Choices = v.InferOutput<typeof ChoicesSchema>;

/** What was chosen for the last match, to be offered for the next. */
export const choices = stored({
  name: "choices",
  // Version 2 has more outfits and hair styles.
  migrations: [(older) => older],
  schema: ChoicesSchema,
  initial: () => v.parse(ChoicesSchema, {}),
});

// The first release kept a rule file only here, and so do its backups.
choices.current.subscribe(({ rules }) => {
  if (isFields(rules)) saveRuleFile({ file: rules }, "an earlier rule file");
});

export function changeChoices(changes: Partial<Choices>): void {
  choices.update((present) => ({ ...present, ...changes }));
}

export function chosenRulebook(rules = choices.current.peek().rules): Rulebook {
  try {
    return rulebookFrom(rules, placeIn("The rule file that you last used"));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    notify({ text: error.message, isProblem: true });
    return builtInRulebook();
  }
}
