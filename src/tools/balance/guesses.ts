// The close situations, as matrix games. Both fighters commit to an input blind, the real engine plays it
// out, and the solution says what is worth doing there and how often.

import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  Action,
  AttackKind,
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  canUse,
  createMatch,
  DISTANCE_SCALE,
  type Fighter,
  forwardButton,
  framesUntilFree,
  HEALTH_SCALE,
  isAttacking,
  load,
  type Match,
  type MatchConfig,
  type Move,
  MoveId,
  type Pair,
  Phase,
  pairOf,
  projectileOf,
  type Side,
  type Snapshot,
  stageScene,
  step,
} from "../../engine/index.ts";
import { createMatrixGame, solve } from "../../play/cpu/reads/matrix-game.ts";
import { certainBlow, PLAN_LATE_FRAMES } from "./plans.ts";
import { toHundredths } from "./summaries.ts";

/** What the attacker, and then the defender, must each have a use for somewhere. */
export const GUESS_KINDS = [
  ["strike", "grab", "wait"],
  ["guard", "parry", "evade", "tech"],
] as const;
export type GuessKind = (typeof GUESS_KINDS)[Side][number] | "retreat";

export interface Guess {
  readonly fighter: string;
  /** `toe to toe`, `blocked light`, `landed heavy` or `waking from special`. */
  readonly situation: string;
  /** The points of health that the attacker gains, when both mix as well as they can. */
  readonly value: number;
  /** The attacker's best mix, then the defender's. */
  readonly mixes: Pair<
    readonly { readonly input: string; readonly kind: GuessKind; readonly percent: number }[]
  >;
  /** The defender's inputs that give no ground and are never hit, where they are not ahead and a guard can be. */
  readonly safeInputs: readonly string[];
}

/** Frames count from the first on which the fighter is free. */
interface Input {
  readonly name: string;
  readonly kind: GuessKind;
  /** What is held until the press, which is made on each of `at`. */
  readonly before: Buttons;
  readonly press: Buttons;
  readonly at: readonly number[];
  /** The few that are tried with each way of waking. */
  readonly isPlain?: boolean;
}

const DELAYS = [0, 4, 9];
const TECH_DELAYS = [6, 11, 16];
const WALK_FRAMES = [8, 16];
const MASHED = [0, 4, 8, 12, 16, 20, 24, 28];
const GUARD_FRAMES = 30;
const LONGEST_FRAMES = 400;
/** A full guard meter counts as this much health. */
const GUARD_WORTH = 6 * HEALTH_SCALE;
const TOE_TO_TOE = DISTANCE_SCALE / 5;

function inputsOf(match: Match, fighter: Fighter): Input[] {
  const { side, config } = fighter;
  const [forward, back] = [forwardButton(side), backButton(side)];
  const { guard, grab, parry, evade, special, light } = Button;
  const timed = (
    name: string,
    kind: GuessKind,
    press: Buttons,
    delays: readonly number[],
    isPlain = false,
    before: Buttons = guard,
  ): Input[] =>
    delays.map((delay, index) => ({
      name: delay === 0 ? name : `${name} after ${delay}`,
      kind,
      before,
      press,
      at: [delay],
      isPlain: isPlain && index === 0,
    }));
  const mashed = (name: string, kind: GuessKind, press: Buttons): Input => ({
    name: `guard, mashing ${name}`,
    kind,
    before: guard,
    press: guard | press,
    at: MASHED,
  });
  const kindOf = ({ base }: Move): GuessKind => (base === AttackKind.grab ? "grab" : "strike");
  const [waiting, teching] = side === 0 ? (["wait", "grab"] as const) : (["guard", "tech"] as const);
  return [
    { name: "guard", kind: waiting, before: guard, press: guard, at: [GUARD_FRAMES], isPlain: true },
    ...timed("walk back, guard", "retreat", guard, [12], false, back),
    ...config.attacks
      .filter((move) => canUse(match, fighter, move))
      .flatMap((move) => {
        const isPlain = move.id <= MoveId.grab;
        const delays = move.id === MoveId.light ? DELAYS : [0];
        return timed(MOVE_NAMES[move.id], kindOf(move), buttonsFor(move, side), delays, isPlain);
      }),
    ...timed("walk in, grab", "grab", grab, WALK_FRAMES, false, forward),
    ...timed("walk in, light", "strike", light, WALK_FRAMES, false, forward),
    ...timed("walk in, heavy", "strike", Button.heavy, WALK_FRAMES, false, forward),
    ...timed("parry", "parry", parry, DELAYS, true),
    ...timed("evade", "evade", evade, DELAYS, true),
    ...timed("backdash", "retreat", back | evade, [0]),
    ...timed("guard, grab", teching, guard | grab, TECH_DELAYS, true),
    ...timed("parry+grab", "grab", parry | grab, [4]),
    mashed("grab+special", teching, grab | special),
    mashed("grab+evade", teching, grab | evade),
  ];
}

