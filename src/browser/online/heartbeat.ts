import { FRAME_MS } from "../../../netcode/index.ts";

/** With no picture for this long, the worker takes over the clock. */
const TAKE_OVER_AFTER_MS = 50;

export interface Heartbeat {
  /** Ticks now, for a picture that is about to be drawn. */
  beforePicture(nowMs: number): void;
  stop(): void;
}

/** Calls `tick` about 60 times a second, whether or not anything is being drawn. */
export function startHeartbeat(tick: (nowMs: number) => void): Heartbeat {
  const worker = new Worker(new URL("./ticker.ts", import.meta.url), { type: "module" });
  let pictureAtMs = Number.NEGATIVE_INFINITY;
  let latestMs = Number.NEGATIVE_INFINITY;
  let fallback: ReturnType<typeof setInterval> | undefined;

  function beat(nowMs: number): void {
    // An animation frame is stamped with its start, which can be before the worker's last tick.
    latestMs = Math.max(latestMs, nowMs);
    tick(latestMs);
  }

  function standIn(): void {
    const nowMs = performance.now();
    // A busy page finds many ticks waiting, and needs only the first.
    if (nowMs - pictureAtMs > TAKE_OVER_AFTER_MS && nowMs - latestMs > FRAME_MS / 2) beat(nowMs);
  }

  worker.onmessage = standIn;
  worker.onerror = () => {
    fallback ??= setInterval(standIn, FRAME_MS);
  };
  return {
    beforePicture(nowMs) {
      pictureAtMs = nowMs;
      beat(nowMs);
    },
    stop() {
      worker.terminate();
      clearInterval(fallback);
    },
  };
}
