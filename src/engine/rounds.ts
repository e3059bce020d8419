import { SIDE_CELLS, sideStart } from "./fields.ts";
import { standOnMark } from "./reads/acting.ts";
import { isReads } from "./reads/standing.ts";
import { NOBODY, type SideOrNobody } from "./sides.ts";
import { emit, type Fighter, forBoth, type Match } from "./state.ts";
import { divide, FRAMES_PER_SECOND } from "./units.ts";
import { Loss, Phase } from "./vocabulary.ts";

export function enterPhase({ flow }: Match, phase: Phase): void {
  flow.phase = phase;
  flow.phaseFrame = 0;
}

function returnToMark({ cells, rules }: Match, fighter: Fighter): void {
  const { breaths, held } = fighter;
  cells.fill(0, sideStart(fighter.side), sideStart(fighter.side) + SIDE_CELLS);
  fighter.breaths = breaths;
  // A button still held from the last round is not a new press.
  fighter.held = held;
  fighter.advance = -rules.space.mark;
  fighter.health = fighter.config.fullHealth;
  fighter.stamina = rules.stamina.max;
  fighter.breaksLeft = rules.break.uses;
}

export function startRound(match: Match): void {
  const { flow, rules } = match;
  flow.position = flow.turn = flow.turnFrame = 0;
  forBoth(match, returnToMark);
  if (isReads(match)) forBoth(match, standOnMark);
  flow.round++;
  flow.fightFrames = 0;
  flow.clock = flow.suddenDeath ? rules.suddenDeathFrames : rules.roundFrames;
  flow.hitstop = 0;
  flow.planksFallen = 0;
  flow.roundEnd = Loss.none;
  flow.roundWinner = NOBODY;
  enterPhase(match, Phase.countdown);
}

function loseBreath(_match: Match, fighter: Fighter): void {
  if (fighter.loss !== Loss.none) fighter.breaths--;
}

/** Ends the round against whichever fighters have a `loss`. */
export function endRound(match: Match): void {
  const { flow, rules } = match;
  const first = match.fighters[0];
  const second = match.fighters[1];
  const winner: SideOrNobody = first.loss === Loss.none ? 0 : second.loss === Loss.none ? 1 : NOBODY;
  const bothOut = winner === NOBODY && first.breaths === 1 && second.breaths === 1;
  // Sudden death is never repeated, so that every timed match ends.
  const goesToSuddenDeath = bothOut && !rules.allowDraws && !flow.suddenDeath;

  if (!goesToSuddenDeath) forBoth(match, loseBreath);
  flow.suddenDeath = goesToSuddenDeath ? 1 : 0;
  flow.hitstop = 0;
  flow.roundWinner = winner;
  flow.roundEnd = winner === 0 || (winner === NOBODY && second.loss < first.loss) ? second.loss : first.loss;
  emit(match, "roundEnd", winner).reason = flow.roundEnd;
  enterPhase(match, Phase.freeze);

  if (first.breaths > 0 && second.breaths > 0) return;
  flow.decided = 1;
  emit(match, "matchEnd", matchWinner(match));
}

/** Nobody for a draw, and for a match still being played. */
export function matchWinner({ fighters }: Match): SideOrNobody {
  if (fighters[0].breaths > 0) return fighters[1].breaths > 0 ? NOBODY : 0;
  return fighters[1].breaths > 0 ? 1 : NOBODY;
}

/** How long the result of the round just ended is shown. */
export function resultFrames({ flow, rules }: Match): number {
  return flow.roundEnd === Loss.decision ? rules.flow.decisionFrames : rules.flow.resultFrames;
}

function countDown(match: Match): void {
  const { phaseFrame } = match.flow;
  const framesLeft = match.rules.flow.countdownFrames - phaseFrame;
  if (phaseFrame === 1) emit(match, "roundStart", NOBODY).amount = match.flow.round;
  if ((framesLeft + 1) % FRAMES_PER_SECOND === 0) {
    emit(match, "countdown", NOBODY).amount = divide(framesLeft + 1, FRAMES_PER_SECOND);
  }
  if (framesLeft > 0) return;
  emit(match, "fight", NOBODY);
  enterPhase(match, Phase.fight);
}

/** The fighters stay as the last blow left them. The fall and the bow are the picture's business. */
export function stepBetweenRounds(match: Match): void {
  const { flow } = match;
  if (flow.phase === Phase.countdown) {
    countDown(match);
  } else if (flow.phase === Phase.freeze) {
    if (flow.phaseFrame >= match.rules.flow.freezeFrames) enterPhase(match, Phase.result);
  } else if (flow.phase === Phase.result && flow.phaseFrame >= resultFrames(match)) {
    if (flow.decided) enterPhase(match, Phase.over);
    else startRound(match);
  }
}
