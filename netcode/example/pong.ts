// A whole game for `maai/netcode`. Its state is a few integers, and a step reads nothing else.
import type { Game } from "../index.ts";

/** An input is a stick's tilt, from -127 (up) to 127, as one signed byte. None of its bits is a button. */
export const PONG_INPUT = { inputBits: 8, buttonMask: 0 };
const FULL_TILT = 127;
/** The court reaches this far from its centre. */
export const HALF_WIDTH = 320;
export const HALF_HEIGHT = 180;
export const PADDLE_X = 300;
export const PADDLE_REACH = 32;

const PADDLE_SPEED = 8;
const SERVE_SPEED = 5;
const TOP_SPEED = 14;

export interface Pong {
  ballX: number;
  ballY: number;
  speedX: number;
  speedY: number;
  paddle0: number;
  paddle1: number;
  score0: number;
  score1: number;
}

export function createPong(): Game<Pong> & { readonly state: Readonly<Pong> } {
  const state = startingState();
  return {
    state,
    step(input0, input1) {
      state.paddle0 = movePaddle(state.paddle0, input0);
      state.paddle1 = movePaddle(state.paddle1, input1);
      moveBall(state);
    },
    createSnapshot: startingState,
    save: (into) => Object.assign(into, state),
    load: (from) => Object.assign(state, from),
    checksum: (snapshot) =>
      Object.values(snapshot).reduce((hash, value) => Math.imul(hash ^ value, 0x0100_0193), 1) >>> 0,
  };
}

function startingState(): Pong {
  return { ballX: 0, ballY: 0, speedX: SERVE_SPEED, speedY: 2, paddle0: 0, paddle1: 0, score0: 0, score1: 0 };
}

/** `tilt` is from -1 to 1. Fractions stop here, before they can reach the game. */
export function inputFor(tilt: number): number {
  return Math.round(clamp(tilt, 1) * FULL_TILT) & 0xff;
}

function movePaddle(y: number, input: number): number {
  const tilt = (input << 24) >> 24;
  return clamp(y + (((tilt * PADDLE_SPEED) / FULL_TILT) | 0), HALF_HEIGHT - PADDLE_REACH);
}

function clamp(value: number, most: number): number {
  return Math.max(-most, Math.min(value, most));
}

function moveBall(pong: Pong): void {
  pong.ballX += pong.speedX;
  pong.ballY += pong.speedY;
  if (Math.abs(pong.ballY) >= HALF_HEIGHT) pong.speedY = -Math.sign(pong.ballY) * Math.abs(pong.speedY);
  if (Math.abs(pong.ballX) < PADDLE_X) return;

  const side = Math.sign(pong.ballX);
  const offCentre = pong.ballY - (side < 0 ? pong.paddle0 : pong.paddle1);
  if (Math.abs(offCentre) <= PADDLE_REACH) {
    pong.ballX = side * PADDLE_X;
    pong.speedX = -side * Math.min(Math.abs(pong.speedX) + 1, TOP_SPEED);
    pong.speedY = (offCentre / 6) | 0;
  } else {
    pong[side < 0 ? "score1" : "score0"]++;
    Object.assign(pong, { ballX: 0, ballY: 0, speedX: side * SERVE_SPEED, speedY: 2 });
  }
}
