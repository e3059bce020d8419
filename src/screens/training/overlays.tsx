import type { VNode } from "preact";
import { buttonLabel, controlLabel, deviceInUse } from "../../browser/input/labels.ts";
import type { TrainingControls } from "../../browser/training-controls.ts";
import { COMMANDS, type CommandName } from "../../browser/training-controls.ts";
import { DISTANCE_SCALE, distanceOf, FRAMES_PER_SECOND } from "../../engine/index.ts";
import { readDamage } from "../../play/training/damage.ts";
import { Advantage } from "../match/frame-data.tsx";
import { useScene } from "../match/use-scene.ts";

export interface ControlsProps {
  readonly controls: TrainingControls;
}

function Shortcut({ code, pad }: { readonly code: string; readonly pad?: string }): VNode | null {
  const device = deviceInUse("solo");
  const control = device === "keyboard" ? code : pad;
  if (device === "touch" || !control) return null;
  return <kbd translate={false}>{controlLabel(device, control)}</kbd>;
}

export function Toolbar({ controls, onMenu }: ControlsProps & { readonly onMenu: () => void }): VNode {
  const { speed, isFrozen, isRecording } = controls.pace.value;
  const pressed: Partial<Record<CommandName, boolean>> = {
    slow: speed < 1,
    freeze: isFrozen,
    record: isRecording,
  };
  return (
    <div class="training-bar" role="toolbar" aria-label="Training" data-repeats>
      <button type="button" class="primary" onClick={onMenu}>
        {deviceInUse("solo") !== "touch" && <kbd translate={false}>{buttonLabel("solo", "pause")}</kbd>} Menu
      </button>
      {COMMANDS.map(({ name, title, key, pad }) => (
        <button key={name} type="button" aria-pressed={pressed[name]} onClick={() => controls.run(name)}>
          <Shortcut code={key} pad={pad} /> {title}
          {name.startsWith("step") && <span class="unseen">frame</span>}
        </button>
      ))}
    </div>
  );
}

export function Readouts({ controls }: ControlsProps): VNode {
  const { last, kind, total, hits } = useScene((scene) =>
    readDamage(scene, 0, controls.training.restoredFrame),
  );
  const distance = useScene(({ match }) => (distanceOf(match) / DISTANCE_SCALE).toFixed(2));
  const figures = [
    [{ hit: "Damage", counter: "Counter", chip: "Chip", armour: "Armour" }[kind], last],
    [hits > 1 ? `${hits} hits` : "Combo", total],
    ["Advantage", <Advantage key="advantage" log={controls.log} side={0} />],
    ["Distance", distance],
  ];
  return (
    <dl class="training-readouts">
      {figures.map(([label, figure], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Status({ controls: { training, pace } }: ControlsProps): VNode {
  const { speed, isFrozen, note } = pace.value;
  const recording = useScene(
    () =>
      training.recording &&
      `Recording the dummy: ${Math.floor(training.recording.length / FRAMES_PER_SECOND)} s`,
  );
  const connection = useScene(() => {
    const { stats } = training;
    return stats && `${stats.rollbacks} rollbacks, the deepest ${stats.maxRollbackDepth} frames`;
  });
  const words = [recording, isFrozen && "Frozen", speed < 1 && `Speed ${speed}×`, note]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <p class="training-status" role="status">
        {words}
      </p>
      <p class="training-status">{connection}</p>
    </>
  );
}
