import type { Seat } from "../../browser/input/layouts.ts";
import type { CpuLevel } from "../../play/cpu/index.ts";

/** Who plays one side of an offline match. */
export type Contestant = { readonly seat: Seat } | { readonly cpu: CpuLevel };

export function seatsOf(contestants: readonly Contestant[]): Seat[] {
  return contestants.flatMap((contestant) => ("seat" in contestant ? [contestant.seat] : []));
}

export const CPU_TITLES: Readonly<Record<CpuLevel, string>> = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
};
