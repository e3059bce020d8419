import { expect, test } from "vitest";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { Button, MoveId, step } from "../../../src/engine/index.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { createTrackRecord, noteOutcome, trustIn } from "../../../src/play/cpu/track-record.ts";
import { setScene } from "../../../src/play/script/staging.ts";
import { HOVERING_PLAN } from "../../../src/tools/balance/plans.ts";
import { playSeries } from "../../../src/tools/balance/series.ts";
import { newMatch } from "../../support/scene.ts";

/** Player 1 presses `button` toe to toe, once for each answer, and then waits. */
function recordAfter(button, answers, waitFrames = 0) {
  let record;
  for (const [index, answer] of answers.entries()) {
    const match = newMatch({});
    setScene(match, [{ x: -0.5 }, { x: 0.5 }], placeIn("scene"));
    record ??= createTrackRecord(match.fighters[0]);
    for (let frame = 0; frame < 90; frame++) {
      step(match, frame === 1 ? button : 0, answer(match, frame));
      noteOutcome(record, match.fighters[0]);
    }
    if (index === answers.length - 1)
      for (let frame = 0; frame < waitFrames; frame++) noteOutcome(record, match.fighters[0]);
  }
  return record;
}

const guard = () => Button.guard;
const tech = ({ fighters }) => (fighters[1].techFrames > 0 ? Button.grab : 0);
const pressAt = (at, button) => (_, frame) => (frame === at ? button : 0);
const times = (count, answer) => Array(count).fill(answer);

test.each([
  ["a Grab that is teched", "grab", tech],
  ["a Heavy that is parried", "heavy", pressAt(11, Button.parry)],
  ["a Heavy that a Light cuts short", "heavy", pressAt(2, Button.light)],
])("%s keeps its trust once, and loses it the eighth time running", (_, move, answer) => {
  expect(trustIn(recordAfter(Button[move], [answer]), MoveId[move])).toBe(1);
  const record = recordAfter(Button[move], times(8, answer));
  expect(trustIn(record, MoveId[move])).toBe(0);
  expect(trustIn(record, MoveId.light)).toBe(1);
});

test("a block does not count against a strike", () => {
  expect(trustIn(recordAfter(Button.heavy, times(8, guard)), MoveId.heavy)).toBe(1);
});

test("trust comes back when the attack works again, or after a few minutes", () => {
  const teched = times(8, tech);
  expect(trustIn(recordAfter(Button.grab, [...teched, ...times(3, guard)]), MoveId.grab)).toBe(1);
  expect(trustIn(recordAfter(Button.grab, teched, 3 * 60 * 60), MoveId.grab)).toBe(1);
});

const TURTLE = { ...HOVERING_PLAN, hover: null, outOfRange: "guard" };

test.each([
  [
    "techs every Grab",
    "ox",
    "mirage",
    "swallow",
    { move: "special", slack: -20, mix: "forwardHeavy", mixPercent: 30, usesExtras: false },
  ],
  [
    "meets whoever walks up with Wheel",
    "swallow",
    "liver-shot",
    "heron",
    { move: "backHeavy", slack: 10, resting: "guard", restFrames: 10 },
  ],
])("hard does not keep grabbing a guard who %s", (_, fighter, special, cpu, traits) => {
  const contenders = [
    { fighter, special, strategy: { plan: { ...TURTLE, ...traits } } },
    { fighter: cpu, strategy: { level: "hard" } },
  ];
  const series = { contenders, stage: "plateau", seed: 1, firstMatch: 0, matches: 8 };
  expect(playSeries(builtInRulebook(), series).contenders[0].wins / 8).toBeLessThan(0.35);
});
