// Searches the attacker's inputs, with the real simulation, for a string that the defender cannot leave.

import {
  Action,
  Button,
  type Buttons,
  buttonsFor,
  Contact,
  canCancelInto,
  canUse,
  createMatch,
  DISTANCE_SCALE,
  distanceOf,
  divide,
  type Fighter,
  FRAMES_PER_SECOND,
  framesUntilFree,
  type HealthState,
  isFree,
  isSuperEarned,
  type Match,
  type MatchConfig,
  METER_SCALE,
  type MoveId,
  type Pair,
  Phase,
  parryOf,
  stageScene,
  step,
  threatRangeOf,
} from "../../engine/index.ts";
import { footworkButtons } from "../../play/cpu/options.ts";

/** A combo ends when a guard would work. A block string also goes through guards, and through gaps too short to parry in. */
export type StringKind = "combo" | "blockString";

export interface StringScene {
  readonly kind: StringKind;
  readonly isAtWall: boolean;
  /** The attacker's, then the defender's. Both are held there, so that no string ends by a knockout. */
  readonly health: Pair<HealthState>;
}

export interface Longest {
  /** The blows that met the defender, in order. For an endless string, one turn of its loop. */
  readonly blows: readonly MoveId[];
  readonly isEndless: boolean;
}

const NOTHING: Longest = { blows: [], isEndless: false };
/** Positions that differ by less than these are searched once. */
const GRAIN = { distance: DISTANCE_SCALE / 5, stamina: 10 * METER_SCALE, guard: 20 * METER_SCALE };
/** A cooldown with longer to run than this counts as never ending, until it has less. */
const LONG_COOLDOWN_SECONDS = 10;
/** A string this long counts as endless, whether or not it was seen to repeat. */
const MOST_CHOICES = 1_500;
const OPEN_GROUND = 10_000 * DISTANCE_SCALE;

interface Search {
  readonly match: Match;
  readonly scene: StringScene;
  readonly finished: Map<string, Longest>;
  /** The positions that led here, with the stamina and the number of blows at each. */
  readonly path: Map<string, { readonly stamina: number; readonly blows: number }>;
  readonly blows: MoveId[];
  /** For how many frames running the defender has been free. */
  gapFrames: number;
}

function holdHealth({ match, scene }: Search): void {
  for (const fighter of match.fighters) fighter.health = fighter.config.healthAt[scene.health[fighter.side]];
}

function slowestStartup({ config }: Fighter): number {
  return config.attacks.reduce((slowest, { startup }) => Math.max(slowest, startup), 0);
}

/** The attacker's best case: toe to toe, every meter full, and time to start any move. */
function setScene(config: MatchConfig, scene: StringScene): Match {
  const edge = scene.isAtWall ? config.stage.edge : OPEN_GROUND;
  const stage = { ...config.stage, edge, walls: true, plankFalls: [] };
  const match = createMatch({ ...config, stage, rules: { ...config.rules, roundFrames: 0 } });
  const { pressureCap, momentumCap } = match.rules.healthStates[scene.health[0]];
  const stun = scene.kind === "combo" ? Action.stagger : Action.blockstun;
  // In the open, too, the fight is on the defender's half, where knockback is least.
  const advance = config.stage.edge - 2 * match.rules.space.halfBody;
  stageScene(match, {
    phase: Phase.fight,
    fighters: [
      { advance, pressure: pressureCap, momentum: momentumCap },
      {
        advance: -config.stage.edge,
        // The first block breaks the guard, and what can be done to a fresh guard comes after that.
        guard: match.rules.guard.limit - 1,
        action: [stun, slowestStartup(match.fighters[0]) + 2],
      },
    ],
  });
  return match;
}

function choicesOf({ match }: Search): Buttons[] {
  const [attacker, defender] = match.fighters;
  const canStart = framesUntilFree(attacker) === 0;
  const walk = footworkButtons(Action.walkForward, 0);
  if (match.flow.hitstop > 0 || (!canStart && attacker.contact !== Contact.hit)) return [0];
  const dash = footworkButtons(Action.step, 0);
  // With time to spare, coming closer and getting stamina back is as good as anything.
  const spareFrames = framesUntilFree(defender) - slowestStartup(attacker) - 1;
  if (canStart && spareFrames > 0) return [spareFrames >= attacker.config.step.frames ? dash : walk];
  const attacks = attacker.config.attacks
    .filter((move) => canUse(match, attacker, move) && (canStart || canCancelInto(match, attacker, move, 1)))
    .filter((move) => distanceOf(match) <= threatRangeOf(move))
    .map((move) => buttonsFor(move, 0));
  return canStart ? [...attacks, walk, dash, 0] : [...attacks, 0];
}

