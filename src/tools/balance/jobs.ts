// The pieces of a balance run. Each is plain data with one right answer, so any core may take any.

import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { resolveSetup } from "../../content/setup.ts";
import { HealthState, type Pair, pairOf } from "../../engine/index.ts";
import { type Bout, playBout } from "./bout.ts";
import { type Longest, longestString, type StringKind } from "./strings.ts";
import { emptyTally, sumOf, type Tally } from "./tally.ts";

/** The search for strings in every pair of health states. */
export interface StringHunt {
  /** The attacker, then the defender. */
  readonly fighters: Pair<string>;
  readonly kind: StringKind;
  readonly isAtWall: boolean;
}

export type Job = Bout | StringHunt;
export type ResultOf<Done extends Job> = Done extends Bout ? Tally : Longest;
export type Runner = <Done extends Job>(job: Done) => Promise<ResultOf<Done>>;

/** Small enough to keep every core busy to the end. */
const MATCHES_A_JOB = 20;

export function longestOf(strings: readonly Longest[]): Longest {
  const longer = (best: Longest, next: Longest): Longest =>
    next.blows.length > best.blows.length ? next : best;
  return strings.find(({ isEndless }) => isEndless) ?? strings.reduce(longer);
}

function hunt(rulebook: Rulebook, { fighters, kind, isAtWall }: StringHunt): Longest {
  const entrants = pairOf((side) => ({ name: "CPU", pick: { style: fighters[side] } }));
  const match = matchFrom(resolveSetup(rulebook, {}, entrants, 0));
  const config = {
    rules: match.rules,
    stage: match.stage,
    fighters: pairOf((side) => match.fighters[side].config),
  };
  const states = Object.values(HealthState);
  return longestOf(
    states.flatMap((first) =>
      states.map((second) => longestString(config, { kind, isAtWall, health: [first, second] })),
    ),
  );
}

export function doJob<Done extends Job>(rulebook: Rulebook, job: Done): ResultOf<Done> {
  return ("contenders" in job ? playBout(rulebook, job) : hunt(rulebook, job)) as ResultOf<Done>;
}

export async function playInParts(run: Runner, bout: Bout): Promise<Tally> {
  const parts: Promise<Tally>[] = [];
  for (let done = 0; done < bout.matches; done += MATCHES_A_JOB) {
    const matches = Math.min(MATCHES_A_JOB, bout.matches - done);
    parts.push(run({ ...bout, firstMatch: bout.firstMatch + done, matches }));
  }
  return sumOf(emptyTally(), await Promise.all(parts));
}
