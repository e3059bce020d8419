import type { VNode } from "preact";
import { BUTTON_TITLES, controlLabel, layoutOf, padName } from "../../browser/input/labels.ts";
import { BINDABLES, type Bindable } from "../../browser/input/layouts.ts";
import { pads, seatedPads, seatPad } from "../../browser/input/pads.ts";
import { type Binding, describeConflict, resetBinding } from "../../browser/input/rebinding.ts";
import { offerUndo } from "../../browser/notices.ts";
import {
  type LeftWithRight,
  leftWithRight,
  saveLeftWithRight,
} from "../../browser/storage/player-data/controls.ts";
import { playerNumber, type Side } from "../../engine/index.ts";
import { Choice, type Option } from "../parts/choice.tsx";
import type { Rebinding } from "./rebind-dialog.tsx";

interface Rebinder {
  readonly onRebind: (rebinding: Rebinding) => void;
}

const kindOf = ({ device }: Binding): string => (device === "keyboard" ? "keyboard" : "pad");
const ownerOf = (binding: Binding): string => `player ${playerNumber(binding.side)}'s ${kindOf(binding)}`;

function reset(binding: Binding): void {
  const undo = resetBinding(binding);
  if (undo) offerUndo(`Reset ${ownerOf(binding)}.`, undo);
}

function BindingCell({
  binding,
  name,
  onRebind,
}: Rebinder & { readonly binding: Binding; readonly name: Bindable }): VNode {
  const { side, device } = binding;
  const labels = layoutOf(side, device)[name].map((control) => controlLabel(device, control));
  const shown = labels.join(" / ") || "Not set";
  const conflict = describeConflict(binding, name);
  return (
    <td>
      <button
        type="button"
        translate={false}
        class={conflict && "clashing"}
        aria-label={`${BUTTON_TITLES[name]} on ${ownerOf(binding)}: ${shown}`}
        onClick={() => onRebind({ ...binding, names: [name] })}
      >
        {shown}
      </button>
      <p class="problem" aria-live="polite">
        {conflict}
      </p>
    </td>
  );
}

function PadChoice({ side }: { readonly side: Side }): VNode {
  const seated = seatedPads.value[side];
  return (
    <select
      aria-label={`Player ${playerNumber(side)}'s pad`}
      value={seated ? pads.value.indexOf(seated) : -1}
      onChange={(event) => seatPad(side, pads.value[Number(event.currentTarget.value)])}
    >
      <option value={-1}>No pad</option>
      {pads.value.map((pad, at) => (
        <option key={pad.index} value={at}>
          {at + 1}: {padName(pad)}
        </option>
      ))}
    </select>
  );
}

const WAYS: readonly Option<LeftWithRight>[] = [
  { value: "neither", label: "Neither way" },
  { value: "last", label: "Last pressed" },
  { value: "first", label: "First pressed" },
];

export function PlayerControls({ side, onRebind }: Rebinder & { readonly side: Side }): VNode {
  const pad = seatedPads.value[side];
  const bindings: Binding[] = [{ side, device: "keyboard" }, ...(pad ? [{ side, device: pad }] : [])];
  return (
    <section class="panel stack player-controls">
      <header>
        <h2>Player {playerNumber(side)}</h2>
        {pads.value.length > 0 && <PadChoice side={side} />}
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">Button</th>
            {bindings.map((binding) => (
              <th key={kindOf(binding)} scope="col">
                {kindOf(binding)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {BINDABLES.map((name) => (
            <tr key={name}>
              <th scope="row">{BUTTON_TITLES[name]}</th>
              {bindings.map((binding) => (
                <BindingCell key={kindOf(binding)} binding={binding} name={name} onRebind={onRebind} />
              ))}
            </tr>
          ))}
          <tr class="all">
            <th scope="row">All</th>
            {bindings.map((binding) => (
              <td key={kindOf(binding)}>
                <div>
                  <button
                    type="button"
                    aria-label={`Set all on ${ownerOf(binding)}`}
                    onClick={() => onRebind({ ...binding, names: BINDABLES })}
                  >
                    Set all
                  </button>
                  <button
                    type="button"
                    aria-label={`Reset ${ownerOf(binding)}`}
                    onClick={() => reset(binding)}
                  >
                    Reset
                  </button>
                </div>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <Choice
        label="Left with right walks"
        options={WAYS}
        value={leftWithRight(side)}
        onChange={(choice) => saveLeftWithRight(side, choice)}
      />
    </section>
  );
}
