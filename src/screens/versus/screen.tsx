// `#/versus/cpu` and `#/versus/local` set up a match, and `#/versus/reads` either kind in Reads.
// `/fight` after any of them plays it, so Back returns here.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { needsPad } from "../../browser/input/labels.ts";
import { changeChoices, choices, chosenRulebook } from "../../browser/storage/player-data/choices.ts";
import { offlineName } from "../../browser/storage/player-data/settings.ts";
import { DEFAULT_STAGE } from "../../content/built-in.ts";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { type MatchOptions, playablePick, resolveSetup } from "../../content/setup.ts";
import { pairOf, SIDES } from "../../engine/index.ts";
import { CPU_LEVELS } from "../../play/cpu/index.ts";
import type { Scene } from "../../play/driver.ts";
import { freshSeed } from "../../play/driver.ts";
import { afterMatch, CPU_TITLES, type MatchSet } from "../../play/offline-match.ts";
import { OfflineMatchView } from "../offline/offline-match.tsx";
import { Choice } from "../parts/choice.tsx";
import { PadNeeded } from "../parts/controls-card.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { goBack, goTo, hrefTo, replaceWith, type ScreenProps } from "../route.ts";
import { FighterSelect } from "../setup/fighter-select.tsx";
import { OptionsPanel, playableOptions } from "../setup/options-panel.tsx";
import "./versus.css";

/** Outlives the page while a result is up, so that Back from its replay finds the set as it was left. */
let atResult: MatchSet | undefined;

function SetView({ first }: { readonly first: MatchSet }): VNode {
  const [set, changeSet] = useState(first);
  const { setup, contestants, score } = set;
  const onOver = ({ match }: Scene): void => {
    atResult = afterMatch(set, match);
    changeSet(atResult);
  };
  const rematch = (): void => {
    atResult = undefined;
    changeSet({ ...set, setup: { ...setup, seed: freshSeed() } });
  };
  return (
    <OfflineMatchView
      key={setup.seed}
      setup={setup}
      contestants={contestants}
      setScore={score}
      isIntroduced={setup === first.setup}
      onOver={onOver}
      next={
        <button type="button" class="primary" onClick={rematch}>
          Rematch
        </button>
      }
    >
      <button type="button" onClick={() => goBack()}>
        Change fighter
      </button>
      <a class="button" href={hrefTo("")}>
        Menu
      </a>
    </OfflineMatchView>
  );
}

interface RulesAndOptions {
  readonly rulebook: Rulebook;
  readonly options: MatchOptions;
}

function lastRules(mustBeReads: boolean): RulesAndOptions {
  const { options, reads } = choices.current.peek();
  if (mustBeReads && reads) return { rulebook: chosenRulebook(reads.rules), options: reads.options };
  const rulebook = chosenRulebook();
  if (!mustBeReads || rulebook.rules.reads) return { rulebook, options };
  return { rulebook: builtInRulebook("reads"), options: { stage: options.stage } };
}

export default function Versus({ path: [opponent = "cpu", stage] }: ScreenProps): VNode {
  const isReadsPage = opponent === "reads";
  const chosen = choices.current.value;
  const rules = useMemo(
    () => lastRules(isReadsPage),
    [isReadsPage, JSON.stringify([chosen.rules, chosen.options, chosen.reads])],
  );
  const hasFriend = chosen.hasReadsFriend ?? false;
  const { rulebook } = rules;
  const [first, setFirst] = useState(atResult);
  const isAlone = opponent !== "local" && !(isReadsPage && hasFriend);
  const picks = pairOf((side) => playablePick(rulebook, chosen.picks[side]));
  const options = playableOptions(rulebook, rules.options);
  const names = [offlineName(), isAlone ? `CPU ${chosen.cpuLevel}` : "Player 2"];

  useLayoutEffect(() => {
    if (stage === "fight") {
      // A reload, or Forward, arrives at a match that is no longer there.
      if (!first) goBack(`versus/${opponent}`);
      return;
    }
    atResult = undefined;
    setFirst(undefined);
  }, [stage]);
  if (stage === "fight" && first) return <SetView first={first} />;

  const fight = (): void => {
    const entrants = pairOf((side) => ({ name: names[side], pick: picks[side] }));
    setFirst({
      setup: resolveSetup(rulebook, options, entrants, freshSeed()),
      contestants: isAlone ? [{ seat: "solo" }, { cpu: chosen.cpuLevel }] : [{ seat: 0 }, { seat: 1 }],
      score: [0, 0],
    });
    goTo(`versus/${opponent}/fight`);
  };
  return (
    <Page
      title={isReadsPage ? "Reads" : isAlone ? "Play the CPU" : "Two players"}
      stage={rulebook.stages.get(options.stage ?? DEFAULT_STAGE)}
    >
      {isReadsPage && (
        <div class="panel row reads-opponent">
          <Choice
            label="Opponent"
            options={[
              { value: false, label: "The CPU" },
              { value: true, label: "A friend here" },
            ]}
            value={hasFriend}
            onChange={(hasReadsFriend) => changeChoices({ hasReadsFriend })}
          />
          <p class="hint">
            Or <a href={hrefTo("online")}>open a room</a>, and choose Reads under Rules.
          </p>
        </div>
      )}
      {opponent === "local" && !rulebook.rules.reads && needsPad(1) && <PadNeeded />}
      <div class="columns versus-fighters">
        {SIDES.map((side) => (
          <FighterSelect
            key={side}
            rulebook={rulebook}
            side={side}
            heading={<Name>{names[side]}</Name>}
            pick={picks[side]}
            seat={isAlone ? "solo" : side}
            stage={options.stage}
            against={picks[1 - side]}
            onPick={(pick) => changeChoices({ picks: side === 0 ? [pick, picks[1]] : [picks[0], pick] })}
          />
        ))}
      </div>
      <OptionsPanel
        rulebook={rulebook}
        options={options}
        onChange={(nextRulebook, nextOptions) => {
          const next = { rules: nextRulebook.file, options: nextOptions };
          changeChoices(isReadsPage && nextRulebook.rules.reads ? { reads: next } : next);
          // The page is named for Reads, so other rules lead to their own.
          if (isReadsPage && !nextRulebook.rules.reads) replaceWith(`versus/${hasFriend ? "local" : "cpu"}`);
        }}
      />
      <div class="action-bar" data-pinned>
        {isAlone && (
          <Choice
            label="CPU"
            options={CPU_LEVELS.map((value) => ({ value, label: CPU_TITLES[value] }))}
            value={chosen.cpuLevel}
            onChange={(cpuLevel) => changeChoices({ cpuLevel })}
          />
        )}
        <button type="button" class="primary" data-autofocus onClick={fight}>
          Fight
        </button>
      </div>
    </Page>
  );
}
