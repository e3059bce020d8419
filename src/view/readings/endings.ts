import type { RoundEnding } from "../../match/outcome.ts";

/** How a round ended, in the rules' words, wherever a screen says so. */
export const ENDING_TITLES: Readonly<Record<RoundEnding, string>> = {
  decisive: "Decisive Blow",
  ko: "Knockout",
  ringOut: "Ring-out",
  suddenDeath: "Sudden death",
  timeout: "Timeout",
  decision: "Decision",
};
