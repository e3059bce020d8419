import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReplayPlayer } from "../../../replays/player.ts";
import { openDevices } from "../../browser/input/devices.ts";
import { deviceInUse, padLabel } from "../../browser/input/labels.ts";
import { onPress, type Press } from "../../browser/input/presses.ts";
import { buttonsPressed } from "../../browser/input/seats.ts";
import { offlineDelayFrames } from "../../browser/storage/kept/settings.ts";
import { isOver } from "../../engine/index.ts";
import { person } from "../../play/local-driver.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { Dialog } from "../parts/dialog.tsx";
import { useBrowserBack } from "../route.ts";
import { copyOfLog, type StudyLog } from "../study/log.ts";
import { type Attempt, type Plan, takeOverAt } from "./attempt.ts";
import { switches } from "./commands.ts";
import { Overlays } from "./overlays.tsx";
import "./take-over.css";

/** Back, Select or Share, on the standard mapping. */
const RETRY_BUTTON = "button8";

/** Unless the player fights with that very key. */
function asksForRetry(press: Press): boolean {
  if (buttonsPressed("solo", press) !== 0) return false;
  if (press.kind === "key") return press.event.code === "Backspace" && !press.event.repeat;
  return press.kind === "pad" && press.control === RETRY_BUTTON;
}

function RetryKey(): VNode | null {
  const device = deviceInUse("solo");
  if (device === "touch") return null;
  return <kbd>{device === "keyboard" ? "Backspace" : padLabel(device, RETRY_BUTTON)}</kbd>;
}

interface PromptsProps {
  readonly attempt: Attempt;
  readonly plan: Plan;
  readonly isPaused: boolean;
  readonly onResume: () => void;
  readonly onRetry: () => void;
  readonly onLeave: () => void;
}

function Prompts({ attempt, plan, isPaused, onResume, onRetry, onLeave }: PromptsProps): VNode {
  const { hasBegun, hasEnded } = useScene(({ match }) => ({
    hasBegun: attempt.hasBegun,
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
  /** It stays on the frame that every attempt starts from. */
  readonly original: ReplayPlayer;
  readonly plan: Plan;
  readonly log: StudyLog;
  readonly onLeave: () => void;
}

export function TakeOver({ original, plan, log: originalLog, onLeave }: TakeOverProps): VNode {
  const [isPaused, setPaused] = useState(false);
  const [number, setNumber] = useState(1);
  const [devices] = useState(() => openDevices("solo", () => setPaused(true)));
  const [log] = useState(() => copyOfLog(originalLog));
  const attempt = useMemo(
    () => takeOverAt(original, plan, person(devices.read, offlineDelayFrames()), number, log),
    [number],
  );
  attempt.isPaused = isPaused;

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
    <main class="take-over" data-attempt={number}>
      <h1 class="unseen">Take over</h1>
      <MatchView
        driver={attempt}
        boxes={switches.boxes.value}
        touch={!isPaused}
        silent={isPaused || switches.muted.value}
      >
        <Overlays log={log} />
        <Prompts
          {...{ attempt, plan, isPaused, onLeave }}
          onResume={() => setPaused(false)}
          onRetry={retry}
        />
      </MatchView>
    </main>
  );
}
