import { beforeEach, expect, test, vi } from "vitest";
import { Button } from "../../../src/engine/index.ts";
import { openWindow } from "./fake-window.ts";

let desk;
beforeEach(async () => {
  desk = await openWindow();
});

test("each player has their own keys, and someone alone has both sets", () => {
  const seats = [0, 1, "solo"].map((seat) => desk.openDevices(seat));
  for (const code of ["KeyD", "KeyR", "ArrowDown"]) desk.down(code);
  expect(seats.map((seat) => seat.read())).toEqual([
    Button.right | Button.special,
    Button.guard,
    Button.right | Button.special | Button.guard,
  ]);
});

test("a tap between two readings is read once", () => {
  const { read } = desk.openDevices(0);
  desk.tap("KeyF");
  expect([read(), read()]).toEqual([Button.light, 0]);
});

test("taps in two readings running are two presses, not one hold", () => {
  const { read } = desk.openDevices(0);
  desk.tap("KeyF");
  const first = read();
  desk.tap("KeyF");
  expect([first, read(), read(), read()]).toEqual([Button.light, 0, Button.light, 0]);
});

test("keys and touches are told as they go down and up, until the devices are closed", () => {
  const [devices, told] = [desk.openDevices(0), []];
  devices.onChange((buttons) => told.push(buttons));
  desk.tap("KeyF");
  for (const buttons of [Button.guard, 0]) desk.setTouched(buttons);
  devices.close();
  desk.tap("KeyF");
  expect(told).toEqual([Button.light, 0, Button.guard, 0]);
});

test("a held key's repeats are not new presses", () => {
  const { read } = desk.openDevices(0);
  desk.down("KeyF");
  read();
  expect(desk.down("KeyF", { repeat: true }).defaultPrevented).toBe(true);
  expect([read(), read()]).toEqual([Button.light, Button.light]);
});

test.each([
  ["Alt-Tab", () => desk.send("blur")],
  [
    "a hidden tab",
    () => Object.assign(desk.document, { hidden: true }).dispatchEvent(new Event("visibilitychange")),
  ],
])("no key sticks after %s, and the match is told", (_, leave) => {
  const onPause = vi.fn();
  const { read } = desk.openDevices("solo", onPause);
  desk.down("KeyD");
  desk.setTouched(Button.guard);
  expect(read()).toBe(Button.right | Button.guard);
  leave();
  expect(read()).toBe(0);
  expect(onPause.mock.calls).toEqual([["away"]]);
});

test("no key sticks when Command swallows its release", () => {
  const { read } = desk.openDevices(0);
  desk.down("KeyD");
  read();
  desk.up("MetaLeft", { key: "Meta" });
  expect(read()).toBe(0);
});

test("on AZERTY the keys keep their places, and are labelled ZQSD", () => {
  const { read } = desk.openDevices(0);
  desk.down("KeyA", { key: "q" });
  expect(read()).toBe(Button.left);
  expect(["parry", "left", "guard", "right"].map((name) => desk.buttonLabel(0, name))).toEqual([..."ZQSD"]);
});

test("before any key is pressed, the browser's map gives the labels, or else its language", async () => {
  expect(["en-US", "fr", "fr-CA"].map((language) => desk.keyLabel("KeyW", language))).toEqual([..."WZW"]);
  expect(desk.keyLabel("KeyY", "de-AT")).toBe("Z");
  navigator.keyboard = {
    getLayoutMap: async () =>
      new Map([
        ["KeyS", "o"],
        ["Minus", "ß"],
      ]),
  };
  await desk.askForKeyLabels();
  expect([desk.keyLabel("KeyS"), desk.keyLabel("Minus")]).toEqual(["O", "ß"]);
});

test("a French speaker on QWERTY is believed after one key, and Shift teaches nothing", () => {
  desk.tap("KeyA", { key: "a" });
  desk.tap("Slash", { key: "?", shiftKey: true });
  expect([desk.keyLabel("KeyW", "fr"), desk.keyLabel("Slash", "fr")]).toEqual(["W", "/"]);
});

test("keys that print nothing have plain names", () => {
  const codes = ["ArrowLeft", "ControlRight", "Numpad4", "Digit1", "PageUp", "Space", "Comma"];
  expect(codes.map((code) => desk.keyLabel(code))).toEqual([
    "←",
    "Right Ctrl",
    "Num 4",
    "1",
    "Page Up",
    "Space",
    "Comma",
  ]);
});

