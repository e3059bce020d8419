import type { VNode } from "preact";
import { Choice, numbered, Toggle } from "../../parts/choice.tsx";
import { SPEEDS } from "../desk.ts";
import { bound, type PanelProps } from "./binding.ts";

const COMMANDS = [
  ["save", "Save situation"],
  ["restore", "Restore"],
  ["stepBack", "Back a frame"],
] as const;

export function StudyPanel({ desk, onResume }: PanelProps): VNode {
  return (
    <>
      <div class="row">
        <Toggle label="Hitboxes" {...bound("showsBoxes")} />
        <Toggle label="Input history" {...bound("showsInputs")} />
        <Toggle label="Frame meter" {...bound("showsMeter")} />
        <Toggle label="Readouts" {...bound("showsDamage")} />
      </div>
      <Choice
        label="Speed"
        options={numbered(SPEEDS, "×")}
        value={desk.pace.value.speed}
        onChange={desk.setSpeed}
      />
      <div class="row">
        {COMMANDS.map(([command, title]) => (
          <button
            key={command}
            type="button"
            onClick={() => {
              desk.run(command);
              onResume();
            }}
          >
            {title}
          </button>
        ))}
      </div>
      <p class="hint">
        While frozen, press or hold your buttons and then step on, to play one frame at a time.
      </p>
    </>
  );
}
