import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BINDABLES } from "../../../src/browser/input/layouts.ts";
import { Button } from "../../../src/engine/index.ts";
import { person } from "../../../src/play/local-driver.ts";
import { openWindow } from "./fake-window.ts";
import { ARCADE_STICK, HAT_AT_REST, UNMAPPED_XBOX, XBOX_PAD } from "./faked-pads.ts";

const keysOf = (side) => ({ side, device: "keyboard" });
const fixture = (name) => ({ [`maai.${name}`]: readFileSync(`tests/fixtures/${name}-v1.json`, "utf8") });

function capture(desk, device) {
  const captured = [];
  desk.captureControls({ side: 0, device }, (control) => captured.push(control));
  return captured;
}

test("no two default controls clash", async () => {
  const desk = await openWindow();
  const pads = [desk.plug(0, XBOX_PAD), desk.plug(1, ARCADE_STICK), desk.plug(2, UNMAPPED_XBOX)];
  const bindings = [keysOf(0), keysOf(1), ...pads.map(({ pad }) => ({ side: 0, device: pad }))];
  const conflicts = bindings.flatMap((binding) =>
    BINDABLES.map((name) => desk.describeConflict(binding, name)),
  );
  expect(conflicts).toEqual(Array(5 * 10).fill(undefined));
});

test("a conflict is named on both sides, and a reset clears it", async () => {
  const desk = await openWindow();
  desk.bind(keysOf(0), "light", "KeyK");
  desk.bind(keysOf(0), "heavy", "KeyK");
  expect(desk.describeConflict(keysOf(0), "light")).toBe("Also Heavy, player 2's Special");
  expect(desk.describeConflict(keysOf(1), "special")).toBe("Also player 1's Light, player 1's Heavy");
  desk.resetBinding(keysOf(0));
  expect([desk.describeConflict(keysOf(1), "special"), desk.buttonLabel(0, "light")]).toEqual([
    undefined,
    "F",
  ]);
});

test("alone, a key that player 1 took does not also press player 2's button", async () => {
  const desk = await openWindow();
  desk.bind(keysOf(0), "light", "KeyK");
  const { read } = desk.openDevices("solo");
  desk.tap("KeyK");
  expect(read()).toBe(Button.light);
});

test("a pad's layout belongs to its player and model, keeps the stick, and outlasts a reload", async () => {
  const before = await openWindow();
  before.bind({ side: 0, device: before.plug(0, XBOX_PAD).pad }, "guard", "button4");
  const desk = await openWindow(Object.fromEntries(before.storage));
  const [xbox, stick] = [desk.plug(0, XBOX_PAD).pad, desk.plug(1, ARCADE_STICK).pad];
  expect(desk.padLayout(0, xbox).guard).toEqual(["button4", "axis1+"]);
  expect([desk.padLayout(1, xbox).guard[0], desk.padLayout(0, stick).guard[0]]).toEqual([
    "button13",
    "hatDown",
  ]);
});

test("rebinding does not take a hat that rests at 3.29, or a trigger that rests at -1, for a press", async () => {
  const desk = await openWindow();
  const { pad, axis } = desk.plug(0, ARCADE_STICK);
  const captured = capture(desk, pad);
  vi.advanceTimersByTime(2_000);
  expect(captured).toEqual([]);
  for (const value of [1 / 7, HAT_AT_REST]) axis(9, value);
  for (const value of [-0.8, 0, 1, -1]) axis(4, value);
  vi.advanceTimersByTime(2_000);
  expect(captured).toEqual(["hatDown", "axis4+"]);
});

test("a trigger that reads 0 until it first moves is captured as pulled, and a second stick as pushed", async () => {
  const desk = await openWindow();
  const { pad, axis } = desk.plug(0, ARCADE_STICK);
  const captured = capture(desk, pad);
  for (const value of [-0.9, -0.2, 1, -1]) axis(5, value);
  vi.advanceTimersByTime(2_000);
  for (const value of [-0.9, 0]) axis(2, value);
  vi.advanceTimersByTime(2_000);
  expect(captured).toEqual(["axis5+", "axis2-"]);
});

