// A match keeps its speed at any frame rate, but plays badly at a low one. So a machine that
// cannot keep up is given fewer pixels to fill. A display that saves power at 30 Hz looks just as slow,
// but is no faster with the fewest pixels, so it keeps them all.

import type { Size } from "../camera.ts";

export interface Resolution {
  /** The canvas size for a view of this size in CSS pixels. */
  sizeFor(view: Size, pixelRatio: number): Size;
  /** Tells it how long after a drawn frame the next one came. True when that completes a slow spell. */
  note(frameMs: number): boolean;
}

/** Each is the share of the full width and height. */
const STEPS = [1, 0.8, 0.64, 0.5, 0.4, 0.32, 0.25];
const MOST_PIXELS = 3840 * 2160;
/** Below this the fighters are hard to read, so frames are given up instead. */
const LEAST_PIXELS = 1280 * 720;

const SAMPLE_MS = 750;
const SLOW_MS = 24;
const SMOOTH_MS = 17.5;
/** A longer gap is a hidden tab or a stall elsewhere, which fewer pixels would not cure. */
const STALL_MS = 700;
const FIRST_PATIENCE = 6;
const HALF_RATE_MS = 1000 / 30;
const HALF_RATE_WITHIN_MS = 3;
/** How long the fewest pixels are tried for. */
const TRIAL_MS = 250;

export function createResolution(): Resolution {
  let step = 0;
  let isAtLeast = false;
  let sample: number[] = [];
  let sampledMs = 0;
  let smoothSamples = 0;
  /** The smooth samples needed to go up a step. It doubles with each try, so the picture settles. */
  let patience = FIRST_PATIENCE;
  /** 2 while the display is taken to run at 30 Hz. */
  let framesPerTick = 1;
  let isOnTrial = false;

  function judge(typicalMs: number): void {
    const wasOnTrial = isOnTrial;
    const isHalfRate = framesPerTick === 1 && Math.abs(typicalMs - HALF_RATE_MS) < HALF_RATE_WITHIN_MS;
    if (isHalfRate && isAtLeast) framesPerTick = 2;
    else if (typicalMs <= SMOOTH_MS) framesPerTick = 1;
    isOnTrial = isHalfRate && !isAtLeast && step === 0 && patience === FIRST_PATIENCE;
    if (isOnTrial) return;

    smoothSamples = typicalMs <= SMOOTH_MS * framesPerTick ? smoothSamples + 1 : 0;
    const isSlow = wasOnTrial ? framesPerTick === 1 : typicalMs > SLOW_MS * framesPerTick && !isAtLeast;
    if (isSlow) step = Math.min(step + 1, STEPS.length - 1);
    if (step === 0 || smoothSamples < patience) return;
    step--;
    smoothSamples = 0;
    patience *= 2;
  }

  return {
    sizeFor({ width, height }, pixelRatio) {
      const area = Math.max(1, width * height);
      const full = Math.min(pixelRatio, Math.sqrt(MOST_PIXELS / area));
      const least = Math.min(full, 1, Math.sqrt(LEAST_PIXELS / area));
      const ratio = isOnTrial ? least : Math.max(least, full * STEPS[step]);
      isAtLeast = ratio === least;
      return {
        width: Math.max(1, Math.round(width * ratio)),
        height: Math.max(1, Math.round(height * ratio)),
      };
    },
    note(frameMs) {
      if (frameMs > STALL_MS) return false;
      sample.push(frameMs);
      sampledMs += frameMs;
      if (sampledMs < (isOnTrial ? TRIAL_MS : SAMPLE_MS)) return false;
      const typicalMs = sample.sort((first, second) => first - second)[sample.length >> 1];
      judge(typicalMs);
      sample = [];
      sampledMs = 0;
      return typicalMs > SLOW_MS;
    },
  };
}
