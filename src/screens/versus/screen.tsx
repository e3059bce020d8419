// `#/versus/cpu` and `#/versus/local` set up a match, and `#/versus/reads` either kind in Reads.
// `/fight` after any of them plays it, so Back returns here.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { type MatchOptions, type MatchSetup, playablePick, resolveSetup } from "../../content/setup.ts";
import { matchWinner } from "../../core/rounds.ts";
import { type Pair, pairOf, SIDES } from "../../core/sides.ts";
import { CPU_LEVELS } from "../../cpu/index.ts";
import { freshSeed } from "../../match/seed.ts";
import { changeChoices, choices, chosenRulebook } from "../../storage/kept/choices.ts";
import { settings } from "../../storage/kept/settings.ts";
import { Choice } from "../parts/choice.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { type Contestant, CPU_TITLES } from "../play/contestants.ts";
import { LocalMatch } from "../play/local-match.tsx";
import { goBack, goTo, hrefTo, type ScreenProps } from "../route.ts";
import { FighterSelect } from "../setup/fighter-select.tsx";
import { OptionsPanel } from "../setup/options-panel.tsx";
import { playableOptions } from "../setup/roster.ts";
import "./versus.css";

interface SetProps {
  readonly first: MatchSetup;
  readonly contestants: Pair<Contestant>;
}

/** Matches between the same two, with their score. */
function MatchSet({ first, contestants }: SetProps): VNode {
  const [setup, setSetup] = useState(first);
  const [score, setScore] = useState<Pair<number>>([0, 0]);
  return (
    <LocalMatch
      key={setup.seed}
      setup={setup}
      contestants={contestants}
      setScore={score}
      onOver={({ match }) => setScore(pairOf((side) => score[side] + Number(matchWinner(match) === side)))}
      next={
        <button type="button" class="primary" onClick={() => setSetup({ ...setup, seed: freshSeed() })}>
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
    </LocalMatch>
  );
}

interface Terms {
  readonly rulebook: Rulebook;
  readonly options: MatchOptions;
}

function lastTerms(mustBeReads: boolean): Terms {
  const rulebook = chosenRulebook();
  const { options } = choices.current.peek();
  if (!mustBeReads || rulebook.rules.reads) return { rulebook, options };
  return { rulebook: builtInRulebook("reads"), options: { stage: options.stage } };
}

export default function Versus({ path: [opponent = "cpu", stage] }: ScreenProps): VNode {
  const isReadsPage = opponent === "reads";
  const [terms, setTerms] = useState(() => lastTerms(isReadsPage));
  const [hasFriend, setHasFriend] = useState(false);
  const { rulebook } = terms;
  const [first, setFirst] = useState<MatchSetup>();
  const chosen = choices.current.value;
  const isAlone = opponent !== "local" && !(isReadsPage && hasFriend);
  const picks = pairOf((side) => playablePick(rulebook, chosen.picks[side]));
  const options = playableOptions(rulebook, terms.options);
  const names = [settings.current.value.name ?? "Player 1", isAlone ? `CPU ${chosen.cpuLevel}` : "Player 2"];

  // A reload, or Back from a replay, arrives at a match that is no longer there.
  const isMatchGone = stage === "fight" && first === undefined;
  useEffect(() => {
    if (isMatchGone) goBack(`versus/${opponent}`);
  }, [isMatchGone]);

  if (stage === "fight" && first) {
    const contestants: Pair<Contestant> = isAlone
      ? [{ seat: "solo" }, { cpu: chosen.cpuLevel }]
      : [{ seat: 0 }, { seat: 1 }];
    return <MatchSet first={first} contestants={contestants} />;
  }

  const fight = (): void => {
    const entrants = pairOf((side) => ({ name: names[side], pick: picks[side] }));
    setFirst(resolveSetup(rulebook, options, entrants, freshSeed()));
    goTo(`versus/${opponent}/fight`);
  };
  return (
    <Page title={isReadsPage ? "Reads" : isAlone ? "Play the CPU" : "Two players"} class="versus">
      {isReadsPage && (
        <div class="panel row">
          <Choice
            label="Opponent"
            options={[
              { value: false, label: "The CPU" },
              { value: true, label: "A friend here" },
            ]}
            value={hasFriend}
            onChange={setHasFriend}
          />
          <p class="hint">
            Or <a href={hrefTo("online")}>open a room</a>, and choose Reads under Rules.
          </p>
        </div>
      )}
      <div class="columns">
        {SIDES.map((side) => (
          <FighterSelect
            key={side}
            rulebook={rulebook}
            side={side}
            heading={<Name>{names[side]}</Name>}
            pick={picks[side]}
            against={picks[1 - side]}
            onPick={(pick) => changeChoices({ picks: side === 0 ? [pick, picks[1]] : [picks[0], pick] })}
          />
        ))}
      </div>
      <OptionsPanel
        rulebook={rulebook}
        options={options}
        onChange={(nextRulebook, nextOptions) => {
          setTerms({ rulebook: nextRulebook, options: nextOptions });
          // A visit to Reads must not turn the next duel into it.
          if (!isReadsPage) changeChoices({ rules: nextRulebook.file, options: nextOptions });
        }}
      />
      <div class="panel row versus-start">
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
