import { describe, expect, test } from "vitest";
import { MOVE_NAMES } from "../../src/content/schemas/move.ts";
import {
  Action,
  distanceOf,
  isPicking,
  nameOf,
  PICK_BUTTONS,
  ReadsMove,
  step,
  stepAndRecord,
  xOf,
} from "../../src/engine/index.ts";
import { newMatch, play } from "../support/scene.ts";

const NEUTRAL = ["jab", "grab", "parry"];
const withoutRepeats = (list) => list.filter((item, index) => item !== list[index - 1]);

/** Acts out one turn, with the advantage to player 1 unless the picks are neutral ones. */
function actOut(first, second, rules = {}) {
  const match = newMatch({ rules: { extends: "reads", ...rules } });
  while (!isPicking(match)) step(match, 0, 0);
  if (!NEUTRAL.includes(first)) match.fighters[0].combo = 4;
  const journal = [];
  const frames = [];
  do {
    stepAndRecord(match, journal, PICK_BUTTONS[ReadsMove[first]], PICK_BUTTONS[ReadsMove[second]]);
    frames[match.flow.frame - 1] = {
      actions: match.fighters.map(({ action }) => nameOf(Action, action)),
      places: match.fighters.map(xOf),
      distance: distanceOf(match),
    };
  } while (!isPicking(match));
  return { journal, frames, impact: journal.find(({ type }) => type === "turn").frame };
}

const IDLE = ["stand", "walkForward", "walkBack"];

describe.each([
  ["jab", "grab", "attack", "attack hitstun", "hit 1 light"],
  ["grab", "parry", "attack", "parry held hitstun", "hit 1 grab"],
  ["parry", "jab", "parry deflect", "attack hitstun", "parry 1 light, hit 1 light"],
  ["parry", "none", "parry", "hitstun", "hit 1 light"],
  ["jab", "jab", "attack hitstun", "attack hitstun", "hit 2 light, hit 1 light"],
  ["grab", "grab", "attack hitstun", "attack hitstun", "hit 2 grab, hit 1 grab"],
  ["light", "guard", "attack", "guard blockstun", "blocked 1 light"],
  ["heavy", "guard", "attack", "guard hitstun", "hit 1 heavy"],
  ["heavy", "sidestep", "attack", "evade", "dodge 2 heavy"],
  ["throw", "sidestep", "attack", "evade held hitstun", "hit 1 grab"],
  ["throw", "tech", "attack tech", "guard tech", "tech 2 grab"],
  ["special", "tech", "attack", "guard hitstun", "specialUsed 1 special, hit 1 special"],
  ["heavy", "break", "attack recoil", "guard break", "break 2 light"],
  ["none", "guard", "", "guard", ""],
])("%s against %s", (first, second, firstActions, secondActions, meeting) => {
  test("is acted out in the duel's own actions and events", () => {
    const { journal, frames, impact } = actOut(first, second);
    const actionsOf = (side) =>
      withoutRepeats(frames.flatMap(({ actions }) => actions[side])).filter((name) => !IDLE.includes(name));
    const events = journal
      .filter(({ frame, type }) => frame === impact && type !== "turn")
      .map(({ type, side, move }) => `${type} ${side + 1} ${MOVE_NAMES[move]}`);
    expect([actionsOf(0).join(" "), actionsOf(1).join(" ")]).toEqual([firstActions, secondActions]);
    expect(events.join(", ")).toBe(meeting);
    expect(journal.filter(({ type }) => type === "whiff")).toEqual([]);
  });

  test("meets within a Light's reach, with no jump, and ends with both standing as far apart as before", () => {
    const { frames, impact } = actOut(first, second);
    const played = frames.flat();
    const strides = played
      .slice(1)
      .flatMap(({ places }, index) => places.map((x, side) => Math.abs(x - played[index].places[side])));
    expect(frames[impact].distance).toBeLessThanOrEqual(15_000);
    expect(Math.max(...strides)).toBeLessThan(8_000);
    expect(played.at(-1)).toMatchObject({ actions: ["stand", "stand"], distance: played[0].distance });
  });
});

test.each([
  ["light", 6],
  ["heavy", 14],
  ["throw", 10],
])("a %s starts its %i frames before the moves meet", (pick, startup) => {
  const { journal, impact } = actOut(pick, "none");
  expect(journal.filter(({ type }) => type === "attack")).toMatchObject([
    { frame: impact - startup, side: 0 },
  ]);
});

