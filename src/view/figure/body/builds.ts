import type { Look } from "../../../content/schemas/look.ts";

/** Multipliers of the medium build, but for `scale`, which is the size of the whole figure. */
export interface Build {
  readonly scale: number;
  readonly chest: number;
  readonly waist: number;
  readonly arm: number;
  readonly leg: number;
  readonly head: number;
  readonly neck: number;
}

export const BUILD_OF: Readonly<Record<Look["build"], Build>> = {
  slight: { scale: 1, chest: 0.8, waist: 0.74, arm: 0.8, leg: 0.88, head: 1, neck: 1 },
  medium: { scale: 1.06, chest: 1, waist: 1, arm: 1.04, leg: 1, head: 1, neck: 1 },
  tall: { scale: 1.11, chest: 0.86, waist: 0.84, arm: 0.86, leg: 0.88, head: 0.92, neck: 1.08 },
  heavy: { scale: 1.11, chest: 1.45, waist: 1.7, arm: 1.55, leg: 1.36, head: 1.02, neck: 0.98 },
};
