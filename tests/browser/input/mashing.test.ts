import { expect, test, vi } from "vitest";
import { Button } from "../../../src/engine/index.ts";
import { openWindow } from "./fake-window.ts";

const send = (type, fields) => Object.assign(new Event(type, { cancelable: true }), fields);

/** A match under way. `press` returns whether the click that follows a key or a pointer gets through. */
async function fighting() {
  await openWindow();
  const [{ swallowMashedClicks }, { openDevices }, { announce }] = await Promise.all([
    import("../../../src/browser/input/menus/accidental-clicks.ts"),
    import("../../../src/browser/input/devices.ts"),
    import("../../../src/browser/input/presses.ts"),
  ]);
  const listeners = {};
  vi.stubGlobal("addEventListener", (type, listener) => Object.assign(listeners, { [type]: listener }));
  swallowMashedClicks();
  openDevices("solo");
  function press(afterMs, type, fields) {
    vi.advanceTimersByTime(afterMs);
    listeners[type]({ timeStamp: performance.now(), ...fields });
    const click = { isTrusted: true, preventDefault: vi.fn(), stopPropagation() {} };
    listeners.click(click);
    return click.preventDefault.mock.calls.length === 0;
  }
  return { announce, press, end: () => document.dialogs.push({}) };
}

const THUMB = { kind: "touch", buttons: Button.light };
const SPACE = { kind: "key", event: send("keydown", { key: " ", code: "Space" }) };

test.each([
  ["a thumb", THUMB, "pointerdown", { pointerType: "touch" }],
  ["the space bar", SPACE, "keydown", { key: " " }],
])("%s that mashes on past the end presses nothing until it has rested", async (_, attack, type, fields) => {
  const { announce, press, end } = await fighting();
  announce(attack);
  end();
  const restsMs = [200, 200, 200, 200, 500, 100];
  expect(restsMs.map((ms) => press(ms, type, fields))).toEqual([false, false, false, false, true, true]);
});

test("taps that wait behind a stall of the page are still mashing", async () => {
  const { announce, press, end } = await fighting();
  const startMs = performance.now();
  announce(THUMB);
  end();
  const tapAt = (ms, stallMs) =>
    press(stallMs, "pointerdown", { pointerType: "touch", timeStamp: startMs + ms });
  expect([tapAt(200, 700), tapAt(400, 0), tapAt(600, 0), tapAt(1_100, 400)]).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("the pause button and a mouse are never taken for mashing", async () => {
  const { announce, press, end } = await fighting();
  announce(THUMB);
  expect(press(50, "pointerdown", { pointerType: "touch" })).toBe(true);
  end();
  expect(press(50, "pointerdown", { pointerType: "mouse" })).toBe(true);
});
