import { describe, expect, test } from "vitest";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { BUTTON_NAMES, Button } from "../../../src/engine/index.ts";
import { TRIALS } from "../../../src/play/lessons/course/trials.ts";
import { LESSONS } from "../../../src/play/lessons/index.ts";
import { createLessonDriver } from "../../../src/play/lessons/lesson-driver.ts";
import { planOf, study } from "./student.ts";

const driver = (lesson) => (read) => createLessonDriver(lesson, "Player 1", read);
const alone = (lesson, index) => driver({ ...lesson, drills: [lesson.drills[index]] });
const byId = (id) => [...LESSONS, ...TRIALS].find((lesson) => lesson.id === id);

describe.each([...LESSONS, ...TRIALS])("$title", (lesson) => {
  test.each([250, 600])("is completed within a minute by someone who reacts in %i ms", (reactionMs) => {
    const { isComplete, drillIndex, said } = study(driver(lesson), planOf(lesson.id), {
      reactionMs,
      seconds: 60,
    });
    expect(isComplete, `stuck at drill ${drillIndex}: ${said}`).toBe(true);
  });

  test("gives no success in any drill to someone who begins it and then idles", () => {
    for (const index of lesson.drills.keys()) {
      expect(study(alone(lesson, index), () => 0, { seconds: 12 })).toMatchObject({
        successes: 0,
        isComplete: false,
      });
    }
  });

  test("names only real buttons", () => {
    for (const [, name] of JSON.stringify(lesson).matchAll(/\{(\w+)\}/g))
      expect(BUTTON_NAMES).toContain(name);
  });
});

test("every fighter has a trial", () => {
  expect(TRIALS.map(({ style }) => style)).toEqual([...builtInRulebook().fighters.keys()]);
});

test("a display of ten frames a second still shows every cue in time", () => {
  expect(study(driver(byId("parry")), planOf("parry"), { reactionMs: 300, tickMs: 100 }).isComplete).toBe(
    true,
  );
});

const at = (ms, button) => (seen) => (seen.ms >= ms && seen.ms < ms + 50 ? button : 0);

test.each([
  ["spacing", 0, at(0, Button.light), "Too far"],
  ["spacing", 1, ({ ms }) => (ms < 1500 ? Button.right : Button.heavy), "Too close"],
  ["spacing", 2, () => Button.left, "too far away to answer"],
  ["guard-and-grab", 1, at(0, Button.heavy), "A guard stops strikes"],
  ["parry", 0, at(1770, Button.parry), "Too early"],
  ["parry", 0, () => Button.guard, "That was a guard"],
  ["parry", 0, at(900, Button.light), "You struck first"],
  ["combo", 0, at(0, Button.light), "The combo dropped"],
  ["stamina", 2, ({ ms }) => (ms % 100 < 50 ? Button.light : 0), "Exhausted"],
  ["special", 0, at(0, Button.special), "the cooldown has begun"],
  ["break-and-edge", 0, () => Button.guard, "You blocked it"],
  ["spacing", 1, ({ ms }) => Button.right | (ms > 300 ? Button.heavy : 0), "Let go of it first"],
  ["getting-up", 0, () => Button.guard, "Let this one floor you"],
  ["super", 2, at(900, Button.special | Button.right), "That was the special"],
  ["trial-baseline", 1, at(0, Button.light), "That was another move"],
  ["trial-baseline", 1, at(0, Button.left | Button.light), "They struck first"],
  ["trial-mantis", 0, at(0, Button.heavy), "Let go too soon"],
  ["trial-ox", 2, at(0, Button.grab), "That was another move"],
  ["reads", 0, at(0, Button.parry), "Only a Jab"],
])("%s, drill %i, says why a wrong attempt failed (%#)", (id, index, plan, why) => {
  const { successes, said } = study(alone(byId(id), index), plan, { seconds: 5 });
  expect(said).toContain(why);
  expect(successes).toBe(0);
});

test("someone who attacks too slowly to run out of stamina is told so", () => {
  const slowly = ({ ms }) => (ms % 2500 < 80 ? Button.heavy : 0);
  expect(study(alone(byId("stamina"), 0), slowly, { seconds: 20 }).said).toContain("faster");
});

test("a button still held from one drill picks nothing in the next", () => {
  const { drillIndex, feedback } = study(driver(byId("reads")), () => Button.light, { seconds: 6 });
  expect([drillIndex, feedback]).toEqual([1, ""]);
});

test("a cue goes as soon as its button is pressed, though the blow must wait", () => {
  let buttons = 0;
  const combo = driver(byId("combo"))(() => buttons);
  let nowMs = 0;
  const playUntil = (isSo) => {
    for (const endMs = nowMs + 2000; nowMs < endMs && !isSo(); nowMs += 10) combo.update(nowMs);
  };
  buttons = Button.light;
  playUntil(() => combo.match.flow.frame > 1);
  buttons = 0;
  playUntil(() => combo.guidance().cue);
  const { frame } = combo.match.flow;
  expect(combo.guidance().cue).toBe("Again {light}");
  buttons = Button.light;
  playUntil(() => combo.match.flow.frame > frame);
  expect([combo.guidance().cue, combo.match.fighters[0].cancels]).toEqual(["", 0]);
});
