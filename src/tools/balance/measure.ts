import { MOVE_NAMES, type MoveName } from "../../content/schemas/move.ts";
import { playerFrom } from "../../content/setup.ts";
import { type Pair, SIDES } from "../../engine/index.ts";
import { CPU_LEVELS, type CpuLevel } from "../../play/cpu/index.ts";
import type { Guess } from "./guesses.ts";
import { type BalanceRun, HARD, longestOf, play, playRoster, rosterOf, specialsFor } from "./jobs.ts";
import { ONE_NOTE_PLANS, type OneNotePlan } from "./plans.ts";
import {
  ATTACK_KINDS,
  type AttackKindName,
  emptyContenderTally,
  emptyTally,
  type Strategy,
  sumOf,
  type Tally,
} from "./series.ts";
import type { StringKind } from "./strings.ts";
import {
  type Estimate,
  type Pace,
  paceOf,
  percentEstimate,
  type Score,
  scoreOf,
  type Usage,
  usageOf,
} from "./summaries.ts";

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
  /** Hard with each style and a special that is not its own, against the roster. */
  readonly borrowedSpecials: readonly (Score & { readonly fighter: string; readonly special: string })[];
  /** Hard with one kind of attack forbidden, against hard with them all. */
  readonly forbiddenAttacks: readonly (Score & { readonly kind: AttackKindName })[];
  /** Each bot as each fighter, against each CPU as the same fighter. */
  readonly bots: readonly (Score & {
    readonly bot: string;
    readonly fighter: string;
    readonly level: CpuLevel;
  })[];
  readonly strings: readonly StringFinding[];
  readonly guesses: readonly Guess[];
}

const RUNGS: readonly Pair<CpuLevel>[] = [
  ["hard", "easy"],
  ["hard", "normal"],
  ["normal", "easy"],
];
/** A lopsided result needs fewer matches than a close one. */
const LOPSIDED_SHARE = 1 / 10;
const FORBIDDEN_SHARE = 1 / 4;
const BORROWED_SHARE = 3 / 5;

/** Every pairing of hard CPUs. A mirror only serves the pace and the sides, so it plays fewer matches. */
function playMatchups(balance: BalanceRun): Promise<{ fighters: Pair<string>; tally: Tally }[]> {
  const roster = rosterOf(balance);
  const pairings = roster.flatMap((first, index) =>
    roster.slice(index).map((second) => [first, second] as const),
  );
  return Promise.all(
    pairings.map(async (fighters) => {
      const [first, second] = fighters.map((fighter) => ({ fighter, strategy: HARD }));
      const matches = fighters[0] === fighters[1] ? balance.matches / 4 : balance.matches;
      return { fighters, tally: await play(balance, first, second, matches) };
    }),
  );
}

/** Two ways of playing, with each fighter in turn on both sides. */
function playMirrors(
  balance: BalanceRun,
  first: Strategy,
  second: Strategy,
  share = LOPSIDED_SHARE,
): Promise<Tally[]> {
  const matches = balance.matches * share;
  return Promise.all(
    rosterOf(balance).map((fighter) =>
      play(balance, { fighter, strategy: first }, { fighter, strategy: second }, matches),
    ),
  );
}

async function playPooled(
  balance: BalanceRun,
  first: Strategy,
  second: Strategy,
  share?: number,
): Promise<Tally> {
  return sumOf(emptyTally(), await playMirrors(balance, first, second, share));
}

async function measureHardCpus(
  balance: BalanceRun,
): Promise<Pick<Measures, "matchups" | "leftSidePercent" | "usage"> & { pace: Pace }> {
  const played = await playMatchups(balance);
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
    usage: rosterOf(balance).map((id) => {
      const own = appearances.filter(({ fighter }) => fighter === id);
      const rounds = own.reduce((sum, appearance) => sum + appearance.rounds, 0);
      return usageOf(
        id,
        playerFrom(balance.rulebook, { name: "CPU", pick: { style: id } }),
        sumOf(
          emptyContenderTally(),
          own.map(({ deeds }) => deeds),
        ),
        rounds,
      );
    }),
  };
}