test("a fighter who is pushed slides back while stunned, and the other walks after them", () => {
  const played = actOut("special", "guard").frames.flat();
  const stunned = played.filter(({ actions }) => actions[1] === "hitstun");
  expect(stunned.at(-1).places[1]).toBeGreaterThan(stunned[0].places[1] + 10_000);
  expect(played.findLast(({ actions }) => actions[0] !== "stand").actions[0]).toBe("walkForward");
});

test("the last step of ground is the stage's edge", () => {
  expect(play({ rules: "reads", position: 7 }).p2.x).toBeCloseTo(6, 2);
  expect(play({ rules: "reads", position: -7 }).p1.x).toBeCloseTo(-6, 2);
});

test("a body too wide for the gap at which moves meet is refused", () => {
  expect(() => newMatch({ rules: { extends: "reads", space: { body: 1.2 } } })).toThrow(
    "space.body must be at most 1.1",
  );
});

test("a walk after a fighter who is still sliding is an exact mirror", () => {
  const rules = { extends: "reads", parry: { deflectFrames: 1 }, reads: { ground: 1, parry: { push: 30 } } };
  const [match, mirrored] = [newMatch({ rules }), newMatch({ rules })];
  const [parry, jab] = [PICK_BUTTONS[ReadsMove.parry], PICK_BUTTONS[ReadsMove.jab]];
  const advances = [[], []];
  for (let frame = 0; frame < 400; frame++) {
    step(match, parry, jab);
    step(mirrored, jab, parry);
    advances[0].push(match.fighters[0].advance);
    advances[1].push(mirrored.fighters[1].advance);
  }
  expect(advances[1]).toEqual(advances[0]);
});

test("both stand still for the 10 frames of a hit's hitstop, and the slide then eases out", () => {
  const { frames, impact } = actOut("special", "guard");
  const strides = frames
    .slice(impact + 1, impact + 14)
    .map(({ places }, index) => places[1] - frames[impact + index].places[1]);
  expect(strides.slice(0, 10)).toEqual(Array(10).fill(0));
  expect([strides[10] > strides[11], strides[11] > strides[12], strides[12] > 0]).toEqual([true, true, true]);
});

test("a breaker slides back during the Break, and a blocked attacker holds their ground", () => {
  const slideIn = (action, side, ...picks) => {
    const during = actOut(...picks).frames.filter(({ actions }) => actions[side] === action);
    return Math.abs(during.at(-1).places[side] - during[0].places[side]);
  };
  expect(slideIn("break", 1, "heavy", "break")).toBeGreaterThan(10_000);
  expect(slideIn("attack", 0, "light", "guard")).toBe(0);
});

test("the picks are shown for 9 frames before anyone moves, and the walk back is a walk", () => {
  const played = actOut("light", "guard").frames.flat();
  expect(played.findIndex(({ actions }) => actions[0] !== "stand")).toBe(9);
  expect(played.findLast(({ actions }) => actions[0] !== "stand").actions[0]).toBe("walkBack");
});

test("a fighter who is out falls once they are seen to pass the edge, and a knockout comes first", () => {
  const pushOut = (p2) =>
    play({ rules: "reads", position: 7, p1: { picks: ["jab"] }, p2: { picks: ["grab"], ...p2 } });
  const fallen = pushOut({});
  expect([fallen.first("roundEnd").reason, fallen.p2.x > 6]).toEqual(["ringOut", true]);
  expect(pushOut({ health: 12 }).first("roundEnd").reason).toBe("ko");
});

test("a defence against no pick meets nothing, so it has no hitstop", () => {
  const lengthOf = (first) => actOut(first, "guard").frames.flat().length;
  expect(lengthOf("light") - lengthOf("none")).toBe(10);
});

test("a fighter who is free at once walks after the other only when there is room for two strides", () => {
  const { frames, impact } = actOut("parry", "jab", {
    parry: { deflectFrames: 1 },
    reads: { ground: 15, parry: { push: 2 } },
  });
  const firstStride = frames.findIndex(
    (shown, frame) => frame > impact && shown.actions[0] === "walkForward",
  );
  const roomBefore = (frame) => frames[frame - 1].distance - frames[impact].distance;
  expect([roomBefore(firstStride - 1) > 1250, roomBefore(firstStride) > 1250]).toEqual([false, true]);
});
