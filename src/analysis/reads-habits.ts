import { statesOf } from "../../replays/player.ts";
import type { Replay } from "../../replays/replay.ts";
import { matchFrom } from "../content/compile/match.ts";
import { readsMoveTitle } from "../content/reads-moves.ts";
import { type Pair, pairOf, type Role, standingOf } from "../engine/index.ts";
import { equilibriumOf } from "../play/cpu/reads/equilibrium.ts";
import { type PlayedTurn, type PlayerStudy, studyPlayer } from "../play/cpu/reads/study.ts";

export const WHEN: Readonly<Record<Role, string>> = {
  neutral: "In neutral",
  advantage: "With the advantage",
  disadvantage: "At a disadvantage",
};

/** Without sudden death, which is another game than the one solved. */
function turnsIn(replay: Replay): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  for (const match of statesOf(replay)) {
    if (match.flow.turnFrame !== 1 || match.flow.suddenDeath) continue;
    turns.push({ standing: standingOf(match), moves: pairOf((side) => match.fighters[side].pick) });
  }
  return turns;
}

/** It blocks until the equilibrium is solved, so a page runs it in the background. */
export function studyReplay(replay: Replay): Pair<PlayerStudy> {
  const turns = turnsIn(replay);
  const equilibrium = equilibriumOf(matchFrom(replay.setup));
  return pairOf((side) => studyPlayer(equilibrium, turns, side));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function describeHabit({ roles, habit }: PlayerStudy): string {
  const studied = roles.find(({ role }) => role === habit?.role);
  const share = studied?.shares.find(({ move }) => move === habit?.move);
  if (!habit || !studied || !share) return "No habit showed that an opponent could have used.";
  const times = `${Math.round(share.played * studied.turns)} times in ${studied.turns}`;
  const points = Math.round(habit.gain * 1000) / 10 || "under 0.1";
  return (
    `${WHEN[habit.role]}, too much ${readsMoveTitle(habit.move)}: ${times}, where the best mix has ` +
    `${percent(share.equilibrium)}. Answering with ${readsMoveTitle(habit.reply)} every time would have added ` +
    `${points} percentage points a turn to the opponent's chance of the round.`
  );
}
