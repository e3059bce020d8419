import { describe, expect, test } from "vitest";
import { createPlayer } from "../../../replays/player.ts";
import { createRecorder } from "../../../replays/recorder.ts";
import { REACTION_FRAMES, stepAs } from "../../../src/analysis/coach/advice.ts";
import { createAttempt } from "../../../src/analysis/coach/drill.ts";
import { buttonsShown, startTry } from "../../../src/analysis/coach/practice.ts";
import { progressOf } from "../../../src/analysis/coach/progress.ts";
import { reportOf } from "../../../src/analysis/coach/report.ts";
import { reviewOf } from "../../../src/analysis/coach/review.ts";
import {
  Action,
  Button,
  copyOf,
  distanceOf,
  framesUntilFree,
  initiativeOf,
  isAttacking,
  isOver,
  isPicking,
  PICK_BUTTONS,
  ReadsMove,
} from "../../../src/engine/index.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { golden } from "../../replays/samples.ts";
import { setupOf } from "../../support/scene.ts";
import { checkCertain, escapeFrom } from "./certain.ts";
import { mixedMatch } from "./players.ts";

const { left, right, guard, light, heavy } = Button;

/** Two Ronins, with these changes to the Heavy, so that no test rests on the roster's tuning. */
function duel(heavyRow, p1, p2, frames = 1_500, choices = {}) {
  const setup = structuredClone(setupOf({ stage: "dojo", breaths: 1, ...choices }));
  for (const { fighter } of setup.players) {
    Object.assign(fighter.moves.light, { startup: 6, reach: 1.5, damage: 8 });
    Object.assign(fighter.moves.heavy, {
      startup: 14,
      reach: 1.5,
      knockback: 0,
      guardFill: 1,
      damage: 15,
      ...heavyRow,
    });
  }
  const recorder = createRecorder(setup);
  while (recorder.frames < frames && !recorder.isComplete) {
    const [first, second] = recorder.match.fighters;
    recorder.record(p1(recorder.match, first), p2(recorder.match, second));
  }
  return recorder.replay();
}

const swinging = (match) => (distanceOf(match) > 10_000 ? left : match.flow.frame % 150 === 0 ? heavy : 0);
const momentsOf = (replay) => reviewOf(replay).players[0].moments;
const UNPUNISHED = duel({ onBlock: -13 }, () => guard, swinging);
const UNPUNISHED_REVIEW = reviewOf(UNPUNISHED);
const SLOW = duel({ startup: 30 }, () => 0, swinging, 700);
const SLOW_MOMENTS = momentsOf(SLOW);

describe("certain", () => {
  test("a blocked move that was left unpunished is named, with the attack that would have landed", () => {
    const [moment] = UNPUNISHED_REVIEW.players[0].moments;
    expect(moment).toMatchObject({
      kind: "certain",
      text: expect.stringMatching(/blocked their Heavy, and could act \d+ frames/),
    });
    expect(moment.repeats.length).toBeGreaterThan(3);
    expect(escapeFrom(createPlayer(UNPUNISHED), reportOf(UNPUNISHED_REVIEW).moments[0])).toBeUndefined();
  });

  test("a safe move, or one that was punished, is no miss", () => {
    const punishing = (_, me) =>
      me.action === Action.blockstun && framesUntilFree(me) === 1 ? light : guard;
    const [safe, punished] = [
      duel({ onBlock: -2 }, () => guard, swinging),
      duel({ onBlock: -13 }, punishing, swinging, 700),
    ];
    expect([safe, punished].map((replay) => reviewOf(replay).players[0].punishes.missed)).toEqual([[], []]);
    expect(reviewOf(punished).players[0].best[0].text).toMatch(
      /^You stopped their Heavy and punished it with Light/,
    );
  });

  test("none in mixed matches can be escaped, on time, a frame early or two late", () => {
    const { moments, wrong } = checkCertain(6);
    expect(wrong).toEqual([]);
    expect(moments).toBeGreaterThan(3);
  });

  test("the check itself refuses advice that comes too late", () => {
    const [moment] = reportOf(UNPUNISHED_REVIEW).moments;
    expect(escapeFrom(createPlayer(UNPUNISHED), moment, 16)).toBeDefined();
  });
});

