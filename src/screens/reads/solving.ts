import type { Match } from "../../core/state.ts";
import { equilibriumOf } from "../../cpu/reads/equilibrium.ts";

/** Short enough to fit between two pictures. */
const SLICE_MS = 6;

/** Solves the match's equilibrium in slices, so that the page never freezes. Gives a function that stops it. */
export function solveInSlices(match: Match, onSolved: () => void): () => void {
  const { solveMore } = equilibriumOf(match);
  let timer = setTimeout(function slice() {
    const endMs = performance.now() + SLICE_MS;
    let isUnsolved = solveMore();
    while (isUnsolved && performance.now() < endMs) isUnsolved = solveMore();
    if (isUnsolved) timer = setTimeout(slice);
    else onSolved();
  });
  return () => clearTimeout(timer);
}
