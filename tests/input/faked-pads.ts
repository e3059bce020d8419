/** Gives a page `pads`, which stands in for the Gamepad API. Pass it to `page.addInitScript`. */
export function installFakedPads() {
  const slots = [null, null, null, null];
  let polls = 0;
  navigator.getGamepads = () => {
    polls++;
    return structuredClone(slots);
  };
  const polled = async () => {
    const before = polls;
    while (polls === before) await new Promise((resolve) => setTimeout(resolve, 1));
  };
  const set = (index, part, at, value) => {
    slots[index][part][at] = part === "axes" ? value : { pressed: value > 0.5, value };
  };
  globalThis.pads = {
    plug(index, model) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      slots[index] = { index, connected: true, buttons, ...model };
      return polled();
    },
    pull(index) {
      slots[index] = null;
      return polled();
    },
    set(...change) {
      set(...change);
      return polled();
    },
    /** Makes the page poll there and then, as it does when a pad connects. */
    tapAtOnce(index, at) {
      for (const value of [1, 0]) {
        set(index, "buttons", at, value);
        dispatchEvent(new Event("gamepadconnected"));
      }
    },
    /** Down for exactly one poll, so that a slow machine never turns it into a held direction. */
    async tap(index, part, at, value, rest) {
      const read = navigator.getGamepads;
      navigator.getGamepads = () => {
        navigator.getGamepads = read;
        set(index, part, at, value);
        const pressed = read();
        set(index, part, at, rest);
        return pressed;
      };
      await polled();
      await polled();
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
