import type { MatchSetup } from "../../content/setup.ts";
import { accuracy } from "./accuracy.ts";
import { afterBlocking } from "./after-blocking.ts";
import { damage } from "./damage.ts";
import { punishes } from "./punishes.ts";
import { READS } from "./reads.ts";
import { scorecard } from "./scorecard.ts";
import type { Section } from "./section.ts";

const DUEL: readonly Section[] = [damage, accuracy, punishes, afterBlocking, scorecard];

/** The tables that suit a match's mode. The viewer, `stats` and `export` all show whatever this gives. */
export function sectionsFor({ rules }: MatchSetup): readonly Section[] {
  return rules.reads ? READS : DUEL;
}
