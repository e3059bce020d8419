/** Gives a page `pads`, which stands in for the Gamepad API. Pass it to `page.addInitScript`. */
export function installFakedPads() {
  const slots = [null, null, null, null];
  navigator.getGamepads = () => structuredClone(slots);
  /** The page polls there and then when it hears of a pad. */
  const announce = (index) =>
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: slots[index] }));
  globalThis.pads = {
    plug(index, model) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      slots[index] = { index, connected: true, buttons, ...model };
      announce(index);
    },
    pull(index) {
      slots[index] = null;
    },
    /** Changes one of the "buttons" or "axes", for the page's next poll to find. */
    set(index, part, at, value) {
      slots[index][part][at] = part === "axes" ? value : { pressed: value > 0.5, value };
    },
    /** Down for exactly one poll, so that a slow machine never turns it into a held direction. */
    tap(index, part, at, pressed = 1, rest = 0) {
      for (const value of [pressed, rest]) {
        pads.set(index, part, at, value);
        announce(index);
      }
    },
  };
}

export const XBOX_PAD = {
  id: "Xbox 360 Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)",
  mapping: "standard",
  axes: [0, 0, 0, 0],
};

export const HAT_AT_REST = 3.2857141;

/** Axes 3 and 4 are triggers, and axis 9 is a hat. */
export const ARCADE_STICK = {
  id: "Arcade Stick (Vendor: 0f0d Product: 0088)",
  mapping: "",
  axes: [0.004, 0.004, 0, -1, -1, 0, 0, 0, 0, HAT_AT_REST],
};

/** As Linux numbers it: axes 2 and 5 are triggers, and Start is button 7. */
export const UNMAPPED_XBOX = {
  id: "045e-028e-Microsoft X-Box 360 pad",
  mapping: "",
  axes: [0, 0, -1, 0, 0, -1, 0, 0],
};
