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
import { clamp, FRAMES_PER_SECOND } from "../../engine/index.ts";
import type { MatchDriver } from "../../play/driver.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** Where a replay stands, and how it is moving. The functions below are the viewer's buttons. */
export interface Playback extends MatchDriver {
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

function advance(playback: Playback, frames: number): void {
  const { frame, loop, isReversed, isPlaying } = playback;
  const target = frame.value + (isReversed.value ? -frames : frames);
  if (loop.value) {
    const { from, to } = loop.value;
    playback.seek(target >= from && target <= to ? target : isReversed.value ? to : from);
    return;
  }
  playback.seek(target);
  if (target <= 0 || target >= playback.frames) isPlaying.value = false;
}

export function createPlayback(player: ReplayPlayer): Playback {
  const { setup, match, journal } = player;
  const { frames } = player.replay;
  const clock = createFrameClock();
  const frame = signal(match.flow.frame);
  const playback: Playback = {
    player,
    replay: player.replay,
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
      clock.speed = playback.isPlaying.value && !playback.isDragged.value ? playback.speed.value : 0;
      const due = clock.tick(nowMs);
      if (due > 0) advance(playback, due);
    },
  };
  return playback;
}

/** Sound suits only forward play, at no more than double speed. */
export function isAudible({ isPlaying, isReversed, isDragged, speed }: Playback): boolean {
  return isPlaying.value && !isReversed.value && !isDragged.value && speed.value <= 2;
}

/** From the far end, it starts again. */
export function play(playback: Playback, isReversed = false): void {
  const [start, end] = isReversed ? [playback.frames, 0] : [0, playback.frames];
  if (playback.frame.value === end) playback.seek(start);
  playback.isReversed.value = isReversed;
  playback.isPlaying.value = true;
}

export function pause({ isPlaying }: Playback): void {
  isPlaying.value = false;
}

export function togglePlay(playback: Playback): void {
  if (playback.isPlaying.value) pause(playback);
  else play(playback);
}

export function toggleReverse(playback: Playback): void {
  play(playback, !(playback.isPlaying.value && playback.isReversed.value));
}

export function skip(playback: Playback, frames: number): void {
  playback.seek(playback.frame.value + frames);
}

export function stepBy(playback: Playback, frames: number): void {
  pause(playback);
  skip(playback, frames);
}

export function changeSpeed({ speed }: Playback, by: 1 | -1): void {
  const index = SPEEDS.indexOf(speed.value);
  speed.value = SPEEDS[clamp(index + by, 0, SPEEDS.length - 1)];
}

/** While playing, a jump to a moment lands this much before it, so that its cause is seen. */
const LEAD_IN_FRAMES = FRAMES_PER_SECOND;
/** While playing, "previous" passes over a stop that has only just gone by. */
const JUST_PASSED_FRAMES = FRAMES_PER_SECOND / 2;

function landingFor({ isPlaying, isReversed }: Playback, moment: number): number {
  return isPlaying.value && !isReversed.value ? Math.max(0, moment - LEAD_IN_FRAMES) : moment;
}

/** Goes where the user asked, even if that means letting go of the loop. */
export function goToFrame(playback: Playback, frame: number): void {
  const { loop } = playback;
  if (loop.value && (frame < loop.value.from || frame > loop.value.to)) loop.value = undefined;
  playback.seek(frame);
}

export function jumpToMoment(playback: Playback, moment: number): void {
  goToFrame(playback, landingFor(playback, moment));
}

function stopBeside(
  { frame, isPlaying }: Playback,
  stops: readonly number[],
  by: 1 | -1,
): number | undefined {
  const passed = frame.value - (isPlaying.value ? JUST_PASSED_FRAMES : 0);
  return by > 0 ? stops.find((stop) => stop > frame.value) : stops.findLast((stop) => stop < passed);
}

export function jumpToHighlight(playback: Playback, by: 1 | -1): void {
  const stops = playback.highlights.map(({ frame }) => landingFor(playback, frame));
  const stop = stopBeside(playback, stops, by);
  if (stop !== undefined) goToFrame(playback, stop);
}

export function jumpToRound(playback: Playback, by: 1 | -1): void {
  const stops = playback.rounds.map(({ fightFrom }) => landingFor(playback, fightFrom));
  goToFrame(playback, stopBeside(playback, stops, by) ?? (by > 0 ? playback.frames : 0));
}

export function presentRound({ rounds, frame, frames }: Playback): Span {
  return rounds.findLast(({ from }) => from <= frame.value) ?? { from: 0, to: frames };
}

/** Moves one end of the loop here. The other stays if it can, and is otherwise the round's own. */
export function markLoop(playback: Playback, end: keyof Span): void {
  const { loop, frame, frames } = playback;
  const others = [loop.value, presentRound(playback), { from: 0, to: frames }];
  const spans = others.flatMap((other) =>
    other ? [{ from: other.from, to: other.to, [end]: frame.value }] : [],
  );
  loop.value = spans.find(({ from, to }) => from < to) ?? loop.value;
}

export function toggleLoop(playback: Playback): void {
  playback.loop.value = playback.loop.value ? undefined : presentRound(playback);
}
