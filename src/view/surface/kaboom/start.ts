import kaboom, { type KaboomCtx } from "kaboom";

export const nothing = (): void => {};

/** Runs `work` while `owner` has these properties in place of its own. */
function withStandIns<Result>(owner: object, standIns: object, work: () => Result): Result {
  const names = Object.keys(standIns);
  const own = names.map((name) => Object.getOwnPropertyDescriptor(owner, name));
  Object.assign(owner, standIns);
  try {
    return work();
  } finally {
    names.forEach((name, index) => {
      if (own[index]) Object.defineProperty(owner, name, own[index]);
      else Reflect.deleteProperty(owner, name);
    });
  }
}

/**
 * Starts Kaboom for drawing alone. It has no option to go without its loop, which would draw a frame late
 * and without antialiasing, its listeners, or its hold on the sound device. Its `quit` needs that loop and
 * throws on a lost context. So it is given none of the three, and it is collected with its canvas.
 */
export function startKaboom(canvas: HTMLCanvasElement): KaboomCtx {
  class Silence extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
  }
  const inWindow = { requestAnimationFrame: nothing, addEventListener: nothing, AudioContext: Silence };
  // With a size of 1, Kaboom's coordinates are shares of the canvas, however large we make it.
  const size = { width: 1, height: 1, pixelDensity: 1 };
  const options = { ...size, canvas, root: document.createElement("div"), global: false, focus: false };
  const context = withStandIns(window, inWindow, () =>
    withStandIns(document, { addEventListener: nothing }, () => kaboom(options)),
  );
  canvas.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  return context;
}
