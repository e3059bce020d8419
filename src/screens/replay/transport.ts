import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createFrameClock } from "../../../netcode/index.ts";
import type { ReplayPlayer } from "../../../replays/player.ts";
import {
  type Highlight,
  highlightsOf,
  type RoundSpan,
  roundsOf,
  type Span,
} from "../../analysis/highlights.ts";
import { clamp } from "../../engine/index.ts";
import type { MatchDriver } from "../../play/driver.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** The moving parts of the viewer. The functions below are its buttons. */
export interface Transport extends MatchDriver {
  readonly player: ReplayPlayer;
  readonly frames: number;
  readonly rounds: readonly RoundSpan[];
  readonly highlights: readonly Highlight[];
  readonly frame: ReadonlySignal<number>;
  readonly isPlaying: Signal<boolean>;
  readonly isReversed: Signal<boolean>;
  /** Time stands still under a finger, and goes on when it lets go. */
  readonly isDragged: Signal<boolean>;
  readonly speed: Signal<number>;
  readonly loop: Signal<Span | undefined>;
  seek(frame: number): void;
}

function advance(transport: Transport, frames: number): void {
  const { frame, loop, isReversed, isPlaying } = transport;
  const target = frame.value + (isReversed.value ? -frames : frames);
  if (loop.value) {
    const { from, to } = loop.value;
    transport.seek(target >= from && target <= to ? target : isReversed.value ? to : from);
    return;
  }
  transport.seek(target);
  if (target <= 0 || target >= transport.frames) isPlaying.value = false;
}

export function createTransport(player: ReplayPlayer): Transport {
  const { setup, match, journal } = player;
  const { frames } = player.replay;
  const clock = createFrameClock();
  const frame = signal(match.flow.frame);
  const transport: Transport = {
    player,
    setup,
    match,
    journal,
    frames,
    rounds: roundsOf(journal, frames),
    highlights: highlightsOf(journal),
    frame,
    isPlaying: signal(false),
    isReversed: signal(false),
    isDragged: signal(false),
    speed: signal(1),
    loop: signal(undefined),
    get confirmedFrame() {
      return player.confirmedFrame;
    },
    seek(target) {
      player.seek(target);
      frame.value = match.flow.frame;
    },
    update(nowMs) {
      clock.speed = transport.isPlaying.value && !transport.isDragged.value ? transport.speed.value : 0;
      const due = clock.tick(nowMs);
      if (due > 0) advance(transport, due);
    },
  };
  return transport;
}

/** Sound suits only forward play, at no more than double speed. */
export function isAudible({ isPlaying, isReversed, isDragged, speed }: Transport): boolean {
  return isPlaying.value && !isReversed.value && !isDragged.value && speed.value <= 2;
}

/** From the far end, it starts again. */
export function play(transport: Transport, isReversed = false): void {
  const [start, end] = isReversed ? [transport.frames, 0] : [0, transport.frames];
  if (transport.frame.value === end) transport.seek(start);
  transport.isReversed.value = isReversed;
  transport.isPlaying.value = true;
}

export function pause({ isPlaying }: Transport): void {
  isPlaying.value = false;
}

export function togglePlay(transport: Transport): void {
  if (transport.isPlaying.value) pause(transport);
  else play(transport);
}

export function toggleReverse(transport: Transport): void {
  play(transport, !(transport.isPlaying.value && transport.isReversed.value));
}

export function skip(transport: Transport, frames: number): void {
  transport.seek(transport.frame.value + frames);
}

export function stepBy(transport: Transport, frames: number): void {
  pause(transport);
  skip(transport, frames);
}

export function changeSpeed({ speed }: Transport, by: 1 | -1): void {
  const index = SPEEDS.indexOf(speed.value);
  speed.value = SPEEDS[clamp(index + by, 0, SPEEDS.length - 1)];
}
