import { expect, test } from "vitest";
import { createRecorder } from "../../replays/index.ts";
import { describeHabit, studyReplay } from "../../src/analysis/reads-habits.ts";
import { statisticsOf } from "../../src/analysis/statistics/statistics.ts";
import { ReadsMove } from "../../src/engine/index.ts";
import { playSettled } from "../../src/online/match/reads.ts";
import { handOf } from "../../src/screens/reads/cards.ts";
import { turnsOfRound, verdictOf } from "../../src/screens/reads/history.ts";
import { setupOf } from "../support/scene.ts";

/** The scene after turns such as "jab grab". */
function after(turns, choices) {
  const setup = setupOf({ rules: "reads", ...choices });
  const playback = playSettled(
    setup,
    turns.map((turn) => turn.split(" ").map((name) => ReadsMove[name])),
  );
  playback.play(Infinity);
  const recorder = createRecorder(setup);
  recorder.pull(playback.confirmed);
  return { ...playback, setup, replay: recorder.replay() };
}

const cardsOf = ({ match }, side) =>
  handOf(match, side).cards.map(({ title, beats, effect, alert }) =>
    [title, beats, effect, alert].filter(Boolean).join(" | "),
  );

test("a card says what it beats and what it would do now", () => {
  expect(cardsOf(after([]), 1)).toEqual([
    "Jab | Grab | 12 damage, push 1, advantage",
    "Grab | Parry | 15 damage, push 1, advantage",
    "Parry | Jab | 9 damage, push 1, advantage",
  ]);
  const scene = after(["jab grab", "light tech"]);
  expect(cardsOf(scene, 0)).toEqual([
    "Light | Sidestep, Tech | 8 damage, combo 3",
    "Heavy | Guard, Tech | 15 damage, combo 3",
    "Throw | Guard, Sidestep | 12 damage, combo 3",
    "Special | all but Break | 18 damage, push 1, back to neutral",
  ]);
  expect(cardsOf(scene, 1)[3]).toBe("Break | everything | Costs 5 ground, or none against Special");
});

test("cards count the doubled push, and warn of the edge, a full meter and a knockout", () => {
  const atTheEdge = ["jab grab", "light break"];
  expect(cardsOf(after(atTheEdge), 0)[0]).toMatch(/Ring-out$/);
  expect(cardsOf(after(atTheEdge), 1)[0]).toContain("push 2");
  expect(cardsOf(after([...atTheEdge, "grab jab", "guard light", "jab grab"]), 1)[3]).toMatch(
    /You may fall$/,
  );
  expect(cardsOf(after([...atTheEdge, "jab grab"], { stage: "dojo" }), 1)[3]).toMatch(/no ground here$/);
  expect(cardsOf(after(["jab grab", ...Array(3).fill("light tech")], { stage: "dojo" }), 0)[3]).toMatch(
    /64 damage.*Knockout$/,
  );
  expect(cardsOf(after([...Array(9).fill("jab jab"), "jab grab"]), 0)[3]).toMatch(/32 damage.*Full meter$/);
});

test("the strip tells this round's turns, and starts afresh with the next", () => {
  const turns = ["jab jab", "none none", "none parry", "tech throw"];
  expect(turnsOfRound(after(turns)).map(verdictOf)).toEqual([
    "A clash: both are hurt",
    "Neither picked: both are hurt",
    "Parry goes unanswered",
    "Tech beats Throw",
  ]);
  const ringOut = ["jab grab", "light break", "jab grab"];
  expect(turnsOfRound(after(ringOut))).toEqual([]);
  expect(turnsOfRound(after([...ringOut, "grab parry"])).map(verdictOf)).toEqual(["Grab beats Parry"]);
});

test("a replay's statistics count picks, turns won and damage by move", () => {
  const [first, second] = statisticsOf(after(["jab grab", "heavy guard", "heavy sidestep"]).replay).match;
  expect([first.picks.heavy.value, first.turnsWon.heavy.value, first.damage.total.value]).toEqual([2, 1, 27]);
  expect([second.picks.total.value, second.turnsWon.sidestep.value]).toEqual([3, 1]);
});

test("the study names a habit and its answer in plain words", () => {
  // A short stage is quick to solve.
  const small = { rules: { extends: "reads", reads: { ground: 1 } }, stage: "dojo" };
  const { replay } = after(
    ["jab jab", "jab grab", "light guard", "jab parry", "tech throw", "jab jab"],
    small,
  );
  const [first] = studyReplay(replay);
  expect(first.roles.map(({ turns }) => turns)).toEqual([4, 1, 1]);
  expect(describeHabit(first)).toMatch(/^In neutral, too much Jab: 4 times in 4, .* Answering with Parry /);
  expect(describeHabit(studyReplay(after(["jab grab"], small).replay)[0])).toMatch(/^No habit/);
});
