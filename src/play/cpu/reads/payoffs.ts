import {
  beats,
  createStanding,
  isOutOfRing,
  type Match,
  MOVES_IN,
  NOBODY,
  playTurn,
  ReadsMove,
  roleOf,
  SIDES,
  type Side,
  type SideOrNobody,
  type Standing,
} from "../../../engine/index.ts";
import { createMatrixGame, type MatrixGame, MOST_MOVES, solve } from "./matrix-game.ts";

/** Player 1's chance of taking a round that is still going. It must not keep the standing. */
export type Appraisal = (standing: Standing) => number;

export function movesOf({ leader }: Pick<Standing, "leader">, side: Side): readonly ReadsMove[] {
  return MOVES_IN[roleOf(leader, side)];
}

/** Player 1's chance after any turn, which may have ended the round. A double loss counts as half. */
export function chanceAfter(match: Match, standing: Standing, appraise: Appraisal): number {
  const firstLost = standing.health[0] === 0 || isOutOfRing(match, standing.position, 0);
  const secondLost = standing.health[1] === 0 || isOutOfRing(match, standing.position, 1);
  if (firstLost) return secondLost ? 0.5 : 0;
  return secondLost ? 1 : appraise(standing);
}

function copyStanding(from: Standing, into: Standing): Standing {
  into.position = from.position;
  into.leader = from.leader;
  into.combo = from.combo;
  into.health[0] = from.health[0];
  into.health[1] = from.health[1];
  into.meter[0] = from.meter[0];
  into.meter[1] = from.meter[1];
  return into;
}

/** Cells with the same number play out alike: only a Break cares what it beat. */
function outcomeNumber(first: ReadsMove, second: ReadsMove): number {
  if (first === second) return ReadsMove.none;
  const firstWins = beats(first, second);
  const winner = firstWins ? first : second;
  if (winner === ReadsMove.break && (firstWins ? second : first) === ReadsMove.special)
    return ReadsMove.break + 1;
  if (winner >= ReadsMove.guard && winner < ReadsMove.break) return ReadsMove.guard;
  return winner <= ReadsMove.parry && !firstWins ? winner + ReadsMove.parry : winner;
}

/** A turn's distinct outcomes: a pair of moves that leads to each, and the cells of the matrix that it fills. */
function outcomesUnder(leader: SideOrNobody) {
  const outcomes = new Map<number, { first: ReadsMove; second: ReadsMove; cells: number[] }>();
  const rows = movesOf({ leader }, 0);
  for (const [row, first] of rows.entries()) {
    for (const [column, second] of movesOf({ leader }, 1).entries()) {
      const outcome = outcomes.get(outcomeNumber(first, second)) ?? { first, second, cells: [] };
      outcome.cells.push(row * MOST_MOVES + column);
      outcomes.set(outcomeNumber(first, second), outcome);
    }
  }
  return { size: rows.length, outcomes: [...outcomes.values()] };
}

const NEUTRAL = outcomesUnder(NOBODY);
const LED_BY = SIDES.map(outcomesUnder);

/** Gives a function that lays a turn out as a matrix game, by the engine's own rules. Each call reuses the game. */
export function turnsOf(match: Match, appraise: Appraisal): (standing: Standing) => MatrixGame {
  const game = createMatrixGame();
  const next = createStanding();
  return (standing) => {
    const { size, outcomes } = standing.leader === NOBODY ? NEUTRAL : LED_BY[standing.leader];
    game.size = size;
    for (const { first, second, cells } of outcomes) {
      playTurn(match, copyStanding(standing, next), first, second);
      const chance = chanceAfter(match, next, appraise);
      for (let index = 0; index < cells.length; index++) game.payoffs[cells[index]] = chance;
    }
    return game;
  };
}

/** One side's own chance, if it picks its move number `own` against the opponent's `other`. */
export function chanceFor(side: Side, { payoffs }: MatrixGame, own: number, other: number): number {
  return side === 0 ? payoffs[own * MOST_MOVES + other] : 1 - payoffs[other * MOST_MOVES + own];
}

/** Where the Special and the Break stand among a side's moves, after the three that pair off. */
const LAST = 3;
/** Less than this cannot safely be divided by. */
const SMALLEST_GAIN = 1e-6;

/**
 * What `solve` gives, several times sooner. Against a Break the three attacks fare alike, and so do the three
 * defences against a Special. So a turn with a leader is a 2 by 2 game, one corner of which is a guess among three.
 */
export function valueOfTurn(game: MatrixGame, leader: SideOrNobody): number {
  if (leader === NOBODY) return solve(game);
  const stopped = chanceFor(leader, game, 0, 0);
  let inverses = 0;
  let leastGain = 1;
  for (let attack = 0; attack < LAST; attack++) {
    const gain = chanceFor(leader, game, attack, (attack + 1) % LAST) - stopped;
    inverses += 1 / gain;
    leastGain = Math.min(leastGain, gain);
  }
  if (leastGain < SMALLEST_GAIN) return solve(game);
  // Each attack is thrown in inverse proportion to its gain, unless the weakest is better left out.
  const guess = stopped + Math.max(2 / inverses, 1 / (inverses - 1 / leastGain));
  const value = valueOfTwoByTwo(
    guess,
    chanceFor(leader, game, 0, LAST),
    chanceFor(leader, game, LAST, 0),
    chanceFor(leader, game, LAST, LAST),
  );
  return leader === 0 ? value : 1 - value;
}

/** The rows are `a b` and `c d`. */
function valueOfTwoByTwo(a: number, b: number, c: number, d: number): number {
  const assured = Math.max(Math.min(a, b), Math.min(c, d));
  const conceded = Math.min(Math.max(a, c), Math.max(b, d));
  return assured === conceded ? assured : a - ((a - b) * (a - c)) / (a - b - c + d);
}
