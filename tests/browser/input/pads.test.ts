import { beforeEach, expect, test, vi } from "vitest";
import { Button } from "../../../src/engine/index.ts";
import { openWindow } from "./fake-window.ts";
import { ARCADE_STICK, HAT_AT_REST, XBOX_PAD } from "./faked-pads.ts";

const { left, right, guard, parry } = Button;

let desk;
beforeEach(async () => {
  desk = await openWindow();
});

test("down is guard, up is parry, and the right trigger is the special", () => {
  const { read } = desk.openDevices("solo");
  const { button } = desk.plug(0, XBOX_PAD);
  const pressing = (index, value) => {
    button(index, value);
    button(index, 0);
    return read();
  };
  expect([pressing(13, 1), pressing(12, 1), pressing(7, 0.4), pressing(7, 0.1)]).toEqual([
    guard,
    parry,
    Button.special,
    0,
  ]);
});

test("a pad is told within a quarter of a frame", () => {
  const { button } = desk.plug(0, XBOX_PAD);
  const told = [];
  vi.advanceTimersByTime(200);
  desk.openDevices("solo").onChange((buttons) => told.push(buttons));
  button(13, 1);
  vi.advanceTimersByTime(4);
  expect(told).toEqual([guard]);
});

test("a stick ignores drift, does not chatter, and does not parry on a walk that leans upward", () => {
  const { read } = desk.openDevices("solo");
  const { axis } = desk.plug(0, XBOX_PAD);
  const pushing = (x, y) => {
    axis(0, x);
    axis(1, y);
    return read();
  };
  expect([pushing(0.45, 0), pushing(0.55, 0), pushing(0.45, 0), pushing(0.2, 0)]).toEqual([
    0,
    right,
    right,
    0,
  ]);
  expect([pushing(-0.83, -0.55), pushing(0, -1), pushing(0, 0.9)]).toEqual([left, parry, guard]);
});

test("an arcade stick at rest presses nothing, and its hat gives all eight directions", () => {
  const { read } = desk.openDevices("solo");
  const { axis, pad } = desk.plug(0, ARCADE_STICK);
  expect([...pad.held]).toEqual([]);
  const readings = [-7, -5, -3, -1, 1, 3, 5, 7].map((sevenths) => {
    axis(9, sevenths / 7);
    const buttons = read();
    axis(9, HAT_AT_REST);
    expect(read()).toBe(0);
    return buttons;
  });
  expect(readings).toEqual([
    parry,
    parry | right,
    right,
    guard | right,
    guard,
    guard | left,
    left,
    parry | left,
  ]);
});

test("a hat that comes as two axes works too", () => {
  const { read } = desk.openDevices("solo");
  const { axis } = desk.plug(0, { id: "Linux stick", mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0] });
  axis(6, -1);
  axis(7, 1);
  expect(read()).toBe(left | guard);
});

test("each player keeps their pad when the other's is pulled, and a new pad takes the free seat", () => {
  const pauses = [vi.fn(), vi.fn()];
  const seats = pauses.map((onPause, side) => desk.openDevices(side, onPause));
  const [first, second] = [desk.plug(0, XBOX_PAD), desk.plug(1, XBOX_PAD)];
  first.button(14, 1);
  second.button(15, 1);
  expect(seats.map(({ read }) => read())).toEqual([left, right]);
  first.pull();
  expect(seats.map(({ read }) => read())).toEqual([0, right]);
  expect(pauses.map(({ mock }) => mock.calls)).toEqual([[["padPulled"]], []]);
  desk.plug(2, XBOX_PAD).button(13, 1);
  expect(seats.map(({ read }) => read())).toEqual([guard, right]);
  desk.seatPad(0, second.pad);
  expect(seats.map(({ read }) => read())).toEqual([right, guard]);
});

test("Start pauses, and pulling a pad that nobody used does not", () => {
  const onPause = vi.fn();
  desk.openDevices("solo", onPause);
  desk.plug(1, XBOX_PAD).pull();
  desk.plug(0, XBOX_PAD).button(9, 1);
  expect(onPause.mock.calls).toEqual([["asked"]]);
});

test("the button that closes a menu does not attack, but a held guard works at once", () => {
  const { read } = desk.openDevices("solo");
  const { button } = desk.plug(0, XBOX_PAD);
  desk.document.dialogs = [{}];
  button(0, 1);
  button(13, 1);
  desk.document.dialogs = [];
  expect(read()).toBe(guard);
});

test("a pad is let go while the window lacks the focus", () => {
  const { read } = desk.openDevices("solo");
  desk.plug(0, XBOX_PAD).button(15, 1);
  desk.send("blur");
  expect(read()).toBe(0);
  desk.send("focus");
  expect(read()).toBe(right);
});

test("a browser that refuses the Gamepad API is asked once, and still has its keyboard", () => {
  let asked = 0;
  navigator.getGamepads = () => {
    asked++;
    throw new DOMException("Not here", "SecurityError");
  };
  const { read } = desk.openDevices("solo");
  desk.down("KeyA");
  expect([read(), read(), asked, desk.arePadsDenied.value]).toEqual([left, left, 1, true]);
});

test.each([
  [XBOX_PAD, "Xbox 360 Controller", ["X", "RT", "D-pad ←"]],
  [{ ...XBOX_PAD, id: "054c-0ce6-Wireless Controller" }, "Wireless Controller", ["□", "R2", "D-pad ←"]],
  [
    { ...XBOX_PAD, id: "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)" },
    "Pro Controller",
    ["Y", "ZR", "D-pad ←"],
  ],
  [ARCADE_STICK, "Arcade Stick", ["Button 1", "Button 8", "D-pad ←"]],
])("buttons are labelled as on the pad in use: $id", (model, name, labels) => {
  const { pad, button } = desk.plug(0, model);
  button(0, 1);
  expect(["light", "special", "left"].map((each) => desk.buttonLabel("solo", each))).toEqual(labels);
  expect([desk.padName(pad), desk.padLabel(pad, "axis1-")]).toEqual([name, "Stick ↑"]);
});
