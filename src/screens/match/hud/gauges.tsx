import type { ComponentChildren, VNode } from "preact";
import type { Scene } from "../../../play/driver.ts";
import { useScene } from "../use-scene.ts";

interface BarProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
  /** What a screen reader says in place of the percentage. */
  readonly spoken?: string;
  readonly class?: string;
  /** Drawn behind and over the fill. */
  readonly children?: ComponentChildren;
}

export function Bar({ label, share, spoken, class: barClass = "", children }: BarProps): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot hold a trail or marks
    <div
      class={`hud-bar ${barClass}`}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(share * 100)}
      aria-valuetext={spoken}
    >
      {children}
      <i class="hud-fill" style={{ scale: `${share} 1` }} />
    </div>
  );
}

interface CreepingBarProps extends Omit<BarProps, "share"> {
  readonly read: (scene: Scene) => number;
}

/** A bar that moves in most frames reads the scene itself, so that nothing around it is rendered again. */
export function CreepingBar({ read, ...props }: CreepingBarProps): VNode {
  return <Bar {...props} share={useScene(read)} />;
}

interface PipsProps {
  readonly label: string;
  readonly filled: number;
  readonly of: number;
  /** The count at which something is earned. */
  readonly marked?: number;
  readonly class: string;
}

export function Pips({ label, filled, of, marked, class: pipsClass }: PipsProps): VNode {
  return (
    <span class={`hud-pips ${pipsClass}`} role="img" aria-label={`${label}: ${filled} of ${of}`}>
      {Array.from({ length: of }, (_, pip) => (
        <i
          key={pip}
          class={pip < filled ? "filled" : undefined}
          data-marked={pip + 1 === marked || undefined}
        />
      ))}
    </span>
  );
}
