import type { Match, Standing } from "../../../engine/index.ts";
import { type MatrixGame, solve } from "./matrix-game.ts";
import { turnsOf } from "./payoffs.ts";
import { createValueTable } from "./value-table.ts";

export interface SolvedTurn extends MatrixGame {
  /** Player 1's chance of taking the round, if both play their best. */
  readonly value: number;
}

export interface Equilibrium {
  /** Does about a millisecond of the solving, so that a page can spread it out. False once it is all done. */
  solveMore(): boolean;
  /** Finishes the solving if need be. The next call reuses the result's lists. */
  turnAt(standing: Standing): SolvedTurn;
}

function createEquilibrium(match: Match): Equilibrium {
  const { appraise, solveMore } = createValueTable(match);
  // Two turns are played exactly before the grid is asked, since it blurs when a meter fills or a blow kills.
  const nextTurnAt = turnsOf(match, appraise);
  const thisTurnAt = turnsOf(match, (standing) => solve(nextTurnAt(standing)));
  return {
    solveMore,
    turnAt(standing) {
      while (solveMore());
      const game = thisTurnAt(standing);
      return { ...game, value: solve(game) };
    },
  };
}

let latest: { readonly key: string; readonly equilibrium: Equilibrium } | undefined;

/** The best play for a match's rules, stage and specials. The last one is kept, for rematches and analysis. */
export function equilibriumOf(match: Match): Equilibrium {
  const { rules, stage, fighters } = match;
  const flavours = fighters.map(({ config }) => config.flavour);
  const key = JSON.stringify([rules.reads, rules.health, rules.space.ownHalfPercent, stage.walls, flavours]);
  if (latest?.key !== key) latest = { key, equilibrium: createEquilibrium(match) };
  return latest.equilibrium;
}