async function measureOneNote(
  balance: BalanceRun,
  plan: OneNotePlan,
): Promise<Measures["oneNotePlans"][number]> {
  const tallies = await playMirrors(balance, { oneNote: plan }, HARD);
  return rosterOf(balance)
    .map((fighter, index) => ({ plan, fighter, ...scoreOf(tallies[index]) }))
    .reduce((best, next) => (next.winPercent.value > best.winPercent.value ? next : best));
}

function measureBorrowedSpecials(balance: BalanceRun): Promise<Measures["borrowedSpecials"]> {
  const pairs = rosterOf(balance).flatMap((fighter) =>
    specialsFor(balance, fighter)
      .slice(1)
      .map((special) => ({ fighter, special })),
  );
  return Promise.all(
    pairs.map(async (pair) => ({
      ...pair,
      ...scoreOf(await playRoster(balance, { ...pair, strategy: HARD }, balance.matches * BORROWED_SHARE)),
    })),
  );
}

function measureForbiddenAttacks(balance: BalanceRun): Promise<Measures["forbiddenAttacks"]> {
  return Promise.all(
    ATTACK_KINDS.map(async (kind) => ({
      kind,
      ...scoreOf(await playPooled(balance, { ...HARD, without: kind }, HARD, FORBIDDEN_SHARE)),
    })),
  );
}

async function measureBots(balance: BalanceRun): Promise<Measures["bots"]> {
  const { files = [], lateFrames = 0 } = balance.bots ?? {};
  const measured = files.flatMap((bot) =>
    CPU_LEVELS.map(async (level) => {
      const tallies = await playMirrors(balance, { bot, lateFrames }, { level });
      return rosterOf(balance).map((fighter, index) => ({ bot, fighter, level, ...scoreOf(tallies[index]) }));
    }),
  );
  return (await Promise.all(measured)).flat();
}

async function findLongestString(
  balance: BalanceRun,
  fighter: string,
  kind: StringKind,
  place: StringFinding["place"],
): Promise<StringFinding> {
  const searches = rosterOf(balance).map((defender) =>
    balance.run({ fighters: [fighter, defender], kind, isAtWall: place === "wall" }),
  );
  const { blows, isEndless } = longestOf(await Promise.all(searches));
  return { fighter, kind, place, blows: blows.map((move) => MOVE_NAMES[move]), isEndless };
}

function measureStrings(balance: BalanceRun): Promise<StringFinding[]> {
  return Promise.all(
    rosterOf(balance).flatMap((fighter) =>
      (["combo", "blockString"] as const).flatMap((kind) =>
        (["wall", "open"] as const).map((place) => findLongestString(balance, fighter, kind, place)),
      ),
    ),
  );
}

/** It hands out every job before it waits for any, so that the progress bar knows the total. */
export async function measure(balance: BalanceRun): Promise<Measures> {
  const paceAt = async (level: CpuLevel): Promise<Pace> =>
    paceOf(await playPooled(balance, { level }, { level }));
  const [
    bots,
    hard,
    easy,
    normal,
    ladder,
    oneNotePlans,
    masher,
    borrowedSpecials,
    forbiddenAttacks,
    strings,
    guesses,
  ] = await Promise.all([
    // First, so that a faulty bot is found at once.
    measureBots(balance),
    measureHardCpus(balance),
    paceAt("easy"),
    paceAt("normal"),
    Promise.all(
      RUNGS.map(async (levels) => ({
        levels,
        ...scoreOf(await playPooled(balance, { level: levels[0] }, { level: levels[1] })),
      })),
    ),
    Promise.all(ONE_NOTE_PLANS.map((plan) => measureOneNote(balance, plan))),
    playPooled(balance, { oneNote: "mash" }, { level: "easy" }),
    measureBorrowedSpecials(balance),
    measureForbiddenAttacks(balance),
    measureStrings(balance),
    Promise.all(rosterOf(balance).map((fighter) => balance.run({ guessesOf: fighter }))),
  ]);
  return {
    ...hard,
    pace: { easy, normal, hard: hard.pace },
    ladder,
    oneNotePlans,
    masherAgainstEasy: scoreOf(masher),
    borrowedSpecials,
    forbiddenAttacks,
    bots,
    strings,
    guesses: guesses.flat(),
  };
}