/** An input, and the frame of the situation that it counts from. */
interface Choice extends Input {
  readonly from: number;
  /** What is held before that. */
  readonly lead: Buttons;
}

interface Situation {
  readonly name: string;
  readonly start: Snapshot;
  readonly choices: Pair<readonly Choice[]>;
}

/** Once the blind input is over, a fighter guards, and punishes whatever they have had time to see. */
function buttonsAt(match: Match, fighter: Fighter, choice: Choice, frame: number): Buttons {
  const { from, lead, before, press, at } = choice;
  const since = frame - from;
  if (since < 0) return lead;
  if (at.includes(since)) return press;
  const isBlind = since < at[at.length - 1];
  if (isBlind && before !== Button.guard) return before;
  const { opponent } = fighter;
  const isSeen =
    opponent.action >= Action.hitstun || (isAttacking(opponent) && opponent.actionFrame >= PLAN_LATE_FRAMES);
  if (!isSeen || match.flow.hitstop > 0 || framesUntilFree(fighter) > 0) return Button.guard;
  const { moves } = fighter.config;
  const blow = certainBlow(match, fighter, [moves[MoveId.heavy], moves[MoveId.light]]);
  return blow === undefined ? Button.guard : blow.button;
}

const isIdle = (fighter: Fighter): boolean =>
  framesUntilFree(fighter) === 0 && fighter.action !== Action.held && !projectileOf(fighter);

const standingOf = ({ rules }: Match, { health, guard }: Fighter): number =>
  health - (guard * GUARD_WORTH) / rules.guard.limit;

/** The attacker's gain, and whether the defender was hit. An exchange ends when both are free after a blow, or all is pressed. */
function playOut(match: Match, start: Snapshot, choices: Pair<Choice>): { gain: number; isHit: boolean } {
  load(match, start);
  const [attacker, defender] = match.fighters;
  const lead = (): number => standingOf(match, attacker) - standingOf(match, defender);
  const before = { lead: lead(), hits: pairOf((side) => match.fighters[side].tally.cleanHit) };
  const lastPress = Math.max(...choices.map(({ from, at }) => from + at[at.length - 1]));
  const wasHit = (side: Side): boolean => match.fighters[1 - side].tally.cleanHit > before.hits[1 - side];
  let frame = 0;
  while (frame < LONGEST_FRAMES && match.flow.phase === Phase.fight) {
    const isFrozen =
      match.flow.hitstop > 0 && attacker.action !== Action.held && defender.action !== Action.held;
    if (isFrozen) step(match, Button.guard, Button.guard);
    else
      step(
        match,
        buttonsAt(match, attacker, choices[0], frame),
        buttonsAt(match, defender, choices[1], frame++),
      );
    const isDone = frame > lastPress || wasHit(0) || wasHit(1);
    if (isDone && match.flow.hitstop === 0 && isIdle(attacker) && isIdle(defender)) break;
    if (match.fighters.some(({ action, actionFrame }) => action === Action.knockdown && actionFrame === 0))
      break;
  }
  return { gain: (lead() - before.lead) / HEALTH_SCALE, isHit: wasHit(1) };
}

function situationNow(match: Match, name: string): Situation {
  const choices = pairOf((side) => {
    const from = framesUntilFree(match.fighters[side]);
    return inputsOf(match, match.fighters[side]).map((input) => ({ ...input, from, lead: Button.guard }));
  });
  return { name, start: match.cells.slice(), choices };
}

