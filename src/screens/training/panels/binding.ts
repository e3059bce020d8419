import { changeOptions, trainingOptions } from "../../../browser/storage/kept/training.ts";
import type { TrainingOptions } from "../../../play/training/options.ts";
import type { Option } from "../../parts/choice.tsx";
import type { Desk } from "../desk.ts";

export interface PanelProps {
  readonly desk: Desk;
  readonly onResume: () => void;
}

export function named<Value extends string>(titles: Readonly<Record<Value, string>>): Option<Value>[] {
  return Object.entries<string>(titles).map(([value, label]) => ({ value: value as Value, label }));
}

export interface Binding<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function bound<Name extends keyof TrainingOptions>(name: Name): Binding<TrainingOptions[Name]> {
  return {
    value: trainingOptions.current.value[name],
    onChange: (value) => changeOptions({ [name]: value }),
  };
}
