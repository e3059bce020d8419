import { expect, onTestFinished, test } from "vitest";
import { MOVE_NAMES } from "../../../src/content/schemas/move.ts";
import {
  Action,
  Button,
  DISTANCE_SCALE,
  distanceOf,
  Loss,
  MoveId,
  stageScene,
} from "../../../src/engine/index.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { anyMove, assess } from "../../../src/play/cpu/evaluation.ts";
import { createCpu } from "../../../src/play/cpu/index.ts";
import { SKILLS } from "../../../src/play/cpu/levels.ts";
import { attackOptions } from "../../../src/play/cpu/options.ts";
import { setScene } from "../../../src/play/script/staging.ts";
import { createOneNotePlayer } from "../../../src/tools/balance/plans.ts";
import { newMatch } from "../../support/scene.ts";
import { percentOfSeeds, seeds, spar } from "./sparring.ts";

const guard = () => Button.guard;
const once = (buttons) => (match) => (match.flow.frame === 0 ? buttons : 0);
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const stun = (side, action, frames) => (match) =>
  stageScene(match, { fighters: [{}, {}].with(side, { action: [action, frames] }) });
const rounds = (count, scene) => seeds(count).map((seed) => spar({ seed, frames: 4000, ...scene(seed) }));
const againstNormal = (seed) => ({ opponent: createCpu("normal", 1, seed) });

test("hard punishes a whiffed Grab, and easy sees it too late", () => {
  const punishes = (level) => (seed) => {
    const edit = stun(0, Action.deflect, 22);
    return (
      spar({
        level,
        seed,
        p1: { x: -0.75 },
        p2: { x: 0.75 },
        edit,
        frames: 32,
        opponent: once(Button.grab),
      }).own("hit").length > 0
    );
  };
  expect(percentOfSeeds(40, punishes("hard"))).toBeGreaterThan(70);
  expect(percentOfSeeds(40, punishes("easy"))).toBeLessThan(20);
});

test("it follows a Light that hits with a second, and then a bigger blow", () => {
  const combos = seeds(30).map((seed) => {
    const scene = {
      p1: { x: 5.2, pressure: 2 },
      p2: { x: 6 },
      stage: "dojo",
      edit: stun(1, Action.recoil, 7),
      frames: 70,
    };
    return spar({ seed, ...scene })
      .own("attack")
      .map(({ move }) => move);
  });
  const doubles = combos.filter(([first, second]) => first === MoveId.light && second === MoveId.light);
  expect(doubles.length).toBeGreaterThan(20);
  expect(
    doubles.filter(([, , third]) => third === MoveId.heavy || third === MoveId.special).length,
  ).toBeGreaterThan(5);
});

test("it mixes Grabs with strikes against a guard, and wins before the clock", () => {
  const played = rounds(12, () => ({ opponent: guard }));
  const moves = played.flatMap(({ own }) => own("attack")).map(({ move }) => move);
  expect(moves).toEqual(expect.arrayContaining([MoveId.heavy, MoveId.grab]));
  expect(played.filter(({ match }) => match.flow.roundWinner !== 0 || match.flow.clock === 0)).toEqual([]);
});

test("it techs some of the Grabs that it sees start, but not all", () => {
  const techs = (seed) => {
    const edit = (match) => {
      stun(0, Action.blockstun, 39)(match);
      // Too tired to strike first, and fit to tech from the catch on.
      match.fighters[0].exhaustion = 40;
    };
    const opponent = ({ flow }) => (flow.frame === 29 ? Button.grab : 0);
    return (
      spar({ seed, p1: { x: -0.45 }, p2: { x: 0.45 }, edit, frames: 55, opponent }).own("tech").length > 0
    );
  };
  expect(percentOfSeeds(60, techs)).toBeGreaterThan(10);
  expect(percentOfSeeds(60, techs)).toBeLessThan(80);
});

test("it Breaks out of a stagger that would cost the round, but never over the edge", () => {
  const breaks = (x) => (seed) => {
    const edit = stun(0, Action.stagger, 40);
    return spar({ seed, p1: { x, health: 20 }, p2: { x: x + 1 }, edit, frames: 30 }).own("break").length > 0;
  };
  expect(percentOfSeeds(30, breaks(0))).toBeGreaterThan(50);
  expect(percentOfSeeds(30, breaks(-4))).toBe(0);
});

test("it plans a Step into a slow attack only to win the round", () => {
  const afterStep = (health) => {
    const match = newMatch({});
    setScene(match, [{ x: -1.5 }, { x: 1.5, health }], placeIn("scene"));
    return attackOptions(assess(match, match.fighters[0], 18, anyMove), createDice("step"))
      .filter(({ footwork }) => footwork === Action.step)
      .map(({ move }) => move);
  };
  expect(afterStep(100)).toContain(MOVE_NAMES.indexOf("forwardLight"));
  expect(afterStep(100)).not.toContain(MoveId.heavy);
  expect(afterStep(20)).toContain(MoveId.heavy);
});

test("it takes the Decisive Blow when it is there", () => {
  const played = rounds(20, () => ({ p2: { health: 20 } }));
  expect(played.filter(({ match }) => match.flow.roundEnd === Loss.decisive).length).toBeGreaterThan(17);
});