describe("reactable", () => {
  test("a slow attack could be seen, and the advice begins only after a person's reaction time", () => {
    const [{ kind, advice, drill }] = SLOW_MOMENTS;
    expect([kind, advice[0].buttons]).toEqual(["reactable", guard]);
    expect(advice[0].at - drill.cue).toBeGreaterThanOrEqual(REACTION_FRAMES);
  });

  test("a quick one was a guess", () => {
    expect(new Set(momentsOf(duel({}, () => 0, swinging, 700)).map(({ kind }) => kind))).toEqual(
      new Set(["guess"]),
    );
  });

  test("a plank gave its warning", () => {
    const replay = duel(
      {},
      () => left,
      () => 0,
      3_600,
      { stage: "bridge" },
    );
    expect(momentsOf(replay)).toMatchObject([
      { kind: "reactable", title: "A fall with the plank", advice: [{ buttons: right }] },
    ]);
  });
});

test("pressing after every block, into a trap, is a habit with its count", () => {
  const mashing = (_, me) => (me.action === Action.blockstun && framesUntilFree(me) === 1 ? light : guard);
  const trapping = (match, me) =>
    me.opponent.action === Action.blockstun && framesUntilFree(me) === 1 ? light : swinging(match);
  const replay = duel({ onBlock: 3 }, mashing, trapping, 800);
  const count = createPlayer(replay).journal.filter(({ type, counter }) => type === "hit" && counter).length;
  expect(momentsOf(replay)[0].text).toBe(
    `After blocking, you pressed Light ${count} times out of ${count}, and were beaten to the blow ${count} times.`,
  );
});

test("Reads has chances from its solved game, nothing certain, and a pick as its advice", () => {
  const replay = golden("reads-plateau");
  const { source, chances, players } = reviewOf(replay);
  const player = createPlayer(replay);
  const moments = players.flatMap((each) => each.moments);
  expect([source, chances.at(-1).p1]).toEqual(["solved", 2 - replay.result.winner]);
  expect(moments.length).toBeGreaterThan(3);
  for (const { kind, frame, advice } of moments) {
    player.seek(frame);
    expect([kind === "certain", isPicking(player.match), PICK_BUTTONS.includes(advice[0].buttons)]).toEqual([
      false,
      true,
      true,
    ]);
  }
});

describe("a drill", () => {
  function tryOut(replay, plan, makeStudent, tries = 20) {
    const player = createPlayer(replay);
    return Array.from({ length: tries }, (_, seed) => {
      const attempt = createAttempt(player, plan, createDice(`try ${seed}`));
      const student = makeStudent(attempt);
      player.seek(attempt.from);
      const match = copyOf(player.match);
      for (let frames = 0; frames < 1_000; frames++) {
        const own =
          match.flow.frame < attempt.handover
            ? attempt.leadIn(match)
            : student(match, match.fighters[plan.side]);
        stepAs(match, plan.side, own, attempt.opponent(match));
        const verdict = attempt.judge(match);
        if (verdict) return { ...verdict, frames };
      }
      throw new Error(`No verdict on ${JSON.stringify(plan)}`);
    });
  }
  const passesIn = (verdicts) => verdicts.filter(({ isPassed }) => isPassed).length;

  test("of a punish is passed by looking, and not by always or never pressing", () => {
    const [{ drill }] = UNPUNISHED_REVIEW.players[0].moments;
    const pressingWhen = (ahead) => () => (_, me) =>
      me.action === Action.blockstun && framesUntilFree(me) === 1 && initiativeOf(me) > ahead ? light : guard;
    const [looking, always, never] = [6, -99, 99].map((ahead) =>
      tryOut(UNPUNISHED, drill, pressingWhen(ahead)),
    );
    expect(passesIn(looking)).toBe(20);
    expect(Math.max(passesIn(always), passesIn(never))).toBeLessThan(17);
    expect(new Set(looking.map(({ frames }) => frames)).size).toBeGreaterThan(10);
  });

  test("of a reaction is passed by guarding on sight, and not by guarding all along", () => {
    const [{ drill }] = SLOW_MOMENTS;
    const onSight =
      () =>
      (_, { opponent }) =>
        isAttacking(opponent) && opponent.actionFrame >= REACTION_FRAMES ? guard : 0;
    expect([onSight, () => () => guard].map((student) => passesIn(tryOut(SLOW, drill, student)))).toEqual([
      20, 0,
    ]);
  });

  test("can be made of any moment, and always comes to a verdict", () => {
    const verdicts = [0, 1, 2]
      .map((seed) => mixedMatch(seed, { breaths: 2 }))
      .flatMap((replay) =>
        reviewOf(replay).players.flatMap(({ moments }) =>
          moments.flatMap(({ drill }) => tryOut(replay, drill, () => () => 0, 2)),
        ),
      );
    expect(new Set(verdicts.map(({ isPassed }) => isPassed))).toEqual(new Set([true, false]));
  });
});

