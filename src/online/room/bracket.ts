// A tournament is only its entrants and who has beaten whom. The bracket is worked out from those, so a
// correction or a late arrival can never leave it inconsistent. The layouts come from brackets-manager, by
// way of `npm run generate`.
import * as v from "valibot";
import { PlayerNameSchema } from "../../content/setup.ts";
import type { Pair } from "../../engine/index.ts";
import { CountSchema, listOf, listUpTo, pairSchema } from "../../parsing/fields.ts";
import { SetIdSchema } from "../match/result.ts";
import { DigestSchema, KeySchema } from "../signalling/keys.ts";
import LAYOUTS from "./bracket-layouts.json";

/** A room holds as many as its largest bracket. */
export const MAX_MEMBERS = 16;
/** Four times a round robin of sixteen: corrections leave decisions behind. */
const MAX_DECISIONS = 480;

export const BracketKindSchema = v.picklist(["single", "double", "roundRobin"]);
export type BracketKind = v.InferOutput<typeof BracketKindSchema>;

const EntrantSchema = v.strictObject({ key: KeySchema, name: PlayerNameSchema, isDropped: v.boolean() });
export type Entrant = v.InferOutput<typeof EntrantSchema>;

const DecisionSchema = v.strictObject({
  set: SetIdSchema,
  winner: KeySchema,
  how: v.picklist(["played", "no-show", "dropped", "host"]),
  /** The winner's wins, then the loser's, if it was played. */
  score: v.nullable(pairSchema(CountSchema)),
});
export type Decision = v.InferOutput<typeof DecisionSchema>;

export const TournamentSchema = v.strictObject({
  id: DigestSchema,
  kind: BracketKindSchema,
  entrants: listOf("The entrants, by seed.", EntrantSchema, 2, MAX_MEMBERS),
  decisions: listUpTo(MAX_DECISIONS, DecisionSchema),
});
export type Tournament = v.InferOutput<typeof TournamentSchema>;

/** "reset" is the second final, played only if the player from the losers' side wins the first. */
export type BracketPart = "winners" | "losers" | "final" | "reset" | "group";

/** A part, a round, and where each player comes from: `s3` is a seed, `w3` and `l3` a set's winner and loser. */
export type LayoutRow = readonly [BracketPart, number, string, string];

export interface BracketSet {
  readonly part: BracketPart;
  readonly round: number;
  /** The index of the set that each player comes from, if any. */
  readonly from: Pair<{ readonly set: number; readonly as: "winner" | "loser" } | undefined>;
  /** Null for a bye, and undefined while it is not known who. */
  readonly players: Pair<Entrant | null | undefined>;
  /** Names the two players and which meeting of theirs it is. Empty until both are known. */
  readonly id: string;
  readonly status: "waiting" | "open" | "decided" | "skipped";
  readonly decision?: Decision;
  readonly winner: Entrant | null | undefined;
  readonly loser: Entrant | null | undefined;
}

export interface Bracket {
  readonly sets: readonly BracketSet[];
  /** Everybody, best first. */
  readonly places: readonly { readonly entrant: Entrant; readonly wins: number; readonly losses: number }[];
  /** Set once every set is decided. */
  readonly champion: Entrant | undefined;
}

export function withDecision(tournament: Tournament, decision: Decision): Tournament {
  const others = tournament.decisions.filter(({ set }) => set !== decision.set);
  return { ...tournament, decisions: [...others, decision].slice(-MAX_DECISIONS) };
}

export function withDropped(tournament: Tournament, key: string): Tournament {
  const entrants = tournament.entrants.map((each) =>
    each.key === key ? { ...each, isDropped: true } : each,
  );
  return { ...tournament, entrants };
}

const brackets = new WeakMap<Tournament, Bracket>();

export function bracketOf(tournament: Tournament): Bracket {
  const bracket = brackets.get(tournament) ?? workOut(tournament);
  brackets.set(tournament, bracket);
  return bracket;
}

