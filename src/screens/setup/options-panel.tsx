import type { VNode } from "preact";
import { DEFAULT_STAGE } from "../../content/built-in.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import type { MatchOptions } from "../../content/setup.ts";
import { Choice, type Option, Toggle } from "../parts/choice.tsx";
import { Name } from "../parts/name.tsx";
import { Scenery } from "../parts/scenery.tsx";
import { RuleFileButtons, RulesChoice } from "./rules-choice.tsx";
import "./setup.css";

const BREATHS = [1, 2, 3, 4, 5];
const TURN_SECONDS = [3, 5, 7, 15, 30];
const ROUND_SECONDS = [30, 60, 99, 180, 0];

interface OptionsPanelProps {
  readonly rulebook: Rulebook;
  readonly options: MatchOptions;
  /** Left out for options that somebody else chooses. */
  readonly onChange?: (rulebook: Rulebook, options: MatchOptions) => void;
}

/** The usual figures, and the rule set's own if it is not among them. */
function optionsFor(
  usual: readonly number[],
  own: readonly number[],
  label: (value: number) => string,
): Option<number>[] {
  const values = [...new Set([...usual, ...own])].sort((a, b) => (a || Infinity) - (b || Infinity));
  return values.map((value) => ({ value, label: label(value) }));
}

interface StageChoiceProps {
  readonly rulebook: Rulebook;
  readonly value: string;
  readonly onChange: (stage: string) => void;
  readonly disabled?: boolean;
}

/** Each picture looks toward the edge, where the stages differ. */
export function StageChoice({ rulebook, value, onChange, disabled }: StageChoiceProps): VNode {
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>Stage</legend>
      <div class="stage-tiles">
        {[...rulebook.stages].map(([id, stage]) => (
          <button
            key={id}
            type="button"
            class="tile"
            aria-pressed={id === value}
            onClick={() => onChange(id)}
          >
            <span>
              <Scenery stage={stage} x={stage.edge - 1.8} floor={0.76} />
            </span>
            <Name>{stage.name}</Name>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function OptionsPanel({ rulebook, options, onChange }: OptionsPanelProps): VNode {
  const { rules, stages } = rulebook;
  const { reads } = rules;
  const {
    stage = DEFAULT_STAGE,
    breaths = rules.breaths,
    roundSeconds = rules.roundSeconds,
    allowDraws = rules.allowDraws,
  } = options;
  const change = (changes: MatchOptions): void => onChange?.(rulebook, { ...options, ...changes });
  // A rule set brings its own breaths, clock and draws.
  const adopt = (next: Rulebook): void => onChange?.(next, playableOptions(next, { stage }));
  const disabled = onChange === undefined;

  return (
    <section class="panel match-options" aria-label="Match options">
      <div class="option stage-option">
        <StageChoice
          rulebook={rulebook}
          value={stage}
          onChange={(stage) => change({ stage })}
          disabled={disabled}
        />
        <p class="hint">{stages.get(stage)?.description}</p>
      </div>
      <div class="match-rules">
        <div class="option">
          <RulesChoice rulebook={rulebook} onChange={adopt} disabled={disabled} />
          <p class="hint">{rules.description}</p>
          {onChange && <RuleFileButtons rulebook={rulebook} onChange={adopt} />}
        </div>
        <Choice
          label={reads ? "Best of" : "Breaths"}
          options={optionsFor(
            BREATHS,
            [rules.breaths, breaths],
            (count) => `${reads ? 2 * count - 1 : count}`,
          )}
          value={breaths}
          onChange={(breaths) => change({ breaths })}
          disabled={disabled}
        />
        {reads ? (
          <Choice
            label="Seconds a turn"
            options={optionsFor(TURN_SECONDS, [reads.turnSeconds], String)}
            value={options.turnSeconds ?? reads.turnSeconds}
            onChange={(turnSeconds) => change({ turnSeconds })}
            disabled={disabled}
          />
        ) : (
          <Choice
            label="Clock"
            options={optionsFor(ROUND_SECONDS, [rules.roundSeconds, roundSeconds], (seconds) =>
              seconds === 0 ? "None" : `${seconds}`,
            )}
            value={roundSeconds}
            onChange={(roundSeconds) => change({ roundSeconds })}
            disabled={disabled}
          />
        )}
        <Toggle
          label="Draws"
          value={allowDraws}
          onChange={(allowDraws) => change({ allowDraws })}
          disabled={disabled}
        />
      </div>
    </section>
  );
}

export function playableOptions({ stages }: Rulebook, { stage, ...others }: MatchOptions): MatchOptions {
  return stage !== undefined && stages.has(stage) ? { stage, ...others } : others;
}
