import { beforeEach, expect, test, vi } from "vitest";
import { Button } from "../../../src/engine/index.ts";
import { openWindow } from "./fake-window.ts";
import { ARCADE_STICK, HAT_AT_REST, UNMAPPED_XBOX, XBOX_PAD } from "./faked-pads.ts";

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

const PLAYSTATION_PAD = { ...XBOX_PAD, id: "054c-0ce6-Wireless Controller" };

/** A press, and a rest long enough that the next one is not taken for its copy. */
function tap({ button }, at = 0) {
  for (const value of [1, 0]) {
    button(at, value);
    vi.advanceTimersByTime(250);
  }
}

function hearPresses() {
  const heard = [];
  desk.onPress(({ kind, pad }) => kind === "pad" && heard.push(pad.index));
  return heard;
}

test.each([
  ["a mouse receiver", { axes: [-1, -1, 0] }],
  ["a throttle", { axes: [1, 0.7, 1, 1] }],
  ["a switch that stays on", { axes: [0, 0], down: 0 }],
  ["a hat that is stuck", { axes: [0, 0, 0, 0, -1, 1] }],
])("nothing on %s counts until it changes", (_, model) => {
  const { read } = desk.openDevices("solo");
  const heard = hearPresses();
  const { axis } = desk.plug(0, { id: "Receiver", mapping: "", ...model });
  axis(0, model.axes[0] * 0.97);
  desk.send("blur");
  desk.send("focus");
  desk.down("KeyD");
  expect([read(), heard, desk.seatedPads.value]).toEqual([right, [], [undefined, undefined]]);
});

test("a stick that was held as its pad appeared works once it has been let go", () => {
  const { read } = desk.openDevices("solo");
  const { axis } = desk.plug(0, { ...XBOX_PAD, axes: [-1, 0, 0, 0] });
  for (const value of [0, -1]) axis(0, value);
  expect(read()).toBe(left);
});

test("seats go to pads as they are used, by the press that revealed them too, and never to a headset", () => {
  const headset = desk.plug(0, { id: "Headset", mapping: "", axes: [] });
  const [idle, second] = [desk.plug(1, XBOX_PAD), desk.plug(2, XBOX_PAD)];
  tap(headset);
  const first = desk.plug(3, { ...XBOX_PAD, down: 0 });
  for (const each of [first, second, idle]) tap(each);
  expect(desk.seatedPads.value).toEqual([first.pad, second.pad]);
  desk.seatPad(1, undefined);
  tap(second);
  expect(desk.seatedPads.value).toEqual([first.pad, undefined]);
});

test.each([
  ["at once", XBOX_PAD, 0, 0],
  ["a little later", PLAYSTATION_PAD, 0, 20],
  ["under other numbers", ARCADE_STICK, 1, 8],
])(
  "a pad that is listed twice acts once and takes one seat, when its copy follows %s",
  (_, model, at, lagMs) => {
    const both = [desk.plug(0, XBOX_PAD), desk.plug(1, model)];
    const heard = hearPresses();
    // After the first press, either may be ahead.
    for (const order of [
      [0, 1],
      [1, 0],
      [0, 1],
      [1, 0],
    ]) {
      for (const value of [1, 0]) {
        for (const index of order) {
          both[index].button(index * at, value);
          vi.advanceTimersByTime(lagMs);
        }
        vi.advanceTimersByTime(200);
      }
    }
    expect([heard, desk.seatedPads.value]).toEqual([
      [0, 0, 0, 0],
      [both[0].pad, undefined],
    ]);
    desk.seatPad(0, both[1].pad);
    for (const index of [0, 1]) both[index].button(index * at, 1);
    expect(heard.slice(4)).toEqual([1]);
  },
);

test("two people whose first presses fall together are told apart by the next, and for good", () => {
  const seats = [desk.openDevices(0), desk.openDevices(1)];
  const both = [desk.plug(0, XBOX_PAD), desk.plug(1, XBOX_PAD)];
  for (const value of [1, 0]) for (const { button } of both) button(13, value);
  vi.advanceTimersByTime(250);
  tap(both[1], 13);
  for (const { read } of seats) read();
  for (const { button } of both) button(2, 1);
  expect(seats.map(({ read }) => read())).toEqual([Button.light, Button.light]);
});

test.each([
  ["two models, under each other's index", PLAYSTATION_PAD, [1, 0]],
  ["one model, under their own", XBOX_PAD, [0, 1]],
])("pads that wake in the other order keep their sides: %s", (_, model, indexes) => {
  const before = [desk.plug(0, XBOX_PAD), desk.plug(1, model)];
  for (const each of before) tap(each);
  for (const { pull } of before) pull();
  tap(desk.plug(indexes[1], model));
  tap(desk.plug(indexes[0], XBOX_PAD));
  expect(desk.seatedPads.value.map(({ index }) => index)).toEqual(indexes);
});

test("an Xbox pad without the standard mapping plays, pauses and is labelled as with it", () => {
  const onPause = vi.fn();
  const { read } = desk.openDevices("solo", onPause);
  const xbox = desk.plug(0, UNMAPPED_XBOX);
  const pressing = (at) => [tap(xbox, at), read()][1];
  expect([0, 1, 2, 3, 7].map(pressing)).toEqual([Button.evade, Button.grab, Button.light, Button.heavy, 0]);
  xbox.axis(5, 1);
  expect([read(), onPause.mock.calls]).toEqual([Button.special, [["asked"]]]);
  expect(["light", "special", "pause"].map((name) => desk.buttonLabel("solo", name))).toEqual([
    "X",
    "RT",
    "Start",
  ]);
});

test("two on a phone need one pad, and the touch controls stay, for whoever has none", () => {
  const seats = [desk.openDevices(0), desk.openDevices(1)];
  desk.send("pointerdown", { pointerType: "touch" });
  expect([0, 1].map(desk.needsPad)).toEqual([false, true]);
  desk.plug(0, XBOX_PAD).button(15, 1);
  desk.setTouched(left);
  expect([desk.needsPad(1), desk.isTouching(), ...seats.map(({ read }) => read())]).toEqual([
    false,
    true,
    right,
    left,
  ]);
  for (const { close } of seats) close();
  expect(desk.isTouching()).toBe(false);
});

test("the screen stays on while it is wanted, again after being hidden, and for two minutes after a pad's press", async () => {
  let locks = 0;
  navigator.wakeLock = { request: async () => [locks++, { release: () => locks-- }][1] };
  const after = async (step, ms = 0) => [step(), await vi.advanceTimersByTimeAsync(ms), locks][2];
  const hide = (hidden) => () =>
    Object.assign(desk.document, { hidden }).dispatchEvent(new Event("visibilitychange"));
  const [room, match] = [desk.keepAwake(), desk.keepAwake()];
  expect([await after(match), await after(hide(true)), await after(hide(false)), await after(room)]).toEqual([
    1, 0, 1, 0,
  ]);
  expect([
    await after(desk.nudgeAwake, 100_000),
    await after(desk.nudgeAwake, 100_000),
    await after(() => {}, 20_000),
  ]).toEqual([1, 1, 0]);
});
