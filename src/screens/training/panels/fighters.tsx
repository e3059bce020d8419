import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { changeChoices, choices } from "../../../browser/storage/kept/choices.ts";
import { changeOptions, trainingOptions } from "../../../browser/storage/kept/training.ts";
import { builtInRulebook } from "../../../content/rulebook.ts";
import { playablePick } from "../../../content/setup.ts";
import { SIDES } from "../../../engine/index.ts";
import { Choice } from "../../parts/choice.tsx";
import { FighterSelect } from "../../setup/fighter-select.tsx";
import { bound } from "./binding.ts";

export function FightersPanel(): VNode {
  const rulebook = useMemo(() => builtInRulebook(), []);
  const { picks } = choices.current.value;
  const shown = [picks[0], trainingOptions.current.value.dummyPick].map((pick) =>
    playablePick(rulebook, pick),
  );
  const stages = [...rulebook.stages].map(([value, { name }]) => ({ value, label: name }));
  return (
    <>
      <Choice label="Stage" options={stages} {...bound("stage")} />
      <div class="columns">
        {SIDES.map((side) => (
          <FighterSelect
            key={side}
            rulebook={rulebook}
            side={side}
            heading={side === 0 ? "You" : "The dummy"}
            pick={shown[side]}
            against={shown[1 - side]}
            onPick={(pick) =>
              side === 0 ? changeChoices({ picks: [pick, picks[1]] }) : changeOptions({ dummyPick: pick })
            }
          />
        ))}
      </div>
    </>
  );
}
