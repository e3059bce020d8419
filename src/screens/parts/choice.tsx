import type { VNode } from "preact";

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

export const numbered = (values: readonly number[], unit = ""): Option<number>[] =>
  values.map((value) => ({ value, label: `${value}${unit}` }));

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

/** One of a few options, all in view. They are plain buttons, so every device can press them. */
export function Choice<Value>({ label, options, value, onChange, disabled }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div class="choice-options">
        {options.map((option, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={option.value === value}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

const OFF_ON: readonly Option<boolean>[] = [
  { value: false, label: "Off" },
  { value: true, label: "On" },
];

export function Toggle(props: Omit<ChoiceProps<boolean>, "options">): VNode {
  return <Choice {...props} options={OFF_ON} />;
}
