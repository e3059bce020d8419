import { createFrameClock } from "../../netcode/index.ts";
import { matchFrom } from "../content/compile/match.ts";
import type { MatchSetup } from "../content/setup.ts";
import {
  type Buttons,
  isOver,
  isPicking,
  type Journal,
  type Pair,
  PICK_BUTTONS,
  pairOf,
  ReadsMove,
  SIDES,
  type Side,
  stepAndRecord,
} from "../engine/index.ts";
import type { Controller } from "./driver.ts";
import type { LocalDriver } from "./local-driver.ts";
import { LONGEST_TICK_MS, mayPick, pickOnPress, type Turns, turnMsOf } from "./turns.ts";

/**
 * A person, or a controller. A controller is asked on each frame that is played, so never while the
 * person thinks, and its answer counts only while the match `isPicking`. The turn waits until it `isReady`.
 */
export type ReadsPlayer =
  | { readonly readDevice: () => Buttons }
  | { readonly controller: Controller; readonly isReady?: () => boolean };

export interface ReadsDriver extends LocalDriver, Turns {
  /** Whose time runs. Two people who pass one screen between them use theirs one after the other. */
  isTimed: Pair<boolean>;
}

/** Reads on one machine. No frame is played while a pick is awaited, so replays hold no thinking time. */
export function createReadsDriver(
  setup: MatchSetup,
  players: Pair<ReadsPlayer>,
  onFrame?: (buttons0: Buttons, buttons1: Buttons) => void,
): ReadsDriver {
  const match = matchFrom(setup);
  const journal: Journal = [];
  const clock = createFrameClock();
  const picks: (ReadsMove | undefined)[] = [undefined, undefined];
  const spentMs = [0, 0];

  function buttonsOf(side: Side): Buttons {
    const player = players[side];
    const asked = "controller" in player ? player.controller(match) : 0;
    return isPicking(match) ? asked || PICK_BUTTONS[picks[side] ?? ReadsMove.none] : 0;
  }

  function playFrame(): void {
    const [buttons0, buttons1] = pairOf(buttonsOf);
    picks.fill(undefined);
    spentMs.fill(0);
    stepAndRecord(match, journal, buttons0, buttons1);
    onFrame?.(buttons0, buttons1);
  }

  function spendTime(side: Side): void {
    if (!driver.isOpen || !driver.isTimed[side] || driver.hasPicked(side)) return;
    spentMs[side] += Math.min(clock.elapsedMs, LONGEST_TICK_MS) * driver.speed;
    if (driver.msLeft(side) === 0) driver.pick(side, ReadsMove.none);
  }

  const canPlay = (): boolean => (isPicking(match) ? SIDES.every(driver.hasPicked) : !isOver(match));

  const driver: ReadsDriver = {
    setup,
    match,
    journal,
    speed: 1,
    isTimed: [true, true],
    get confirmedFrame() {
      return match.flow.frame;
    },
    get isOpen() {
      return isPicking(match);
    },
    msLeft: (side) => Math.max(0, turnMsOf(setup) - spentMs[side]),
    pickOf: (side) => picks[side],
    hasPicked(side) {
      const player = players[side];
      return "controller" in player ? (player.isReady?.() ?? true) : picks[side] !== undefined;
    },
    pick(side, move) {
      if (driver.isOpen && "readDevice" in players[side] && mayPick(match, side, move)) picks[side] ??= move;
    },
    update(nowMs) {
      for (const [side, player] of players.entries()) {
        if ("readDevice" in player) hearPresses[side](player.readDevice());
      }
      clock.speed = driver.speed;
      let due = clock.tick(nowMs);
      for (const side of SIDES) spendTime(side);
      for (; due > 0 && canPlay(); due--) playFrame();
    },
  };
  const hearPresses = pairOf((side) => pickOnPress(driver, match, side));
  return driver;
}
