import { createFrameClock, createInputLatch } from "../../netcode/index.ts";
import { matchFrom } from "../content/compile/match.ts";
import type { MatchSetup } from "../content/setup.ts";
import { type Buttons, isOver, type Journal, type Pair, stepAndRecord } from "../engine/index.ts";
import type { Controller, MatchDriver } from "./driver.ts";

export interface LocalPlayer {
  /** Looks at a device. Called on every tick of the display, which may be faster than the frames. */
  readonly poll?: () => void;
  readonly controller: Controller;
}

/** Someone at a device, whose buttons reach the match `delayFrames` late, as they would online. */
export function person(readDevice: () => Buttons, delayFrames = 0): LocalPlayer {
  const latch = createInputLatch();
  const onTheirWay: Buttons[] = Array(delayFrames).fill(0);
  return {
    poll: () => latch.see(readDevice()),
    controller() {
      onTheirWay.push(latch.take());
      return onTheirWay.shift() as Buttons;
    },
  };
}

export interface LocalDriver extends MatchDriver {
  /** 1 is full speed, and 0 a pause. */
  speed: number;
}

/** A match on one machine, where every frame is confirmed as it is played. It stops at its end. */
export function createLocalDriver(
  setup: MatchSetup,
  players: Pair<LocalPlayer>,
  onFrame?: (buttons0: Buttons, buttons1: Buttons) => void,
): LocalDriver {
  const match = matchFrom(setup);
  const journal: Journal = [];
  const clock = createFrameClock();

  function playFrame(): void {
    const buttons0 = players[0].controller(match);
    const buttons1 = players[1].controller(match);
    stepAndRecord(match, journal, buttons0, buttons1);
    onFrame?.(buttons0, buttons1);
  }

  const driver: LocalDriver = {
    setup,
    match,
    journal,
    speed: 1,
    get confirmedFrame() {
      return match.flow.frame;
    },
    update(nowMs) {
      for (const player of players) player.poll?.();
      clock.speed = driver.speed;
      for (let due = clock.tick(nowMs); due > 0 && !isOver(match); due--) playFrame();
    },
  };
  return driver;
}
