// The rule sets to choose from: those built in, then every rule file that the player has loaded.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { explainingBadInput, offerUndo } from "../../browser/notices.ts";
import { changeChoices, choices } from "../../browser/storage/player-data/choices.ts";
import {
  isSameRules,
  type RuleFile,
  removeRuleFile,
  ruleFiles,
  saveRuleFile,
} from "../../browser/storage/player-data/rules.ts";
import { builtInRulebook, RULE_SET_IDS, type Rulebook, rulebookFrom } from "../../content/rulebook.ts";
import { BadInput, placeIn } from "../../parsing/bad-input.ts";
import { FileButton, useRuleFiles } from "../files/drop-zone.tsx";
import { Choice, type Option } from "../parts/choice.tsx";

interface RulesProps {
  readonly rulebook: Rulebook;
  readonly onChange: (rulebook: Rulebook) => void;
}

const open = ({ file, fileName }: RuleFile): Rulebook => rulebookFrom(file, placeIn(fileName));

/** One that cannot be read, as from a newer Maai, goes by its file's name and says why when it is pressed. */
function titleOf(ruleFile: RuleFile): string {
  try {
    return open(ruleFile).rules.name;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return ruleFile.fileName;
  }
}

/** A name that is taken gets its file's name after it, and then a number. */
function labelled(all: readonly RuleFile[]): Option<RuleFile>[] {
  const taken = new Set<string>();
  return all.map((value) => {
    const title = titleOf(value);
    let label = taken.has(title) ? `${title} (${value.fileName})` : title;
    for (let copy = 2; taken.has(label); copy++) label = `${title} (${value.fileName}, ${copy})`;
    taken.add(label);
    return { value, label };
  });
}

export function RulesChoice({
  rulebook,
  onChange,
  disabled,
}: RulesProps & { readonly disabled: boolean }): VNode {
  const kept = ruleFiles.current.value;
  const options = useMemo(() => {
    const own = [...RULE_SET_IDS.map((id) => ({ file: id, fileName: id })), ...(disabled ? [] : kept)];
    const isOwn = own.some((each) => isSameRules(each, rulebook));
    return labelled(isOwn ? own : [...own, { file: rulebook.file, fileName: "in use" }]);
  }, [kept, rulebook, disabled]);
  return (
    <Choice
      label="Rules"
      options={options}
      value={options.find(({ value }) => isSameRules(value, rulebook))?.value}
      onChange={(chosen) => explainingBadInput(() => chosen && onChange(open(chosen)))}
      disabled={disabled}
    />
  );
}

export function RuleFileButtons({ rulebook, onChange }: RulesProps): VNode {
  const inUse = ruleFiles.current.value.find((each) => isSameRules(each, rulebook));
  useRuleFiles(onChange);
  const remove = (removed: RuleFile): void => {
    onChange(builtInRulebook(rulebook.rules.reads ? "reads" : undefined));
    // The Reads page and the others each keep their own choice, and either may be this very file.
    const { rules, reads } = choices.current.peek();
    if (isSameRules(removed, { file: rules })) changeChoices({ rules: builtInRulebook().file });
    if (isSameRules(removed, { file: reads?.rules })) changeChoices({ reads: undefined });
    removeRuleFile(removed);
    offerUndo(`Removed \u2068${removed.fileName}\u2069.`, () => saveRuleFile(removed, removed.fileName));
  };
  return (
    <div class="row last">
      {inUse && (
        <button type="button" onClick={() => remove(inUse)}>
          Remove this rule file
        </button>
      )}
      <FileButton expects="rules">Load a rule file</FileButton>
    </div>
  );
}
