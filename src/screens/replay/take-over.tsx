import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReplayPlayer } from "../../../replays/player.ts";
import { clockTime } from "../../../replays/summary.ts";
import { copyOfLog, type FrameLog, logFrame } from "../../analysis/frame-log.ts";
import { openDevices } from "../../browser/input/devices.ts";
import { deviceInUse, padLabel } from "../../browser/input/labels.ts";
import { onPress, type Press } from "../../browser/input/presses.ts";
import { asksForPause, buttonsPressed } from "../../browser/input/seats.ts";
import type { Playback } from "../../browser/replay/playback.ts";
import { offlineDelayFrames } from "../../browser/storage/player-data/settings.ts";
import { isOver, SIDES } from "../../engine/index.ts";
import { CPU_LEVELS } from "../../play/cpu/index.ts";
import { person } from "../../play/local-driver.ts";
import { CPU_TITLES } from "../../play/offline-match.ts";
import { createTakeOver, type TakeOverDriver, type TakeOverPlan } from "../../play/take-over.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { Choice, numbered, type Option } from "../parts/choice.tsx";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useBrowserBack } from "../route.ts";
import { switches } from "./commands.ts";
import { Overlays } from "./controls.tsx";
import "./take-over.css";

const OPPONENTS: readonly Option<TakeOverPlan["against"]>[] = [
  { value: "recording", label: "The recording" },
  ...CPU_LEVELS.map((level) => ({ value: level, label: `${CPU_TITLES[level]} CPU` })),
];
const PRACTICE_SPEEDS = numbered([0.25, 0.5, 1], "×");

const chosenPlan = signal<TakeOverPlan>({ side: 0, against: "recording", speed: 1 });

function change(changes: Partial<TakeOverPlan>): void {
  chosenPlan.value = { ...chosenPlan.value, ...changes };
}

interface TakeOverDialogProps {
  readonly playback: Playback;
  readonly onStart: (plan: TakeOverPlan) => void;
  readonly onClose: () => void;
}

export function TakeOverDialog({ playback, onStart, onClose }: TakeOverDialogProps): VNode {
  const { side, against, speed } = chosenPlan.value;
  const sides = SIDES.map((value) => ({
    value,
    label: `P${value + 1} · ${playback.setup.players[value].fighter.name}`,
  }));
  const isDecided = playback.match.flow.decided === 1;
  return (
    <Dialog title={`Take over at ${clockTime(playback.frame.value)}`} class="take-over-dialog">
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
          <button type="button" class="primary" data-autofocus onClick={() => onStart(chosenPlan.value)}>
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

/** Back, Select or Share, on the standard mapping. */
const RETRY_BUTTON = "button8";

/** Unless the player fights or pauses with that very key. */
function asksForRetry(press: Press): boolean {
  if (buttonsPressed("solo", press) !== 0 || asksForPause("solo", press)) return false;
  if (press.kind === "key") return press.event.code === "Backspace" && !press.event.repeat;
  return press.kind === "pad" && press.control === RETRY_BUTTON;
}

function RetryKey(): VNode | null {
  const device = deviceInUse("solo");
  if (device === "touch") return null;
  return <kbd>{device === "keyboard" ? "Backspace" : padLabel(device, RETRY_BUTTON)}</kbd>;
}

interface PromptsProps {
  readonly takeOver: TakeOverDriver;
  readonly plan: TakeOverPlan;
  readonly isPaused: boolean;
  readonly onResume: () => void;
  readonly onRetry: () => void;
  readonly onLeave: () => void;
}

function Prompts({ takeOver, plan, isPaused, onResume, onRetry, onLeave }: PromptsProps): VNode {
  const { hasBegun, hasEnded } = useScene(({ match }) => ({
    hasBegun: takeOver.hasBegun,
    hasEnded: isOver(match),
  }));
  const retry = (
    <button type="button" class={hasEnded ? "primary" : ""} onClick={onRetry}>
      Retry <RetryKey />
    </button>
  );
  if (!isPaused && !hasEnded) {
    return (
      <div class="take-over-bar">
        {hasBegun ? (
          <>
            {retry}
            <button type="button" onClick={onLeave}>
              Back
            </button>
          </>
        ) : (
          <p>Ready, on the {plan.side === 0 ? "left" : "right"}</p>
        )}
      </div>
    );
  }
  return (
    <Dialog title={hasEnded ? "The match is over" : "Paused"} isPause>
      <div class="row">
        {!hasEnded && (
          <button type="button" class="primary" data-back onClick={onResume}>
            Resume
          </button>
        )}
        {retry}
        <button type="button" data-back={hasEnded || undefined} onClick={onLeave}>
          Back to the replay
        </button>
      </div>
    </Dialog>
  );
}

interface TakeOverProps {
  /** It stays on the frame that every try starts from. */
  readonly original: ReplayPlayer;
  readonly plan: TakeOverPlan;
  readonly log: FrameLog;
  readonly onLeave: () => void;
}

export function TakeOver({ original, plan, log: originalLog, onLeave }: TakeOverProps): VNode {
  const [isPaused, setPaused] = useState(false);
  const [number, setNumber] = useState(1);
  const [devices] = useState(() => openDevices("solo", () => setPaused(true)));
  const [log] = useState(() => copyOfLog(originalLog));
  const takeOver = useMemo(
    () =>
      createTakeOver(original, plan, person(devices.read, offlineDelayFrames()), number, (match) =>
        logFrame(log, match),
      ),
    [number],
  );
  takeOver.isPaused = isPaused;

  const retry = (): void => {
    setPaused(false);
    setNumber((tried) => tried + 1);
    // Or the button that was clicked would hear the keys too.
    (document.activeElement as HTMLElement | null)?.blur();
  };
  useBrowserBack(() => {
    onLeave();
    return true;
  });
  useLayoutEffect(() => devices.close, [devices]);
  useLayoutEffect(() => onPress((press) => asksForRetry(press) && retry()), []);

  return (
    <main class="take-over" data-try={number}>
      <h1 class="unseen">Take over</h1>
      <MatchView
        driver={takeOver}
        boxes={switches.boxes.value}
        touch={!isPaused}
        silent={isPaused || switches.muted.value}
      >
        <Overlays log={log} />
        <Prompts
          {...{ takeOver, plan, isPaused, onLeave }}
          onResume={() => setPaused(false)}
          onRetry={retry}
        />
      </MatchView>
    </main>
  );
}
