import * as v from "valibot";
import type { Rulebook } from "../../../content/rulebook.ts";
import { stored } from "../stored.ts";

const RuleFileSchema = v.object(
  {
    fileName: v.string("a file's name"),
    /** A `Rulebook`'s `file`. It is checked when it is used, so that one bad file cannot cost the rest. */
    file: v.unknown(),
  },
  "a rule file",
);

export type RuleFile = v.InferOutput<typeof RuleFileSchema>;

/** Every rule file that the player has loaded, oldest first. */
export const ruleFiles = stored({
  name: "rules",
  schema: v.array(RuleFileSchema, "a list of rule files"),
  initial: (): RuleFile[] => [],
  merge: mergeRuleFiles,
});

export function isSameRules(first: Pick<Rulebook, "file">, second: Pick<Rulebook, "file">): boolean {
  return JSON.stringify(first.file) === JSON.stringify(second.file);
}

/** A file is known by what it says: two that share a name may have come from different friends. */
function mergeRuleFiles(ours: readonly RuleFile[], theirs: readonly RuleFile[]): RuleFile[] {
  const all = [...ours, ...theirs];
  return all.filter((each, index) => all.findIndex((other) => isSameRules(each, other)) === index);
}

/** Offers it under Rules from now on, wherever a match is set up. */
export function saveRuleFile({ file }: Pick<Rulebook, "file">, fileName: string): void {
  if (ruleFiles.current.peek().some((each) => isSameRules(each, { file }))) return;
  ruleFiles.update((kept) => mergeRuleFiles(kept, [{ fileName, file }]));
}

export function removeRuleFile(rules: Pick<Rulebook, "file">): void {
  ruleFiles.update((kept) => kept.filter((each) => !isSameRules(each, rules)));
}
