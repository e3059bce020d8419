import type { MatchSetup } from "../../content/setup.ts";
import { accuracy, attacks } from "./accuracy.ts";
import { afterBlocking, gettingUp } from "./after-blocking.ts";
import { damage } from "./damage.ts";
import { punishes } from "./punishes.ts";
import { READS } from "./reads.ts";
import { scorecard } from "./scorecard.ts";
import type { Section } from "./section.ts";

const DUEL: readonly Section[] = [damage, accuracy, attacks, punishes, afterBlocking, gettingUp, scorecard];

/** The tables that suit a match's mode. The viewer, `stats` and `export` all show whatever this gives. */
export function sectionsFor({ rules }: MatchSetup): readonly Section[] {
  return rules.reads ? READS : DUEL;
}
