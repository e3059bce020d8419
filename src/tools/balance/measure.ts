import { MOVE_NAMES, type MoveName } from "../../content/schemas/fighter.ts";
import { type Pair, SIDES } from "../../engine/index.ts";
import type { CpuLevel } from "../../play/cpu/index.ts";
import type { Style } from "./bout.ts";
import { type Estimate, percentEstimate } from "./estimates.ts";
import { longestOf } from "./jobs.ts";
import { ONE_NOTE_PLANS, type OneNotePlan } from "./plans.ts";
import type { StringKind } from "./strings.ts";
import { HARD, play, rosterOf, type Study } from "./study.ts";
import { type Pace, paceOf, type Score, scoreOf, type Usage, usageOf } from "./summaries.ts";
import { emptyContenderTally, emptyTally, sumOf, type Tally } from "./tally.ts";

export interface StringFinding {
  readonly fighter: string;
  readonly kind: StringKind;
  readonly place: "wall" | "open";
  readonly blows: readonly MoveName[];
  readonly isEndless: boolean;
}

export interface Measures {
  /** Between hard CPUs, as the first fighter scored. */
  readonly matchups: readonly (Score & { readonly fighters: Pair<string> })[];
  /** Player 1's share of all the wins between hard CPUs. */
  readonly leftSidePercent: Estimate;
  /** Between two CPUs of each level. */
  readonly pace: Readonly<Record<CpuLevel, Pace>>;
  readonly usage: readonly Usage[];
  readonly ladder: readonly (Score & { readonly levels: Pair<CpuLevel> })[];
  /** Against hard, with the fighter that each plan suits best. */
  readonly oneNotePlans: readonly (Score & { readonly plan: OneNotePlan; readonly fighter: string })[];
  readonly masherAgainstEasy: Score;
  readonly strings: readonly StringFinding[];
}

const RUNGS: readonly Pair<CpuLevel>[] = [
  ["hard", "easy"],
  ["hard", "normal"],
  ["normal", "easy"],
];
/** A lopsided result needs fewer matches than a close one. */
const LOPSIDED_SHARE = 1 / 10;

/** Every pairing of hard CPUs. A mirror only serves the pace and the sides, so it plays fewer matches. */
function playMatchups(study: Study): Promise<{ fighters: Pair<string>; tally: Tally }[]> {
  const roster = rosterOf(study);
  const pairings = roster.flatMap((first, index) =>
    roster.slice(index).map((second) => [first, second] as const),
  );
  return Promise.all(
    pairings.map(async (fighters) => {
      const [first, second] = fighters.map((fighter) => ({ fighter, style: HARD }));
      const matches = fighters[0] === fighters[1] ? study.matches / 4 : study.matches;
      return { fighters, tally: await play(study, first, second, matches) };
    }),
  );
}

/** Two ways of playing, with each fighter in turn on both sides. */
function playMirrors(study: Study, first: Style, second: Style): Promise<Tally[]> {
  const matches = study.matches * LOPSIDED_SHARE;
  return Promise.all(
    rosterOf(study).map((fighter) =>
      play(study, { fighter, style: first }, { fighter, style: second }, matches),
    ),
  );
}

async function playPooled(study: Study, first: Style, second: Style): Promise<Tally> {
  return sumOf(emptyTally(), await playMirrors(study, first, second));
}

async function measureHardCpus(
  study: Study,
): Promise<Pick<Measures, "matchups" | "leftSidePercent" | "usage"> & { pace: Pace }> {
  const played = await playMatchups(study);
  const all = sumOf(
    emptyTally(),
    played.map(({ tally }) => tally),
  );
  const appearances = played.flatMap(({ fighters, tally }) =>
    SIDES.map((side) => ({ fighter: fighters[side], rounds: tally.rounds, deeds: tally.contenders[side] })),
  );
  return {
    matchups: played
      .filter(({ fighters }) => fighters[0] !== fighters[1])
      .map(({ fighters, tally }) => ({ fighters, ...scoreOf(tally) })),
    leftSidePercent: percentEstimate(all.leftWins, all.contenders[0].wins + all.contenders[1].wins),
    pace: paceOf(all),
    usage: [...study.rulebook.fighters].map(([id, data]) => {
      const own = appearances.filter(({ fighter }) => fighter === id);
      const rounds = own.reduce((sum, appearance) => sum + appearance.rounds, 0);
      return usageOf(
        id,
        data,
        sumOf(
          emptyContenderTally(),
          own.map(({ deeds }) => deeds),
        ),
        rounds,
      );
    }),
  };
}

async function measureOneNote(study: Study, plan: OneNotePlan): Promise<Measures["oneNotePlans"][number]> {
  const tallies = await playMirrors(study, { oneNote: plan }, HARD);
  return rosterOf(study)
    .map((fighter, index) => ({ plan, fighter, ...scoreOf(tallies[index]) }))
    .reduce((best, next) => (next.winPercent.value > best.winPercent.value ? next : best));
}

async function huntStrings(
  study: Study,
  fighter: string,
  kind: StringKind,
  place: StringFinding["place"],
): Promise<StringFinding> {
  const hunts = rosterOf(study).map((defender) =>
    study.run({ fighters: [fighter, defender], kind, isAtWall: place === "wall" }),
  );
  const { blows, isEndless } = longestOf(await Promise.all(hunts));
  return { fighter, kind, place, blows: blows.map((move) => MOVE_NAMES[move]), isEndless };
}

function measureStrings(study: Study): Promise<StringFinding[]> {
  return Promise.all(
    rosterOf(study).flatMap((fighter) =>
      (["combo", "blockString"] as const).flatMap((kind) =>
        (["wall", "open"] as const).map((place) => huntStrings(study, fighter, kind, place)),
      ),
    ),
  );
}

/** It hands out every job before it waits for any, so that the progress bar knows the total. */
export async function measure(study: Study): Promise<Measures> {
  const paceAt = async (level: CpuLevel): Promise<Pace> =>
    paceOf(await playPooled(study, { level }, { level }));
  const [hard, easy, normal, ladder, oneNotePlans, masher, strings] = await Promise.all([
    measureHardCpus(study),
    paceAt("easy"),
    paceAt("normal"),
    Promise.all(
      RUNGS.map(async (levels) => ({
        levels,
        ...scoreOf(await playPooled(study, { level: levels[0] }, { level: levels[1] })),
      })),
    ),
    Promise.all(ONE_NOTE_PLANS.map((plan) => measureOneNote(study, plan))),
    playPooled(study, { oneNote: "mash" }, { level: "easy" }),
    measureStrings(study),
  ]);
  return {
    ...hard,
    pace: { easy, normal, hard: hard.pace },
    ladder,
    oneNotePlans,
    masherAgainstEasy: scoreOf(masher),
    strings,
  };
}
