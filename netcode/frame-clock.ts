export const FRAME_MS = 1000 / 60;

/** Turns the ticks of any display into 60 frames a second. */
export interface FrameClock {
  /** 1 is full speed, 0.5 half, and 0 a pause. */
  speed: number;
  /** The time between the last two ticks. */
  readonly elapsedMs: number;
  /** Gives the number of frames to run now. The first tick gives one. Any origin of time will do. */
  tick(nowMs: number): number;
}

/** After a longer gap the time is given up, so that a game never fast-forwards. */
const MAX_CATCH_UP_MS = 250;

/**
 * How far the frames run may stray from the time passed. Within this, every tick runs the same
 * number of frames, so the noise in a 60 Hz display's timestamps never shows as judder.
 */
const SLACK_FRAMES = 0.75;

export function createFrameClock(): FrameClock {
  // Fractions live in fields: V8 allocates whenever one is written to a closure's variable.
  const clock = {
    speed: 1,
    elapsedMs: 0,
    lastTickMs: Number.NaN,
    owedFrames: 0,
    tick(nowMs: number): number {
      if (!Number.isFinite(nowMs)) throw new RangeError("nowMs must be a finite number.");
      const isFirst = Number.isNaN(clock.lastTickMs);
      clock.elapsedMs = isFirst ? 0 : Math.max(0, nowMs - clock.lastTickMs);
      clock.lastTickMs = nowMs;
      if (isFirst) return clock.speed > 0 ? 1 : 0;

      const passed = (Math.min(clock.elapsedMs, MAX_CATCH_UP_MS) / FRAME_MS) * clock.speed;
      const owed = clock.owedFrames + passed;
      const steady = Math.floor(passed + 1 - SLACK_FRAMES);
      const fewest = Math.ceil(owed - SLACK_FRAMES);
      const most = Math.floor(owed + SLACK_FRAMES);
      const due = Math.max(0, fewest, Math.min(steady, most)) | 0;
      clock.owedFrames = owed - due;
      return due;
    },
  };
  return clock;
}
