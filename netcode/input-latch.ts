import { checkInput, checkOptionNames, wholeNumber } from "./contract.ts";

export interface InputOptions {
  /** The width of an input: up to 32, and 16 unless given. */
  readonly inputBits?: number;
  /**
   * The bits that are buttons, whose presses are latched. The others, such as a stick's, count as they
   * stand. Unless given it is every bit, and an input of over 16 bits must give it.
   */
  readonly buttonMask?: number;
  /**
   * The buttons that act only as they go down. Each press is sent as one frame however long it is held,
   * so its release is never guessed wrong.
   */
  readonly tapMask?: number;
}

/** Holds on to presses between frames, so that a tap shorter than a frame or a stall is not lost. */
export interface InputLatch {
  /** Notes what is held now. Call it as often as you like. */
  see(input: number): void;
  /** Gives one frame's input: what is held, and what was pressed since the last one. */
  take(): number;
  /** What `take` would give now. */
  peek(): number;
}

export function createInputLatch(options: InputOptions = {}): InputLatch {
  checkOptionNames(options, ["inputBits", "buttonMask", "tapMask"]);
  const inputBits = wholeNumber("inputBits", options.inputBits ?? 16, 1, 32);
  if (inputBits > 16 && options.buttonMask === undefined)
    throw new TypeError("With inputBits over 16, give buttonMask: a stick must not be latched as buttons.");
  const buttonMask = checkInput("buttonMask", options.buttonMask ?? 2 ** inputBits - 1, inputBits);
  const tapMask = checkInput("tapMask", options.tapMask ?? 0, inputBits);
  if (tapMask & ~buttonMask) throw new RangeError("tapMask must have only bits that buttonMask has.");
  let held = 0;
  let pressed = 0;
  let taken = 0;
  // A button pressed anew while the game has it down goes up for a frame, or no press would show.
  const peek = (): number => (((held & ~tapMask) | pressed) & ~(pressed & taken)) >>> 0;
  return {
    peek,
    see(input) {
      pressed |= checkInput("An input", input, inputBits) & ~held & buttonMask;
      held = input;
    },
    take() {
      const input = peek();
      pressed &= taken;
      taken = input;
      return input;
    },
  };
}