/** Plays one frame against a defender who guards and techs, and says whether they are still caught. */
function playFrame(search: Search, buttons: Buttons): boolean {
  const { match, scene } = search;
  const [attacker, defender] = match.fighters;
  const wasFree =
    match.flow.hitstop === 0 && framesUntilFree(defender) === 0 && defender.action !== Action.held;
  attacker.held = 0;
  step(match, buttons, Button.guard | (defender.techFrames > 0 ? Button.grab : 0));
  holdHealth(search);
  attacker.buffered = 0;

  for (let index = 0; index < match.events.count; index++) {
    const { type, move } = match.events.records[index];
    if (type === "tech" || (type === "blocked" && scene.kind === "combo")) return false;
    if (type === "hit" || type === "blocked") search.blows.push(move);
  }
  search.gapFrames = wasFree && isFree(defender) ? search.gapFrames + 1 : 0;
  const longestGap = scene.kind === "combo" ? 0 : parryOf(match, defender).startup - 1;
  return match.flow.phase === Phase.fight && search.gapFrames <= Math.max(0, longestGap);
}

/** Everything that decides what can follow, apart from stamina. */
function positionOf({ match, gapFrames }: Search): string {
  const [attacker, defender] = match.fighters;
  const isBusy = framesUntilFree(attacker) > 0;
  return String.fromCharCode(
    isBusy ? 1 + attacker.cancels : 0,
    framesUntilFree(attacker),
    attacker.pressure,
    attacker.stance,
    Number(isSuperEarned(match, attacker)),
    attacker.exhaustion,
    Math.min(LONG_COOLDOWN_SECONDS, divide(attacker.cooldown + FRAMES_PER_SECOND - 1, FRAMES_PER_SECOND)),
    defender.action,
    framesUntilFree(defender),
    divide(defender.guard, GRAIN.guard),
    divide(distanceOf(match), GRAIN.distance),
    divide(defender.slide, GRAIN.distance),
    gapFrames,
  );
}

/** Presses `buttons`, and plays on to the attacker's next choice. */
function follow(search: Search, buttons: Buttons, depth: number): Longest {
  const before = search.blows.length;
  let isCaught = playFrame(search, buttons);
  let choices = choicesOf(search);
  while (isCaught && choices.length === 1) {
    isCaught = playFrame(search, choices[0]);
    choices = choicesOf(search);
  }
  const rest = isCaught ? explore(search, choices, depth + 1) : NOTHING;
  const blows = search.blows.splice(before);
  return rest.isEndless || blows.length === 0 ? rest : { blows: [...blows, ...rest.blows], isEndless: false };
}

function explore(search: Search, choices: readonly Buttons[], depth: number): Longest {
  const { match, finished, path, gapFrames } = search;
  const { stamina } = match.fighters[0];
  const position = positionOf(search);
  const earlier = path.get(position);
  const hasLooped =
    earlier !== undefined && stamina >= earlier.stamina && search.blows.length > earlier.blows;
  if (hasLooped || depth > MOST_CHOICES)
    return { blows: search.blows.slice(earlier?.blows), isEndless: true };
  const key = position + String.fromCharCode(divide(stamina, GRAIN.stamina));
  const known = finished.get(key);
  if (known) return known;

  const snapshot = match.cells.slice();
  path.set(position, { stamina, blows: search.blows.length });
  let longest = NOTHING;
  for (const buttons of choices) {
    match.cells.set(snapshot);
    search.gapFrames = gapFrames;
    const found = follow(search, buttons, depth);
    if (found.isEndless) return found;
    if (found.blows.length > longest.blows.length) longest = found;
  }
  if (earlier) path.set(position, earlier);
  else path.delete(position);
  finished.set(key, longest);
  return longest;
}

/** The longest string that player 1 can hold player 2 in, who has no Break left. */
export function longestString(config: MatchConfig, scene: StringScene): Longest {
  const match = setScene(config, scene);
  const search: Search = { match, scene, finished: new Map(), path: new Map(), blows: [], gapFrames: 0 };
  holdHealth(search);
  return explore(search, choicesOf(search), 0);
}
