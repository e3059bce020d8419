import {
  Action,
  Button,
  canUse,
  DISTANCE_SCALE,
  divide,
  type Fighter,
  type Match,
  MoveId,
  PERCENT,
  rangeOf,
} from "../../engine/index.ts";
import { type Aim, aimOf } from "./aggression.ts";
import type { Assessment } from "./evaluation.ts";
import { footingOf, perilOf, staminaCost } from "./evaluation.ts";
import { exchangeWorth } from "./exchange.ts";
import type { Option } from "./options.ts";
import { commonGuess, type Guess, recall, type Situation } from "./prediction.ts";
import type { CpuState } from "./state.ts";

/** The special is kept until it looks this sure to land. A stance can only ever be a read. */
const SPECIAL_ODDS_PERCENT = 95;
const STANCE_ODDS_PERCENT = 70;
/** In steps of health: a unit of ground toward where the CPU wants to stand. */
const SPACING_WORTH = 500;
/** In steps of health. The longer an attack takes, the more can happen that no guess foresaw. */
const APPROACH_FRAME_COST = 50;
const COMMITTED_FRAME_COST = 12;
/** In steps of health. A few guesses miss most of what a guard would stop, this close to a Heavy's range. */
const COVER_WORTH = 300;
const THREAT_MARGIN = DISTANCE_SCALE / 4;

export interface Forecast {
  readonly guesses: readonly Guess[];
  /** The frame that they count from. */
  readonly origin: number;
}

function isPossible(match: Match, { action, move }: Guess, opponent: Fighter): boolean {
  if (action !== Action.attack && action !== Action.stance) return true;
  return canUse(match, opponent, opponent.config.moves[move]);
}

/** A handful of the opponent's next moves, drawn by chance. Chance is what keeps the CPU's own play mixed. */
export function forecastOf(
  { skill, habits, dice, now, me }: CpuState,
  distance: number,
  situation: Situation,
): Forecast {
  const guesses: Guess[] = [];
  while (guesses.length < skill.guesses) {
    const guess =
      recall(habits, situation, dice) ?? commonGuess(me.opponent, distance, situation.isRecovering, dice);
    guesses.push(isPossible(now, guess, me.opponent) ? guess : { ...guess, action: Action.stand });
  }
  return { guesses, origin: situation.freeIn };
}

function groundWorth({ match, me, distance }: Assessment, option: Option, aim: Aim): number {
  const { footwork, travel, press } = option;
  const isThreatened =
    !aim.isUnopposed && distance <= rangeOf(me.opponent.config.moves[MoveId.heavy]) + THREAT_MARGIN;
  if (footwork === Action.guard && press === Action.stand && isThreatened) return COVER_WORTH;
  if (travel === 0) return 0;
  const footing = footingOf(match, me);
  const nearerAim = Math.abs(distance - aim.distance) - Math.abs(distance - travel - aim.distance);
  const wish = press === Action.stand ? divide(nearerAim * SPACING_WORTH, DISTANCE_SCALE) : 0;
  return wish + perilOf(match, footing) - perilOf(match, footing + travel);
}

/** What an attack costs even if all goes as guessed. */
function priceOf({ match, me, mine, theyAreFreeAt }: Assessment, option: Option, aim: Aim): number {
  if (option.press !== Action.attack && option.press !== Action.stance) return 0;
  const { move, startup, frames } = mine[option.move];
  const stamina = staminaCost(match, me, move.stamina);
  const isPunish = option.frames + startup < theyAreFreeAt && me.opponent.action !== Action.blockstun;
  if (isPunish) return stamina;
  const approachFrames = option.travel > 0 ? Math.max(0, option.frames - theyAreFreeAt) : 0;
  const risk = approachFrames * APPROACH_FRAME_COST + frames * COMMITTED_FRAME_COST;
  return stamina + (aim.isUnopposed ? 0 : risk) + aim.patience;
}

function worthOf(assessment: Assessment, option: Option, forecast: Forecast, aim: Aim): number {
  const { guesses, origin } = forecast;
  const isSpecial = assessment.mine[option.move].move.button === Button.special;
  const landed = assessment.mine[option.move].onHit >> 1;
  let worth = (groundWorth(assessment, option, aim) - priceOf(assessment, option, aim)) * guesses.length;
  let landings = 0;
  for (const guess of guesses) {
    const exchange = exchangeWorth(assessment, option, guess, origin);
    worth += exchange < 0 ? exchange * aim.caution : exchange;
    if (exchange > landed) landings++;
  }
  const odds = option.press === Action.stance ? STANCE_ODDS_PERCENT : SPECIAL_ODDS_PERCENT;
  return isSpecial && landings * PERCENT < odds * guesses.length ? Number.MIN_SAFE_INTEGER : worth;
}

/** The option that does best against the guesses taken together. The first wins a tie. */
export function bestOption(
  cpu: CpuState,
  assessment: Assessment,
  options: readonly Option[],
  forecast: Forecast,
): Option {
  const aim = aimOf(cpu.aggression, cpu.skill, assessment.match, assessment.me);
  let best = options[0];
  let bestWorth = Number.MIN_SAFE_INTEGER;
  for (const option of options) {
    const worth = worthOf(assessment, option, forecast, aim);
    if (worth > bestWorth) {
      best = option;
      bestWorth = worth;
    }
  }
  return best;
}
