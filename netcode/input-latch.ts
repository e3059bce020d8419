/** Holds on to presses between frames, so that a tap shorter than a frame or a stall is not lost. */
export interface InputLatch {
  /** Notes what is held now, one button a bit. Call it as often as you like. */
  see(input: number): void;
  /** Gives one frame's input: what is held, and what was pressed since the last one. */
  take(): number;
}

export function createInputLatch(): InputLatch {
  let held = 0;
  let pressed = 0;
  let taken = 0;
  return {
    see(input) {
      pressed |= input & ~held & 0xffff;
      held = input & 0xffff;
    },
    take() {
      // A button pressed anew while the game has it down goes up for a frame, or no press would show.
      const pressedAgain = pressed & taken;
      taken = (held | pressed) & ~pressedAgain;
      pressed = pressedAgain;
      return taken;
    },
  };
}
