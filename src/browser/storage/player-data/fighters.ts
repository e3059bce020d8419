import * as v from "valibot";
import { OwnFighterSchema } from "../../../content/creator/fighter-file.ts";
import { isSamePick } from "../../../content/setup.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { group, identifier, listOf } from "../../../parsing/fields.ts";
import { freshId, stored } from "../stored.ts";

const MAX_SAVED_FIGHTERS = 100;

const SavedSchema = group("A saved fighter.", {
  id: identifier("What tells it from the others while it is changed."),
  fighter: OwnFighterSchema,
});

export type SavedFighter = v.InferOutput<typeof SavedSchema>;

export const fighters = stored({
  name: "fighters",
  schema: listOf("The player's own fighters.", SavedSchema, 0, MAX_SAVED_FIGHTERS),
  initial: (): SavedFighter[] => [],
  // Version 2 has more outfits and hair styles.
  migrations: [(older) => older],
  merge: mergeFighters,
});

/** The list with `saved` in place of the fighter with its id, or else at the end. */
export function withFighter(list: readonly SavedFighter[], saved: SavedFighter): SavedFighter[] {
  // Parsing also puts the fields in one order, so that fighters can be compared as text.
  const checked = v.parse(SavedSchema, saved);
  if (list.some(({ id }) => id === saved.id))
    return list.map((each) => (each.id === saved.id ? checked : each));
  if (list.length < MAX_SAVED_FIGHTERS) return [...list, checked];
  throw new BadInput(`There is room for ${MAX_SAVED_FIGHTERS} saved fighters. Delete one first.`);
}

/** Nothing is replaced: a fighter that is already there is left out, and one that differs is added. */
export function mergeFighters(
  ours: readonly SavedFighter[],
  theirs: readonly SavedFighter[],
): SavedFighter[] {
  return theirs.reduce<SavedFighter[]>(
    (list, { id, fighter }) => {
      if (list.some((saved) => isSamePick(saved.fighter, fighter))) return list;
      return withFighter(list, { id: list.some((saved) => saved.id === id) ? freshId() : id, fighter });
    },
    [...ours],
  );
}