/** The defender picks a way to get up, and the attacker walks in and times their input for one of them. */
function waking(match: Match, name: string): Situation {
  const [attacker, defender] = match.fighters;
  const start = match.cells.slice();
  const ways = Object.entries({ lie: 0, rise: forwardButton(1), roll: backButton(1) }).map(([way, lead]) => {
    let frames = 0;
    for (; framesUntilFree(defender) > 0; frames++) step(match, 0, lead);
    load(match, start);
    return { way, lead, frames };
  });
  const early = attacker.config.moves[MoveId.light].startup;
  const choices = pairOf((side) =>
    ways.flatMap(({ way, lead, frames }) =>
      inputsOf(match, match.fighters[side])
        .filter(({ isPlain }) => isPlain)
        .map((input) =>
          side === 0
            ? {
                ...input,
                name: `${input.name}, timed for ${way}`,
                from: frames - early,
                lead: forwardButton(0),
              }
            : { ...input, name: `${way}, ${input.name}`, from: frames, lead },
        ),
    ),
  );
  return { name, start, choices };
}

/** Player 1 attacks, from toe to toe in the middle of a stage with walls. The defender's special is spent. */
function situationsOf(match: Match): Situation[] {
  const [attacker, defender] = match.fighters;
  const advance = -match.rules.space.halfBody - TOE_TO_TOE / 2;
  const cooldown = defender.config.cooldownFrames;
  stageScene(match, { phase: Phase.fight, fighters: [{ advance }, { advance, cooldown }] });
  const opening = situationNow(match, "toe to toe");
  const after = (move: Move, held: Buttons): Situation[] => {
    load(match, opening.start);
    stageScene(match, { fighters: [{ attack: move.id, stance: move.toStance ?? move.inStance ?? 0 }] });
    const contacts = (): number => attacker.tally.cleanHit + defender.tally.block;
    while (contacts() < move.hits.length && !isIdle(attacker) && match.flow.phase === Phase.fight)
      step(match, 0, held);
    while (match.flow.hitstop > 0) step(match, 0, held);
    if (contacts() === 0 || match.flow.phase !== Phase.fight) return [];
    const name = MOVE_NAMES[move.id];
    if (defender.action === Action.knockdown) return [waking(match, `waking from ${name}`)];
    return [situationNow(match, `${held ? "blocked" : "landed"} ${name}`)];
  };
  return [
    opening,
    ...attacker.config.attacks.flatMap((move) => [
      ...(move.base === AttackKind.grab ? [] : after(move, Button.guard)),
      ...after(move, 0),
    ]),
  ];
}

function solveSituation(match: Match, fighter: string, { name, start, choices }: Situation): Guess {
  const [rows, columns] = choices;
  const outcomes = rows.map((row) => columns.map((column) => playOut(match, start, [row, column])));
  const size = Math.max(rows.length, columns.length);
  const game = { ...createMatrixGame(size), size };
  // The solver wants a square of chances, so the shorter side repeats itself and the gains are scaled.
  const scale = 2 * Math.max(1, ...outcomes.flat().map(({ gain }) => Math.abs(gain)));
  game.payoffs.forEach((_, cell) => {
    game.payoffs[cell] =
      0.5 + outcomes[Math.floor(cell / size) % rows.length][(cell % size) % columns.length].gain / scale;
  });
  const value = toHundredths((solve(game) - 0.5) * scale);
  const mixes = pairOf((side) =>
    choices[side]
      .map(({ name: input, kind }, index, all) => {
        const share = game.mixes[side].reduce(
          (sum, each, at) => sum + (at % all.length === index ? each : 0),
          0,
        );
        return { input, kind, percent: Math.round(100 * share) };
      })
      .filter(({ percent }) => percent > 0),
  );
  const isEverHit = (column: number): boolean => outcomes.some((row) => row[column].isHit);
  const givesGround = ({ kind, lead }: Choice): boolean => kind === "retreat" || lead === backButton(1);
  // The first of the defender's inputs is the plain guard.
  const isGuess = rows[0].from <= columns[0].from && isEverHit(0);
  const safe = columns.filter((choice, column) => isGuess && !isEverHit(column) && !givesGround(choice));
  return { fighter, situation: name, value, mixes, safeInputs: safe.map((input) => input.name) };
}

export function solveGuesses(config: MatchConfig, fighter: string): Guess[] {
  const stage = { ...config.stage, walls: true, plankFalls: [] };
  const match = createMatch({ ...config, stage, rules: { ...config.rules, roundFrames: 0 } });
  return situationsOf(match).map((situation) => solveSituation(match, fighter, situation));
}
