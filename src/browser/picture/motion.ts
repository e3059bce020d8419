// How far from their true places the fighters are drawn, so that they move smoothly: through a rollback, and
// between frames on a display that 60 does not divide. Poses are never touched, and a hit is drawn where it is.

import { FRAME_MS } from "../../../netcode/index.ts";
import { clamp, DISTANCE_SCALE, type Match, type Pair, Phase, pairOf, xOf } from "../../engine/index.ts";
import { takeCorrections } from "../../play/rollback-game.ts";

/** In units toward the right, for each fighter. */
export type Offsets = Pair<number>;

export const NO_OFFSETS: Offsets = [0, 0];

/** The share of a correction that is still to be shown a frame later. */
const LEFT_AFTER_A_FRAME = 0.7;
/** A large one is made up at a Step's pace, in units a frame, or else at this share of it. Faster reads as a jump. */
const CATCH_UP = { pace: 0.15, share: 1 / 8 };
/** In units: under a pixel, and more than any stride. */
const UNSEEN = 0.002;
const FASTEST = 0.6;
/** More frames than this between two pictures is a seek or a hidden tab. */
const LONGEST_STRIDE_FRAMES = 15;

function stillToShow(behind: number, frames: number): number {
  const most = frames * Math.max(CATCH_UP.pace, Math.abs(behind) * CATCH_UP.share);
  return behind - clamp(behind * (1 - LEFT_AFTER_A_FRAME ** frames), -most, most);
}

/** Call what it gives once for each tick of the display. */
export function createMotion(): (match: Match, nowMs: number) => Offsets {
  const timeIntoFrame = createFramePhase();
  const tracks = pairOf(() => ({ place: 0, speed: 0, behind: 0 }));
  let followed: Match | undefined;
  let lastFrame = 0;
  let lastMs: number | undefined;

  return (match, nowMs) => {
    const { frame, phase, hitstop } = match.flow;
    const stride = frame - lastFrame;
    const passedFrames = Math.max(0, nowMs - (lastMs ?? nowMs)) / FRAME_MS;
    const isInOnePiece = match === followed && stride >= 0 && stride <= LONGEST_STRIDE_FRAMES;
    const mayStray = isInOnePiece && phase === Phase.fight && hitstop === 0;
    const corrections = takeCorrections(match);
    const ahead = timeIntoFrame(passedFrames, stride);
    [followed, lastFrame, lastMs] = [match, frame, nowMs];

    return pairOf((side) => {
      const track = tracks[side];
      const place = xOf(match.fighters[side]) / DISTANCE_SCALE;
      const correction = corrections[side] / DISTANCE_SCALE;
      const speed = stride > 0 ? (place - correction - track.place) / stride : track.speed;
      const behind = stillToShow(track.behind + correction, passedFrames);
      track.place = place;
      track.speed = mayStray && Math.abs(speed) < FASTEST ? speed : 0;
      track.behind = mayStray && Math.abs(behind) > UNSEEN ? behind : 0;
      return track.speed * ahead - track.behind || 0;
    });
  };
}

const TICK_SAMPLES = 64;
/** Within this many ticks of a whole number to a frame, frames are even as they are. */
const NEARLY_WHOLE = 0.06;
/** A longer wait for a frame is a pause, a stall or slow motion. It takes several prompt ones to end it. */
const LONGEST_WAIT_FRAMES = 1.9;
const PROMPT_FRAMES = 8;

/**
 * How far a tick is from the middle of its frame's time on screen, from -0.5 to 0.5 frames. Fighters are carried
 * on by that much at their last speed. Blending in the frame before would show each press late.
 */
function createFramePhase(): (passedFrames: number, stride: number) => number {
  let tickFrames = 1;
  let phase = 0;
  let waitedFrames = 0;
  let promptFrames = 0;
  return (passedFrames, stride) => {
    tickFrames += (Math.min(passedFrames, 1) - tickFrames) / TICK_SAMPLES;
    // Meeting either bound pulls it into step with the match's clock.
    phase = clamp(phase + passedFrames - stride, -0.5, 0.5);
    waitedFrames += passedFrames;
    promptFrames = waitedFrames > LONGEST_WAIT_FRAMES ? 0 : promptFrames + Math.max(0, stride);
    if (stride !== 0) waitedFrames = 0;
    const isUneven = Math.abs(1 / tickFrames - Math.round(1 / tickFrames)) > NEARLY_WHOLE;
    return isUneven && promptFrames >= PROMPT_FRAMES ? phase : 0;
  };
}
