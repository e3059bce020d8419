import { vi } from "vitest";

/** A fresh copy of the input modules, in a window with a keyboard, pad sockets and storage. */
export async function openWindow(saved = {}) {
  const window = new EventTarget();
  const page = { dialogs: [], hidden: false, activeElement: null };
  const sockets = [null, null, null, null];
  const storage = new Map(Object.entries(saved));
  vi.resetModules();
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("navigator", { language: "en", getGamepads: () => sockets });
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
    removeItem: (key) => storage.delete(key),
  });
  const document = Object.assign(new EventTarget(), page, { querySelectorAll: () => document.dialogs });
  vi.stubGlobal("document", document);

  const modules = await Promise.all([
    import("../../../src/browser/input/devices.ts"),
    import("../../../src/browser/input/hardware.ts"),
    import("../../../src/browser/input/key-labels.ts"),
    import("../../../src/browser/input/labels.ts"),
    import("../../../src/browser/input/pads.ts"),
    import("../../../src/browser/input/presses.ts"),
    import("../../../src/browser/input/rebinding.ts"),
    import("../../../src/browser/storage/player-data/controls.ts"),
    import("../../../src/browser/storage/player-data/settings.ts"),
    import("../../../src/browser/wake-lock.ts"),
  ]);
  const input = Object.assign({}, ...modules);
  input.watchHardware();

  const send = (type, fields) => {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    window.dispatchEvent(event);
    return event;
  };
  const down = (code, fields) => send("keydown", { code, key: "Unidentified", ...fields });
  const up = (code, fields) => send("keyup", { code, ...fields });

  function plug(index, model) {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === model.down, value: 0 }));
    const gamepad = { index, connected: true, buttons, ...structuredClone(model) };
    const change = (apply) => (at, value) => {
      apply(at, value);
      input.readPads();
    };
    sockets[index] = gamepad;
    input.readPads();
    return {
      pad: input.pads.value.find((pad) => pad.index === index),
      button: change((at, value) => buttons.splice(at, 1, { pressed: value > 0.5, value })),
      axis: change((at, value) => gamepad.axes.splice(at, 1, value)),
      pull: change(() => sockets.splice(index, 1, null)),
    };
  }

  return {
    ...input,
    document,
    storage,
    send,
    down,
    up,
    plug,
    tap: (code, fields) => [down(code, fields), up(code)][0],
  };
}
