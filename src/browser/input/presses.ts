import { signal } from "@preact/signals";
import type { Buttons } from "../../engine/index.ts";
import type { Control } from "./layouts.ts";
import type { AxisKind } from "./pad-controls.ts";

export interface Pad {
  /** The browser's name for the model. */
  readonly id: string;
  readonly index: number;
  readonly isStandard: boolean;
  /** An Xbox pad, or one that acts as one, without the standard mapping. */
  readonly isUnmappedXbox: boolean;
  readonly axisKinds: AxisKind[];
  /** Down ever since the pad was first seen. Mice, pedals and headsets rest like that. */
  readonly stuck: Set<Control>;
  /** What the device says is down, and the part of that which counts. */
  reported: ReadonlySet<Control>;
  held: ReadonlySet<Control>;
}

/** Something that just happened on a device. */
export type Press =
  | { readonly kind: "key"; readonly event: KeyboardEvent }
  | { readonly kind: "pad"; readonly pad: Pad; readonly control: Control }
  | { readonly kind: "touch"; readonly buttons: Buttons }
  | { readonly kind: "touchPause" }
  | { readonly kind: "padPulled"; readonly pad: Pad }
  /** The window lost the focus, or its tab was hidden. */
  | { readonly kind: "away" };

/** What the player last pressed, so that screens can show the controls in their hands. */
export const lastDevice = signal<"keyboard" | "touch" | Pad | undefined>(undefined);

/** The same, leaving pads out: what a second player without a pad would have. */
export const lastBuiltIn = signal<"keyboard" | "touch" | undefined>(undefined);

/** Whether this is a phone or tablet with no keyboard in use, or a screen that was just touched. */
export function isTouchAtHand(): boolean {
  const last = lastBuiltIn.value;
  return last ? last === "touch" : globalThis.matchMedia?.("(pointer: coarse)").matches === true;
}

const listeners = new Set<(press: Press) => void>();

/** Returns the function that stops listening. */
export function onPress(listener: (press: Press) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(press: Press): void {
  for (const listener of [...listeners]) listener(press);
}
