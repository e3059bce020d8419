// The engine's face. Code outside this folder asks here, and never repeats a rule.
// Every figure is an integer in the scales of `units.ts`. Questions change nothing.

// Playing: make a match, and step it with both players' buttons.
export {
  ALL_BUTTONS,
  BUTTON_NAMES,
  Button,
  type ButtonName,
  type Buttons,
  backButton,
  buttonsFor,
  forwardButton,
  HELD_BUTTONS,
} from "./buttons.ts";
// What a match is played under. `content/compile` makes these from the files.
export type {
  Cancel,
  FighterConfig,
  FrameData,
  HealthStateRules,
  MatchConfig,
  Move,
  ReadsRules,
  Rules,
  StageConfig,
  Timing,
} from "./config.ts";
// What is a fighter doing, and for how long?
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
// What could they do now?
export { canCancelInto, canDashOut, canUse, specialRefusal, startupOf } from "./duel/attacks.ts";
// Who is winning?
export { MAX_SEQUENCE_MOVES } from "./duel/combos.ts";
// What can touch them?
export { isSafeFrom } from "./duel/contacts.ts";
// What would a move do if it landed now?
export {
  advantageOf,
  blockPushOf,
  chipOf,
  damageOf,
  guardFillOf,
  isDecisive,
  isOnOwnHalf,
  knockbackOf,
  mostChipOn,
} from "./duel/damage.ts";
export {
  hasArmour,
  hasHitbox,
  hitIndexOf,
  hurtboxFront,
  isDown,
  isInvulnerable,
  isLimbExposed,
  limbFront,
  limbOutFrames,
  rangeOf,
  threatRangeOf,
} from "./duel/hitboxes.ts";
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
export {
  canLandDecisiveBlow,
  healthRulesOf,
  healthStateOf,
  isSuperEarned,
  LAST_CHANCE_SPENT,
  parryOf,
} from "./duel/meters.ts";
// Where are the fighters, and how fast do they go?
export {
  edgeOf,
  framesUntilPlankFall,
  groundBehind,
  lungeLeft,
  speedPercentOf,
  walkSpeedOf,
} from "./duel/movement.ts";
export { breakDistance, canBreak } from "./duel/presses.ts";
export { projectileGap, projectileOf } from "./duel/projectiles.ts";
export { healthLeadOf, isTimed } from "./duel/referee.ts";
// What happened?
export { type EventType, HURTING_EVENTS, type MatchEvent } from "./events.ts";
// Going back: snapshots, copies to look ahead on, and scenes set by hand.
export { FIELD_NAMES, tallyStart } from "./fields.ts";
export {
  eventOf,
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
// Reads, the turn-based mode.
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
// Sides, units and the numbered names.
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
export { checksum, copyOf, createSnapshot, hideButtons, load, type Snapshot, save } from "./snapshot.ts";
export { type StagedFighter, stageScene } from "./staging.ts";
export { distanceOf, type Fighter, type Match, moveOf, stageX, xOf } from "./state.ts";
export {
  clamp,
  DISTANCE_SCALE,
  divide,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  METER_SCALE,
  PERCENT,
  percentOf,
  SCORE_SCALE,
} from "./units.ts";
export {
  Action,
  AttackKind,
  Contact,
  HealthState,
  Loss,
  MoveId,
  nameOf,
  Phase,
  Refusal,
} from "./vocabulary.ts";
