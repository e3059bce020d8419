import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { clockTime } from "../../../replays/time.ts";
import { SIDES } from "../../engine/index.ts";
import { CPU_LEVELS } from "../../play/cpu/index.ts";
import { Choice, numbered, type Option } from "../parts/choice.tsx";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { CPU_TITLES } from "../play/contestants.ts";
import type { Plan } from "./attempt.ts";
import type { Transport } from "./transport.ts";

const OPPONENTS: readonly Option<Plan["against"]>[] = [
  { value: "recording", label: "The recording" },
  ...CPU_LEVELS.map((level) => ({ value: level, label: `${CPU_TITLES[level]} CPU` })),
];
const PRACTICE_SPEEDS = numbered([0.25, 0.5, 1], "×");

const plan = signal<Plan>({ side: 0, against: "recording", speed: 1 });

function change(changes: Partial<Plan>): void {
  plan.value = { ...plan.value, ...changes };
}

interface TakeOverDialogProps {
  readonly transport: Transport;
  readonly onStart: (plan: Plan) => void;
  readonly onClose: () => void;
}

export function TakeOverDialog({ transport, onStart, onClose }: TakeOverDialogProps): VNode {
  const { side, against, speed } = plan.value;
  const sides = SIDES.map((value) => ({
    value,
    label: `P${value + 1} · ${transport.setup.players[value].fighter.name}`,
  }));
  const isDecided = transport.match.flow.decided === 1;
  return (
    <Dialog title={`Take over at ${clockTime(transport.frame.value)}`} class="take-over-dialog">
      {isDecided ? (
        <p>The match is decided by now. Go back to an earlier moment, and take over there.</p>
      ) : (
        <div class="columns">
          <div class="stack">
            <Choice label="Play as" options={sides} value={side} onChange={(side) => change({ side })} />
            <Choice
              label="Against"
              options={OPPONENTS}
              value={against}
              onChange={(against) => change({ against })}
            />
            <Choice
              label="Speed"
              options={PRACTICE_SPEEDS}
              value={speed}
              onChange={(speed) => change({ speed })}
            />
            <p class="hint">The replay itself never changes.</p>
          </div>
          <ControlsCard seat="solo" />
        </div>
      )}
      <div class="row">
        {!isDecided && (
          <button type="button" class="primary" data-autofocus onClick={() => onStart(plan.value)}>
            Start
          </button>
        )}
        <button type="button" data-back onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
