import { checkOptionNames, frameRate } from "./contract.ts";

/** At the usual 60 frames a second. */
export const FRAME_MS = 1000 / 60;

/** Turns the ticks of any display into frames at a fixed rate. */
export interface FrameClock {
  /** 1 is full speed, 0.5 half, and 0 a pause. */
  speed: number;
  readonly frameMs: number;
  /** The time between the last two ticks. */
  readonly elapsedMs: number;
  /** Gives the number of frames to run now. The first tick gives one. Any origin of time will do. */
  tick(nowMs: number): number;
}

/** After a longer gap the time is given up, so that a game never fast-forwards. */
const MAX_CATCH_UP_MS = 250;

/**
 * How far the frames run may stray from the time passed. Within this, frames keep step with the display's
 * ticks and not with its timestamps, so the noise in those never shows as judder.
 */
const SLACK_FRAMES = 0.75;
const TICK_SAMPLES = 32;

export function createFrameClock(options: { readonly framesPerSecond?: number } = {}): FrameClock {
  checkOptionNames(options, ["framesPerSecond"]);
  // Fractions live in fields: V8 allocates whenever one is written to a closure's variable.
  const clock = {
    speed: 1,
    frameMs: 1000 / frameRate(options.framesPerSecond),
    elapsedMs: 0,
    lastTickMs: Number.NaN,
    owedFrames: 0,
    usualTickMs: 0,
    tickSamples: 0,
    ticksSinceFrame: 0,
    tick(nowMs: number): number {
      if (!Number.isFinite(nowMs)) throw new RangeError("nowMs must be a finite number.");
      const isFirst = Number.isNaN(clock.lastTickMs);
      clock.elapsedMs = isFirst ? 0 : Math.max(0, nowMs - clock.lastTickMs);
      clock.lastTickMs = nowMs;
      if (isFirst) return clock.speed > 0 ? 1 : 0;

      clock.tickSamples = Math.min(clock.tickSamples + 1, TICK_SAMPLES);
      clock.usualTickMs += (Math.min(clock.elapsedMs, clock.frameMs) - clock.usualTickMs) / clock.tickSamples;
      const ticksPerFrame = clock.frameMs / (clock.usualTickMs * clock.speed);
      const isInStep = ++clock.ticksSinceFrame + 0.5 > ticksPerFrame;

      const passed = (Math.min(clock.elapsedMs, MAX_CATCH_UP_MS) / clock.frameMs) * clock.speed;
      const owed = clock.owedFrames + passed;
      const steady = isInStep ? Math.max(1, Math.floor(passed + 1 - SLACK_FRAMES)) : 0;
      const fewest = Math.ceil(owed - SLACK_FRAMES);
      const most = Math.floor(owed + SLACK_FRAMES);
      const due = Math.max(0, fewest, Math.min(steady, most)) | 0;
      clock.owedFrames = owed - due;
      if (due > 0) clock.ticksSinceFrame = 0;
      return due;
    },
  };
  return clock;
}
