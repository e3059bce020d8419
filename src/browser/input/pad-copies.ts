// A remapping tool lists one pad twice: the real one, and a copy that follows it. Nothing in their names
// says so, but the copy is only ever pressed together with its original.

import type { Control } from "./layouts.ts";
import type { Pad } from "./presses.ts";

/** A copy is never further behind or ahead than this. */
const COPY_LAG_MS = 50;
/** A stick and its copy cross a threshold apart now and then, so a known copy is forgiven that. */
const MOST_EVIDENCE = 3;

/** A press, which the original would have made at `sinceMs` or later, and by `untilMs`. */
interface Touch {
  readonly control: Control;
  readonly sinceMs: number;
  readonly untilMs: number;
}

interface Copy {
  readonly original: Pad;
  /** Presses made together, less presses made alone. */
  evidence: number;
  readonly unjudged: Touch[];
}

/** When each control was last pressed, for the pads that are in somebody's hands. */
const originals = new Map<Pad, Map<Control, number>>();
const copies = new Map<Pad, Copy>();

export const isOriginal = (pad: Pad): boolean => originals.has(pad);

/** With different mappings, one button has two numbers. */
function wasMirrored(pad: Pad, original: Pad, { control, sinceMs }: Touch): boolean {
  return [...(originals.get(original) ?? [])].some(
    ([other, atMs]) => atMs >= sinceMs && (other === control || pad.isStandard !== original.isStandard),
  );
}

/** Call it at each reading, with the controls that were touched since the one at `lastMs`. */
export function watchForCopy(pad: Pad, touched: readonly Control[], lastMs: number, nowMs: number): void {
  for (const control of touched) {
    const touch = { control, sinceMs: lastMs - COPY_LAG_MS, untilMs: nowMs + COPY_LAG_MS };
    if (copies.has(pad)) {
      copies.get(pad)?.unjudged.push(touch);
    } else if (!originals.has(pad)) {
      const original = [...originals.keys()].find((other) => wasMirrored(pad, other, touch));
      if (original) copies.set(pad, { original, evidence: 1, unjudged: [] });
      else originals.set(pad, new Map());
    }
    originals.get(pad)?.set(control, nowMs);
  }
  const copy = copies.get(pad);
  if (!copy || !(copy.unjudged[0]?.untilMs <= nowMs)) return;
  const isMirrored = wasMirrored(pad, copy.original, copy.unjudged.shift() as Touch);
  copy.evidence = Math.min(MOST_EVIDENCE, copy.evidence + (isMirrored ? 1 : -1));
  if (copy.evidence > 0) return;
  // Two people happened to press together.
  copies.delete(pad);
  originals.set(pad, new Map());
}

/** The pad, and whatever copied it, are judged anew at their next press. */
export function forgetPad(pad: Pad): void {
  originals.delete(pad);
  for (const [each, { original }] of copies) if (each === pad || original === pad) copies.delete(each);
}

/** A player chose this pad. If it was the copy, the two change roles. */
export function preferPad(pad: Pad): void {
  const copy = copies.get(pad);
  if (!copy) return;
  forgetPad(copy.original);
  originals.set(pad, new Map());
  copies.set(copy.original, { ...copy, original: pad, unjudged: [] });
}