test("progress adds matches up from the player's side, oldest first, and keeps each figure's moments", () => {
  const { players } = UNPUNISHED_REVIEW;
  const summary = { names: ["Me", "Kei"], fighters: ["Ronin", "Ox"], winner: 2 };
  const later = { id: "b", playedAt: 2, side: 0, summary, players };
  const earlier = {
    id: "a",
    playedAt: 1,
    side: 1,
    players: players.toReversed(),
    summary: { names: ["Kei", "Me"], fighters: ["Ox", "Ronin"], winner: 2 },
  };
  const { punishes, matchups, rivals } = progressOf([later, earlier]);
  expect(punishes.map(({ missed }) => missed)).toEqual(
    [earlier, later].map((match) => players[0].punishes.missed.map((frame) => ({ match, frame }))),
  );
  expect(matchups).toEqual([
    { fighters: ["Ronin", "Ox"], won: [{ match: earlier }], lost: [{ match: later }] },
  ]);
  expect(rivals).toMatchObject([{ name: "Kei" }]);
  expect(rivals[0].answers.map(({ deed }) => deed)).toContain("pressed Heavy");
});

describe("played again", () => {
  test("the better line keeps its guard up after the advice, while the recording has stopped", () => {
    const replay = { setup: setupOf(), inputs: [Array(200).fill(light), Array(200).fill(heavy)] };
    const moment = { side: 0, frame: 100, until: 150, advice: [{ at: 100, buttons: guard, frames: 20 }] };
    const shown = (isAdvised, side) =>
      [99, 100, 119, 120, 150].map((frame) => buttonsShown(replay, moment, isAdvised, side, frame));
    expect(shown(true, 0)).toEqual([light, guard, guard, guard, guard]);
    expect(shown(true, 1)).toEqual([heavy, heavy, heavy, 0, 0]);
    expect(shown(false, 0)).toEqual([light, light, light, light, 0]);
  });

  test("a try that ends the match is over with it, once, though its verdict has not been up for long", () => {
    const setup = structuredClone(setupOf({ rules: "reads", breaths: 1 }));
    Object.assign(setup.rules, {
      health: 1,
      flow: { ...setup.rules.flow, freezeFrames: 1, resultFrames: 1 },
    });
    const recorder = createRecorder(setup);
    while (!isPicking(recorder.match)) recorder.record(0, 0);
    const frame = recorder.frames;
    const replies = [{ move: ReadsMove.grab, share: 1 }];
    const plan = { goal: "pick", side: 0, cue: frame, frame, until: frame, picks: [ReadsMove.jab], replies };
    const verdicts = [];
    const you = { controller: () => PICK_BUTTONS[ReadsMove.jab] };
    const tried = startTry(createPlayer(recorder.replay()), plan, you, (verdict) => verdicts.push(verdict));
    for (let nowMs = 0; nowMs < 10_000; nowMs += 50) tried.update(nowMs);
    expect([isOver(tried.match), verdicts]).toEqual([true, [{ isPassed: true, text: "A sound pick." }]]);
  });
});