test("game keys are kept from the browser only while a match is live", () => {
  const devices = desk.openDevices("solo");
  const isTaken = (...key) => desk.tap(...key).defaultPrevented;
  expect([isTaken("ArrowDown"), isTaken("KeyP"), isTaken("KeyR", { ctrlKey: true })]).toEqual([
    true,
    false,
    false,
  ]);
  desk.document.activeElement = { tagName: "INPUT", type: "text" };
  expect([isTaken("KeyF"), devices.read()]).toEqual([false, 0]);
  desk.document.activeElement = { tagName: "INPUT", type: "range" };
  expect(isTaken("KeyF")).toBe(true);
  desk.document.dialogs = [{}];
  expect([isTaken("ArrowDown"), devices.read()]).toEqual([false, 0]);
  desk.document.dialogs = [];
  devices.close();
  expect(isTaken("ArrowDown")).toBe(false);
});

test("someone who guards with Ctrl can still attack", () => {
  desk.bind({ side: 0, device: "keyboard" }, "guard", "ControlLeft");
  const { read } = desk.openDevices(0);
  desk.down("ControlLeft", { ctrlKey: true });
  expect(desk.down("KeyR", { ctrlKey: true }).defaultPrevented).toBe(true);
  expect(read()).toBe(Button.guard | Button.special);
});

test("Escape and the pause button ask for a pause, but not from inside a menu", () => {
  const onPause = vi.fn();
  desk.openDevices("solo", onPause);
  desk.tap("Escape");
  desk.announce({ kind: "touchPause" });
  desk.document.dialogs = [{}];
  desk.tap("Escape");
  expect(onPause.mock.calls).toEqual([["asked"], ["asked"]]);
});

test("touch presses for player 1, and its labels follow the last device used", () => {
  const [first, second] = [desk.openDevices(0), desk.openDevices(1)];
  desk.send("pointerdown", { pointerType: "touch" });
  desk.setTouched(Button.heavy);
  desk.setTouched(0);
  expect([first.read(), second.read(), desk.buttonLabel("solo", "heavy")]).toEqual([
    Button.heavy,
    0,
    "Heavy",
  ]);
  desk.tap("KeyP");
  expect(desk.buttonLabel("solo", "heavy")).toBe("G");
});

test.each([
  [undefined, 0],
  ["last", Button.left],
  ["first", Button.right],
])("left pressed while right is held is settled by the player's choice: %s", (choice, walk) => {
  if (choice) desk.saveLeftWithRight(1, choice);
  const [first, second] = [desk.openDevices(0), desk.openDevices(1)];
  for (const code of ["ArrowRight", "ArrowDown", "ArrowLeft", "KeyD", "KeyA"]) desk.down(code);
  desk.down("ArrowRight", { repeat: true });
  expect([first.read(), second.read()]).toEqual([0, walk | Button.guard]);
  desk.up("ArrowRight");
  expect(second.read()).toBe(Button.left | Button.guard);
});

test("the browser asks before it closes a match, if somebody fights with Ctrl", () => {
  const asks = () => desk.send("beforeunload").defaultPrevented;
  const plain = desk.openDevices("solo");
  expect(asks()).toBe(false);
  plain.close();
  desk.bind({ side: 1, device: "keyboard" }, "guard", "ControlRight");
  const seats = [desk.openDevices(0), desk.openDevices(1)];
  expect([asks(), ...seats.map(({ close }) => [close(), asks()][1])]).toEqual([true, true, false]);
});

test("in full screen a match has its keys and Esc, and leaves Alt-Tab to the system", () => {
  navigator.keyboard = { lock: vi.fn(async () => {}), unlock: vi.fn() };
  const { close } = desk.openDevices("solo");
  Object.assign(desk.document, { fullscreenElement: {} }).dispatchEvent(new Event("fullscreenchange"));
  const [[codes]] = navigator.keyboard.lock.mock.calls;
  expect(["KeyW", "KeyT", "Escape", "Tab"].map((code) => codes.includes(code))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  close();
  expect(navigator.keyboard.unlock).toHaveBeenCalledOnce();
});
