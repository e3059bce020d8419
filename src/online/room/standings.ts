// Standings are worked out from signed results alone, so all who hold the same results see the same table.
import rate from "glicko2-lite";
import { NOBODY, otherSide, type Pair, pairOf, SIDES } from "../../engine/index.ts";
import type { Result, SignedResult } from "../match/result.ts";

/** Glickman's figures for a player of whom nothing is known. */
const NEWCOMER = { rating: 1500, rd: 350, vol: 0.06 };

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

const NO_MATCHES: Tally = { wins: 0, losses: 0, draws: 0 };

export interface Standing extends Tally {
  readonly key: string;
  /** As in their latest match. */
  name: string;
  /** Glicko-2, with each match as a rating period. */
  rating: typeof NEWCOMER;
  /** By opponent's key. */
  readonly against: Map<string, Tally>;
}

/** A draw that was fought out counts. A match that was called off does not. */
export function counts({ winner, reason }: Result): boolean {
  return winner !== NOBODY || reason === "finished";
}

/** `results` are oldest first, as an archive has them. The highest rating comes first. */
export function standingsFrom(results: readonly SignedResult[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const { match, winner } of results.map(({ result }) => result).filter(counts)) {
    const players = pairOf((side): Standing => {
      const key = match.players[side];
      return standings.get(key) ?? { key, name: "", ...NO_MATCHES, rating: NEWCOMER, against: new Map() };
    });
    const before = players.map(({ rating }) => rating);
    for (const side of SIDES) {
      const [player, { key: opponent }] = [players[side], players[otherSide(side)]];
      const [own, theirs] = [before[side], before[otherSide(side)]];
      const line = winner === NOBODY ? "draws" : winner === side ? "wins" : "losses";
      const headToHead = player.against.get(opponent) ?? { ...NO_MATCHES };
      player[line]++;
      headToHead[line]++;
      player.against.set(opponent, headToHead);
      player.name = match.names[side];
      player.rating = rate(own.rating, own.rd, own.vol, [
        [theirs.rating, theirs.rd, { wins: 1, draws: 0.5, losses: 0 }[line]],
      ]);
      standings.set(player.key, player);
    }
  }
  return [...standings.values()].sort(
    (a, b) => b.rating.rating - a.rating.rating || (a.key < b.key ? -1 : 1),
  );
}

/** The matches that each of `players` has won in one set. */
export function setScoreOf(
  results: readonly SignedResult[],
  set: string,
  players: Pair<string>,
): Pair<number> {
  const winners = results.flatMap(({ result: { match, winner } }) =>
    match.set === set && winner !== NOBODY && players.every((key) => match.players.includes(key))
      ? [match.players[winner]]
      : [],
  );
  return pairOf((side) => winners.filter((key) => key === players[side]).length);
}

/** The highest rating first. Those who are level keep their order. */
export function seedsByRating(results: readonly SignedResult[], keys: readonly string[]): string[] {
  const ratings = new Map(standingsFrom(results).map(({ key, rating }) => [key, rating]));
  const ratingOf = (key: string): number => (ratings.get(key) ?? NEWCOMER).rating;
  return keys.toSorted((a, b) => ratingOf(b) - ratingOf(a));
}
