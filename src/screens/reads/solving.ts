import { clamp, type Match } from "../../engine/index.ts";
import { equilibriumOf } from "../../play/cpu/reads/equilibrium.ts";

/** The shortest fits between two pictures. Where pictures leave no gaps, solving takes half the time. */
const SLICE_MS = { shortest: 6, longest: 50 };

/** Solves the match's equilibrium in slices, so that the page never freezes. Gives a function that stops it. */
export function solveInSlices(match: Match, onSolved: () => void): () => void {
  const { solveMore } = equilibriumOf(match);
  let pausedAtMs = performance.now();
  let timer = setTimeout(function slice() {
    const nowMs = performance.now();
    const endMs = nowMs + clamp(nowMs - pausedAtMs, SLICE_MS.shortest, SLICE_MS.longest);
    let isUnsolved = solveMore();
    while (isUnsolved && performance.now() < endMs) isUnsolved = solveMore();
    pausedAtMs = performance.now();
    if (isUnsolved) timer = setTimeout(slice);
    else onSolved();
  });
  return () => clearTimeout(timer);
}