test("it lands its special more often than not, and minds its stamina", () => {
  const played = rounds(40, againstNormal);
  const used = sum(played.map(({ own }) => own("specialUsed").length));
  const landed = sum(
    played.map(({ own }) => own("hit").filter(({ move }) => move === MoveId.special).length),
  );
  expect(used).toBeGreaterThan(15);
  expect(landed / used).toBeGreaterThan(0.5);
  expect(sum(played.map(({ own }) => own("exhausted").length))).toBeLessThan(played.length / 3);
});

test.each([
  ["health", "duel", (fighter) => Object.assign(fighter.opponent, { health: 6000 })],
  ["the judges' cards", "judged", (fighter) => Object.assign(fighter.tally, { cleanHit: 9 })],
])("late on the clock it keeps away when ahead on %s, and comes in when behind", (_, rules, putAhead) => {
  const attacks = (leader) => (seed) => {
    const edit = (match) => {
      match.flow.clock = 200;
      putAhead(match.fighters[leader]);
    };
    return spar({ seed, rules, edit, frames: 200, opponent: guard }).own("attack").length > 0;
  };
  expect(percentOfSeeds(20, attacks(0))).toBeLessThan(20);
  expect(percentOfSeeds(20, attacks(1))).toBeGreaterThan(80);
});

test("it keeps out of reach while it is exhausted", () => {
  const distances = seeds(20).map((seed) => {
    const scene = { p1: { x: -0.7, stamina: 0 }, p2: { x: 0.7 }, frames: 110 };
    return distanceOf(spar({ seed, ...scene }).match) / DISTANCE_SCALE;
  });
  expect(distances.filter((distance) => distance > 2.1).length).toBeGreaterThan(14);
});

test.each(["easy", "normal", "hard"])("%s gets off a plank before it falls", (level) => {
  const falls = (seed) => {
    const edit = ({ flow, stage }) => {
      flow.fightFrames = stage.plankFalls[0][0] - 70;
      // With the clock on its side, it has no other reason to move.
      flow.clock = 300;
    };
    const { match } = spar({
      level,
      seed,
      stage: "bridge",
      p1: { x: -5.9 },
      p2: { x: 3, health: 50 },
      edit,
      frames: 80,
    });
    expect(match.flow.planksFallen).toBe(1);
    return match.fighters[0].loss === Loss.ringOut;
  };
  expect(percentOfSeeds(15, falls)).toBe(0);
});

test("hard is hit less by one repeated trick than it would be without a memory", () => {
  const rules = { extends: "duel", health: 1000 };
  const scene = (seed) => ({
    rules,
    stage: "dojo",
    frames: 2400,
    opponent: createOneNotePlayer("heavy", 1, seed),
  });
  const hitsTaken = () => sum(rounds(8, scene).map(({ theirs }) => theirs("hit").length));
  const learning = hitsTaken();

  onTestFinished(() => void Object.assign(SKILLS.hard, { learns: true }));
  Object.assign(SKILLS.hard, { learns: false });
  expect(learning).toBeLessThan(hitsTaken() * 0.85);
});

test("it plays a fighter that a rule file adds, to that fighter's strengths", () => {
  const lancer = { extends: "baseline", name: "Lancer", moves: { light: { reach: 3.5 } } };
  const rules = { extends: "duel", fighters: { lancer } };
  const played = rounds(40, (seed) => ({
    rules,
    fighters: ["lancer", "baseline"],
    opponent: createCpu("hard", 1, seed),
  }));
  const moves = played.flatMap(({ own }) => own("hit")).map(({ move }) => move);
  expect(moves.filter((move) => move === MoveId.light).length / moves.length).toBeGreaterThan(0.6);
  expect(played.filter(({ match }) => match.flow.roundWinner === 0).length).toBeGreaterThan(28);
});

test("it stands far off as a fighter who throws things, and close as one who does not", () => {
  const meanDistance = (fighter) => {
    const distances = [];
    rounds(4, (seed) => {
      const rival = createCpu("normal", 1, seed);
      const opponent = (match) => {
        distances.push(distanceOf(match));
        return rival(match);
      };
      return { fighters: [fighter, "baseline"], opponent };
    });
    return sum(distances) / distances.length;
  };
  expect(meanDistance("magpie")).toBeGreaterThan(meanDistance("swallow") * 1.15);
});

test("it charges a cut to break a guard, where the cut can be held", () => {
  const heavy = { charge: { frames: 20, release: 6, damage: 1, guardFill: 3 } };
  const breaksGuard = (moves) => (seed) => {
    const rules = { extends: "duel", fighters: { baseline: { moves } } };
    const scene = { p1: { x: -1.05, cooldownSeconds: 40 }, p2: { x: 1.05, stamina: 0 }, opponent: guard };
    return spar({ seed, rules, ...scene, frames: 45 }).own("guardBreak").length > 0;
  };
  expect(percentOfSeeds(20, breaksGuard({ heavy }))).toBeGreaterThan(20);
  expect(percentOfSeeds(20, breaksGuard({}))).toBe(0);
});
