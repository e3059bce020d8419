import type { MatchSetup } from "../../src/content/setup.ts";
import { accuracy } from "./accuracy.ts";
import { afterBlocking } from "./after-blocking.ts";
import { damage } from "./damage.ts";
import { punishes } from "./punishes.ts";
import { scorecard } from "./scorecard.ts";
import type { Section } from "./section.ts";

const DUEL: readonly Section[] = [damage, accuracy, punishes, afterBlocking, scorecard];

/** The tables that suit a match's mode. The viewer, `stats` and `export` all show whatever this gives. */
export function sectionsFor(_setup: MatchSetup): readonly Section[] {
  return DUEL;
}
