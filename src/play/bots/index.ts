// `maai/engine`: the game for other programs, in Node or a browser. docs/bots.md is its manual.

import { readReplay } from "../../../replays/index.ts";
import { createPlayer, type ReplayPlayer } from "../../../replays/player.ts";
import { DEFAULT_FIGHTER } from "../../content/built-in.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { rulebookFrom } from "../../content/rulebook.ts";
import { resolveSetup } from "../../content/setup.ts";
import { type Buttons, copyOf, eventsBetween, type Pair, pairOf } from "../../engine/index.ts";
import { placeIn, within } from "../../parsing/bad-input.ts";
import { oneOf, whole } from "../../parsing/fields.ts";
import { validate, validateTyped } from "../../parsing/validate.ts";
import { CPU_LEVELS, createCpu as createController } from "../cpu/index.ts";
import { type EventContext, reportEvents } from "../script/report.ts";
import { type Bot, type BotOptions, engineMatchOf, type Match, movesIn, publicMatch } from "./match.ts";

export { Button, type Buttons, type FrameData } from "../../engine/index.ts";
export type { EventReport, FighterReport } from "../script/report.ts";
export type { Bot, BotFactory, BotOptions, Match } from "./match.ts";

export interface PlayerOptions {
  readonly fighter?: string;
  /** The id of another special than the fighter's own. */
  readonly special?: string;
}

export interface MatchOptions {
  /** A rule set's id, or a rule file's contents. */
  readonly rules?: string | object;
  readonly stage?: string;
  readonly seed?: number;
  readonly p1?: PlayerOptions;
  readonly p2?: PlayerOptions;
}

export function createMatch({ rules = "duel", stage, seed = 0, p1, p2 }: MatchOptions = {}): Match {
  const place = placeIn("createMatch");
  const entrants = pairOf((side) => {
    const { fighter = DEFAULT_FIGHTER, special } = [p1, p2][side] ?? {};
    return { name: `Player ${side + 1}`, pick: { style: fighter, special } };
  });
  const setup = resolveSetup(rulebookFrom(rules, within(place, "rules")), { stage }, entrants, seed, place);
  return publicMatch(matchFrom(setup), movesIn(setup));
}

/** The game's own CPU, as a bot. It sees late by itself, and must be shown the same match on every frame. */
export function createCpu(
  level: "easy" | "normal" | "hard",
  { player, seed = 0 }: Pick<BotOptions, "player"> & Partial<BotOptions>,
): Bot {
  const place = placeIn("createCpu");
  const side = validate(whole("The player.", 1, 2), player, within(place, "player")) === 1 ? 0 : 1;
  const cpu = createController(
    validateTyped(oneOf("", CPU_LEVELS), level, within(place, "level")),
    side,
    seed,
  );
  return (match) => cpu(engineMatchOf(match));
}

export interface Replay {
  readonly frames: number;
  /** Both players' buttons, which take the match from `frame` to the next. */
  inputsAt(frame: number): Pair<Buttons>;
  /** The match after that many steps. It can be played on. */
  matchAt(frame: number): Match;
}

/** Longer than a Grab's hold or a turn of Reads, which are all that an event's report looks back on. */
const CONTEXT_FRAMES = 600;

/** Reads a `.maai` file of any release. */
export function openReplay(bytes: Uint8Array | ArrayBuffer): Replay {
  const replay = readReplay(new Uint8Array(bytes), "The replay");
  const { frames, inputs, setup } = replay;
  const moves = movesIn(setup);
  const checked = (frame: number, last: number): number =>
    validate(whole("A frame.", 0, last), frame, within(placeIn("The replay"), "frame"));
  let player: ReplayPlayer | undefined;
  return {
    frames,
    inputsAt: (frame) => pairOf((side) => inputs[side][checked(frame, frames - 1)]),
    matchAt(frame) {
      player ??= createPlayer(replay);
      player.seek(checked(frame, frames));
      const context: EventContext = {};
      reportEvents(eventsBetween(player.journal, frame - CONTEXT_FRAMES, frame), context);
      return publicMatch(copyOf(player.match), moves, context);
    },
  };
}
