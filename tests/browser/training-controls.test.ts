import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { openTrainingControls } from "../../src/browser/training-controls.ts";
import { Button } from "../../src/engine/index.ts";
import { defaultOptions } from "../../src/play/training/options.ts";
import { setupOf } from "../support/scene.ts";

function open(held = 0) {
  const storage = {
    options: signal({ ...defaultOptions(), slot: 1 }),
    onlineDelayFrames: 0,
    saveRecording: vi.fn(),
  };
  const controls = openTrainingControls(setupOf(), { read: () => held, close() {} }, storage);
  onTestFinished(controls.close);
  /** Gives the pace that the commands leave. */
  const run = (...commands) => {
    commands.forEach(controls.run);
    return controls.pace.value;
  };
  return { ...controls, storage, run, match: controls.training.match };
}

test("Slow goes round the speeds", () => {
  const { run } = open();
  expect([1, 2, 3, 4].map(() => run("slow").speed)).toEqual([0.5, 0.25, 0.1, 1]);
});

test("stepping either way freezes, and Restore thaws", () => {
  const { run, match } = open();
  const start = match.flow.frame;
  expect([run("stepOn", "stepOn", "stepBack").isFrozen, match.flow.frame - start]).toEqual([true, 1]);
  expect(run("restore").isFrozen).toBe(false);
});

test("a recording is stored in the chosen slot", () => {
  const { run, storage, training } = open(Button.guard);
  expect(run("record").isRecording).toBe(true);
  training.speed = 0;
  training.update(0);
  expect(run("stepOn", "record")).toMatchObject({ isRecording: false, note: "Recorded in slot 2" });
  expect(storage.saveRecording.mock.calls).toEqual([[1, [Button.guard]]]);
});

test("a recording with no button in it leaves the slot alone", () => {
  const { run, storage } = open();
  expect(run("record", "stepOn", "record").note).toBe("Nothing was recorded");
  expect(storage.saveRecording).not.toHaveBeenCalled();
});

test("a change to the stored options applies at once, until the controls are closed", () => {
  const { storage, match, close } = open();
  const setPressure = (pressure) => {
    const { conditions } = defaultOptions();
    storage.options.value = {
      ...defaultOptions(),
      conditions: conditions.with(0, { ...conditions[0], pressure }),
    };
    return match.fighters[0].pressure;
  };
  const applied = setPressure(1);
  close();
  expect([applied > 0, setPressure(0)]).toEqual([true, applied]);
});
