import { forBoth, type Match } from "../state.ts";
import { advanceAction } from "./actions.ts";
import { holdCharge } from "./attacks.ts";
import { resolveContacts } from "./contacts.ts";
import { tickHold } from "./grabs.ts";
import { countPosition } from "./judges.ts";
import { tickMeters } from "./meters.ts";
import { moveFighters, tickPlanks } from "./movement.ts";
import { ageBuffer, chooseAction, resolveBreaks } from "./presses.ts";
import { flyProjectiles, landProjectiles } from "./projectiles.ts";
import { judgeRound, tickClock } from "./referee.ts";

/** One frame of fighting, after the presses have been buffered. */
export function stepDuel(match: Match): void {
  if (match.flow.hitstop > 0) {
    match.flow.hitstop--;
    forBoth(match, tickHold);
  } else {
    forBoth(match, advanceAction);
    forBoth(match, holdCharge);
    forBoth(match, chooseAction);
    resolveBreaks(match);
    forBoth(match, ageBuffer);
    moveFighters(match);
    flyProjectiles(match);
    resolveContacts(match);
    landProjectiles(match);
    forBoth(match, tickMeters);
    forBoth(match, countPosition);
    tickClock(match);
    tickPlanks(match);
  }
  judgeRound(match);
}