function workOut(tournament: Tournament): Bracket {
  const { kind, entrants } = tournament;
  const sizes = Object.entries(LAYOUTS[kind]) as unknown as [string, LayoutRow[]][];
  const [, rows] = sizes.find(([size]) => Number(size) >= entrants.length) as [string, LayoutRow[]];
  const sets: BracketSet[] = [];
  for (const row of rows) sets.push(setFrom(row, sets, tournament));
  const places = placesIn(sets, tournament);
  const isOver = sets.every(({ status }) => status === "decided" || status === "skipped");
  return { sets, places, champion: isOver ? places[0].entrant : undefined };
}

function setFrom(
  [part, round, ...sources]: LayoutRow,
  earlier: readonly BracketSet[],
  tournament: Tournament,
): BracketSet {
  const { entrants, decisions } = tournament;
  const [fromFirst, fromSecond] = sources.map((source) =>
    source[0] === "s"
      ? undefined
      : ({ set: Number(source.slice(1)), as: source[0] === "w" ? "winner" : "loser" } as const),
  );
  const [first, second] = [fromFirst, fromSecond].map((from, side) =>
    from ? earlier[from.set][from.as] : (entrants[Number(sources[side].slice(1))] ?? null),
  );
  const set = { part, round, from: [fromFirst, fromSecond], players: [first, second], id: "" } as const;
  const final = part === "reset" ? earlier.at(-1) : undefined;
  if (final?.winner && final.winner === final.players[0])
    return { ...set, status: "skipped", winner: final.winner, loser: final.loser };
  if (first === null || second === null)
    return { ...set, status: "skipped", winner: first === null ? second : first, loser: null };
  if (!first || !second) return { ...set, status: "waiting", winner: undefined, loser: undefined };

  const meetings = earlier.filter(
    ({ id, players }) => id && players.includes(first) && players.includes(second),
  ).length;
  const seeds = [first, second].map((player) => entrants.indexOf(player)).sort((a, b) => a - b);
  const id = `${tournament.id}/${seeds.join("-")}/${meetings}`;
  const walkover: Decision | undefined =
    first.isDropped || second.isDropped
      ? { set: id, winner: (second.isDropped ? first : second).key, how: "dropped", score: null }
      : undefined;
  const decision = decisions.find((each) => each.set === id) ?? walkover;
  if (!decision) return { ...set, id, status: "open", winner: undefined, loser: undefined };
  const [winner, loser] = decision.winner === first.key ? [first, second] : [second, first];
  return { ...set, id, status: "decided", decision, winner, loser };
}

/** An elimination ranks by who lasted longest. A round robin by wins, then wins among those level, then matches. */
function placesIn(sets: readonly BracketSet[], { kind, entrants }: Tournament): Bracket["places"] {
  const decided = sets.filter(({ status }) => status === "decided");
  const winsOf = (entrant: Entrant): BracketSet[] => decided.filter(({ winner }) => winner === entrant);
  const lossesOf = (entrant: Entrant): BracketSet[] => decided.filter(({ loser }) => loser === entrant);
  const margin = (won: readonly BracketSet[]): number =>
    won.reduce((sum, { decision }) => sum + (decision?.score ? decision.score[0] - decision.score[1] : 0), 0);

  function meritOf(entrant: Entrant): number[] {
    const [wins, losses] = [winsOf(entrant), lossesOf(entrant)];
    if (kind === "roundRobin") {
      const overEquals = wins.filter(({ loser }) => loser && winsOf(loser).length === wins.length);
      return [wins.length, overEquals.length, margin(wins) - margin(losses)];
    }
    const isOut = losses.length >= (kind === "double" ? 2 : 1);
    return [Number(!isOut), isOut ? sets.indexOf(losses.at(-1) as BracketSet) : -losses.length, wins.length];
  }
  return entrants
    .map((entrant) => ({ entrant, merit: meritOf(entrant) }))
    .sort((a, b) => b.merit.map((each, index) => each - a.merit[index]).find(Boolean) ?? 0)
    .map(({ entrant }) => ({ entrant, wins: winsOf(entrant).length, losses: lossesOf(entrant).length }));
}
