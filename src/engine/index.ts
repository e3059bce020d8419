// The engine's face. Code outside this folder asks here, and never repeats a rule.
export {
  ALL_BUTTONS,
  BUTTON_NAMES,
  Button,
  type ButtonName,
  type Buttons,
  backButton,
  forwardButton,
  HELD_BUTTONS,
} from "./buttons.ts";
export type {
  FighterConfig,
  HealthStateRules,
  MatchConfig,
  Move,
  ReadsRules,
  Rules,
  StageConfig,
  Timing,
} from "./config.ts";
export {
  canAct,
  framesUntilFree,
  inActiveFrames,
  initiativeOf,
  inStartup,
  isAttacking,
  isFree,
  isGuarding,
  recoveryFrame,
} from "./duel/actions.ts";
export { canCancelInto, specialRefusal, startupOf } from "./duel/attacks.ts";
export { breakDistance, canBreak } from "./duel/breaks.ts";
export { MAX_SEQUENCE_MOVES } from "./duel/combos.ts";
export { isOnOwnHalf } from "./duel/damage.ts";
export { hasHitbox, hurtboxFront, isInvulnerable, limbFront } from "./duel/hitboxes.ts";
export {
  countsTime,
  hundredthsOf,
  LEAD_SCALE,
  leadOf,
  pointsFor,
  SCORE_LINES,
  type ScoreLine,
  scoreOf,
} from "./duel/judges.ts";
export { canLandDecisiveBlow, healthRulesOf, healthStateOf } from "./duel/meters.ts";
export { edgeOf, framesUntilPlankFall, groundBehind, speedPercentOf } from "./duel/movement.ts";
export { isTimed } from "./duel/referee.ts";
export type { EventType, MatchEvent } from "./events.ts";
export { FIELD_NAMES, tallyStart } from "./fields.ts";
export {
  eventsBetween,
  forgetFrom,
  indexFrom,
  type Journal,
  OUTCOME_EVENTS,
  type Outcome,
  outcomeOf,
  type RoundEnding,
  type RoundOutcome,
  stepAndRecord,
} from "./journal.ts";
export { createMatch, ENGINE_VERSION, finalFrame, isOver, step } from "./match.ts";
export { STRIKING_GAP } from "./reads/acting.ts";
export { beats, MOVES_IN, movePicked, PICK_BUTTONS, ReadsMove, type Role } from "./reads/picks.ts";
export {
  createStanding,
  groundGained,
  isPicking,
  isReads,
  leaderOf,
  readsRulesOf,
  roleOf,
  type Standing,
  standingOf,
} from "./reads/standing.ts";
export { hasFullMeter, isOutOfRing, playTurn } from "./reads/turn.ts";
export { matchWinner, resultFrames } from "./rounds.ts";
export {
  NOBODY,
  otherSide,
  type Pair,
  pairOf,
  playerNumber,
  SIDES,
  type Side,
  type SideOrNobody,
} from "./sides.ts";
export { checksum, createSnapshot, load, type Snapshot, save } from "./snapshot.ts";
export { type StagedFighter, stageScene } from "./staging.ts";
export {
  allocateMatch,
  distanceOf,
  type Fighter,
  type Match,
  moveOf,
  stageX,
  xOf,
} from "./state.ts";
export {
  clamp,
  DISTANCE_SCALE,
  divide,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  METER_SCALE,
  PERCENT,
  percentOf,
  percentsOf,
  SCORE_SCALE,
} from "./units.ts";
export { Action, Contact, HealthState, Loss, MoveId, nameOf, Phase, Refusal } from "./vocabulary.ts";
