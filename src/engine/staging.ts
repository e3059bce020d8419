// Sets a match up by hand, for a script, a lesson, a picture or a search. Play itself never comes here.

import { begin } from "./duel/actions.ts";
import { swing } from "./duel/attacks.ts";
import { loseStamina, obeyCaps } from "./duel/meters.ts";
import type { FighterFields } from "./fields.ts";
import { standOnMark } from "./reads/acting.ts";
import { enterPhase } from "./rounds.ts";
import { type Fighter, forBoth, type Match } from "./state.ts";
import type { Action, MoveId, Phase } from "./vocabulary.ts";

const SETTABLE = [
  "advance",
  "breaths",
  "health",
  "guard",
  "pressure",
  "momentum",
  "cooldown",
  "stance",
  "lastChance",
  "loss",
  "combo",
  "meter",
] as const;

/** In the engine's units. Pressure and momentum are held to the health state's caps. */
export interface StagedFighter extends Partial<Pick<FighterFields, (typeof SETTABLE)[number]>> {
  /** At 0 the fighter is exhausted. */
  readonly stamina?: number;
  /** Begins an action of this length, such as a stun. */
  readonly action?: readonly [action: Action, frames: number];
  /** Begins this move's blow, at no cost. */
  readonly attack?: MoveId;
  /** How far into that action or attack the fighter is. */
  readonly frame?: number;
}

export interface StagedScene {
  readonly phase?: Phase;
  /** Reads: the place that the pair share. */
  readonly position?: number;
  readonly fighters?: readonly (StagedFighter | undefined)[];
}

function stageFighter(match: Match, fighter: Fighter, staged: StagedFighter): void {
  const { stamina, action, attack, frame } = staged;
  for (const name of SETTABLE) Object.assign(fighter, { [name]: staged[name] ?? fighter[name] });
  if (stamina !== undefined) {
    loseStamina(match, fighter, fighter.stamina - stamina);
    // The judges have seen nothing yet.
    fighter.tally.exhaustion = 0;
  }
  obeyCaps(match, fighter);
  if (action) begin(fighter, ...action);
  if (attack !== undefined) swing(match, fighter, fighter.config.moves[attack]);
  if (frame !== undefined) fighter.actionFrame = frame;
}

/** Whatever the scene leaves out stays as it is. */
export function stageScene(match: Match, { phase, position, fighters = [] }: StagedScene): void {
  // Nothing here is an event of the match.
  const { count } = match.events;
  if (phase !== undefined) enterPhase(match, phase);
  if (position !== undefined) {
    match.flow.position = position;
    forBoth(match, standOnMark);
  }
  for (const fighter of match.fighters) stageFighter(match, fighter, fighters[fighter.side] ?? {});
  match.events.count = count;
}