test("capturing a key leaves the system's keys alone, and Escape or a pad's B backs out", async () => {
  const desk = await openWindow();
  const captured = capture(desk, "keyboard");
  expect(["F5", "MetaLeft", "Space", "Escape"].map((code) => desk.tap(code).defaultPrevented)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  desk.plug(0, XBOX_PAD).button(1, 1);
  expect(captured).toEqual(["Space", undefined, undefined]);
});

test("capturing from a pad takes B, and ends on Start or when the pad is pulled", async () => {
  const desk = await openWindow();
  const { pad, button, pull } = desk.plug(0, XBOX_PAD);
  const captured = capture(desk, pad);
  button(1, 1);
  button(9, 1);
  pull();
  expect(captured).toEqual(["button1", undefined, undefined]);
});

test("controls stored by version 1 open", async () => {
  const desk = await openWindow(fixture("controls"));
  const { pad } = desk.plug(0, ARCADE_STICK);
  expect([desk.buttonLabel(0, "evade", "keyboard"), desk.buttonLabel(1, "special", pad)]).toEqual([
    "Space",
    "Axis 5+",
  ]);
});

test("settings stored by version 1 open", async () => {
  const desk = await openWindow(fixture("settings"));
  expect(desk.settings.current.value).toMatchObject({ name: "Guest", relayOnly: true, menuVolume: 0.25 });
  expect(desk.comfort()).toEqual({ shake: false, flashes: true, blood: false });
});

test("shake and flashes follow prefers-reduced-motion until they are chosen", async () => {
  vi.stubGlobal("matchMedia", (query) => ({ matches: query === "(prefers-reduced-motion: reduce)" }));
  const desk = await openWindow();
  expect(desk.comfort()).toEqual({ shake: false, flashes: false, blood: true });
  desk.changeSettings({ shake: true });
  expect(desk.comfort()).toEqual({ shake: true, flashes: false, blood: true });
});

test.each([
  [true, 3],
  [false, 0],
])("offline practice has the online delay of 3 if asked (%s)", async (offlineDelay, lateFrames) => {
  const desk = await openWindow();
  desk.changeSettings({ inputDelay: 3, offlineDelay });
  const { poll, controller } = person(desk.openDevices("solo").read, desk.offlineDelayFrames());
  desk.tap("KeyF");
  const frames = Array.from({ length: 6 }, () => [poll(), controller()][1]);
  expect(frames.indexOf(Button.light)).toBe(lateFrames);
});

test("Pause moves to any key or button, and Start is then free to fight with", async () => {
  const before = await openWindow();
  const binding = { side: 0, device: before.plug(0, XBOX_PAD).pad };
  before.bind(binding, "pause", "button8");
  before.bind(keysOf(0), "pause", "KeyP");
  const desk = await openWindow(Object.fromEntries(before.storage));
  const { pad, button } = desk.plug(0, XBOX_PAD);
  const [captured, onPause] = [capture(desk, pad), vi.fn()];
  desk.openDevices("solo", onPause);
  button(9, 1);
  expect([captured, onPause.mock.calls]).toEqual([["button9"], []]);
  button(8, 1);
  for (const code of ["KeyP", "Escape"]) desk.tap(code);
  expect([onPause.mock.calls.length, desk.isStart(pad, "button8")]).toEqual([3, true]);
});

test("layouts of version 1 gain the usual Pause, unless they fight with it, and lose nothing", async () => {
  const old = JSON.parse(fixture("controls")["maai.controls"]);
  const [{ layout }] = old.data.players[1].pads;
  old.data.players[0].pads = [
    { id: UNMAPPED_XBOX.id, layout },
    { id: ARCADE_STICK.id, layout: { ...layout, grab: ["button9"] } },
  ];
  const desk = await openWindow({ "maai.controls": JSON.stringify(old) });
  const [xbox, stick] = [desk.plug(0, UNMAPPED_XBOX).pad, desk.plug(1, ARCADE_STICK).pad];
  const pauseOn = (side, device) => desk.buttonLabel(side, "pause", device);
  expect([pauseOn(0, "keyboard"), pauseOn(0, xbox), pauseOn(0, stick), pauseOn(1, stick)]).toEqual([
    "Esc",
    "Start",
    "Not set",
    "Button 10",
  ]);
  desk.saveLeftWithRight(1, "last");
  old.data.players[1].leftWithRight = "last";
  expect(JSON.parse(desk.storage.get("maai.controls"))).toEqual({ version: 2, data: old.data });
});
