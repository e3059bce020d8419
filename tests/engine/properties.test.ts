import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSyncTest } from "../../netcode/index.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { FIELD_NAMES, SIDE_CELLS, sideStart } from "../../src/engine/fields.ts";
import {
  Button,
  distanceOf,
  edgeOf,
  finalFrame,
  healthRulesOf,
  isOver,
  Loss,
  step,
} from "../../src/engine/index.ts";
import { checksum, differences } from "../../src/engine/snapshot.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { gameOf } from "../../src/play/rollback-game.ts";
import { newMatch } from "../support/scene.ts";

const { fighters, stages } = builtInRulebook();
const styles = [...fighters.keys()];
const bouts = styles.flatMap((first, row) =>
  styles.map((second, column) => ({
    first,
    second,
    stage: [...stages.keys()][(row + column) % stages.size],
  })),
);

const SWAPPED_DIRECTIONS = [0, Button.right, Button.left, Button.left | Button.right];
const mirror = (buttons) => (buttons & ~3) | SWAPPED_DIRECTIONS[buttons & 3];

/** Random play by player 1, leaning forward so that the fighters meet. */
function masher(seed) {
  const dice = createDice(`mash ${seed}`);
  let buttons = 0;
  return () => {
    if (dice.below(5) === 0)
      buttons = (dice.below(512) & dice.below(512) & dice.below(512)) | (dice.below(3) ? Button.right : 0);
    return buttons;
  };
}

const RULES = fc.record({
  extends: fc.constantFrom("duel", "judged"),
  breaths: fc.integer({ min: 1, max: 2 }),
  roundSeconds: fc.constantFrom(1, 8, 20),
  allowDraws: fc.boolean(),
  flow: fc.constant({ countdownSeconds: 1, resultFrames: 1, decisionFrames: 1 }),
});

function brokenInvariant(match) {
  if (distanceOf(match) < 2 * match.rules.space.halfBody) return "overlap";
  for (const fighter of match.fighters) {
    const { pressureCap, momentumCap } = healthRulesOf(match, fighter);
    const limits = {
      health: fighter.config.fullHealth,
      stamina: match.rules.stamina.max,
      guard: match.rules.guard.limit - 1,
      pressure: pressureCap,
      momentum: momentumCap,
      breaths: match.rules.breaths,
      cooldown: fighter.config.cooldownFrames,
    };
    for (const meter in limits) if (fighter[meter] < 0 || fighter[meter] > limits[meter]) return meter;
    if (fighter.loss === Loss.none && Math.abs(fighter.advance) > edgeOf(match)) return "standing on air";
  }
}

const BUTTON_CELLS = ["p1.held", "p1.buffered"].map((name) => FIELD_NAMES.indexOf(name) - sideStart(0));

/** The first cell in which `mirrored` is not `match` with its sides swapped. */
function asymmetry(match, mirrored) {
  for (const side of [0, 1]) {
    for (let cell = 0; cell < SIDE_CELLS; cell++) {
      const value = match.cells[sideStart(side) + cell];
      if (
        (BUTTON_CELLS.includes(cell) ? mirror(value) : value) !== mirrored.cells[sideStart(1 - side) + cell]
      ) {
        return FIELD_NAMES[sideStart(side) + cell];
      }
    }
  }
  return ["phase", "clock", "hitstop", "roundEnd"].find(
    (field) => match.flow[field] !== mirrored.flow[field],
  );
}

/** Every round, and one of sudden death, each with its own sudden death, and hitstop on every frame's worth. */
const mostFrames = ({ breaths, roundSeconds }) => (2 * breaths + 1) * (roundSeconds + 30 + 2) * 60 * 3;

describe.each(bouts)("$first against $second on the $stage", ({ first, second, stage }) => {
  const parameters = {
    seed: bouts.findIndex((bout) => bout.first === first && bout.second === second && bout.stage === stage),
  };

  test("a mirrored match is an exact mirror, stays in range, and ends", () => {
    const property = fc.property(fc.nat(), RULES, (seed, rules) => {
      const match = newMatch({ rules, stage, seed, fighters: [first, second] });
      const mirrored = newMatch({ rules, stage, seed, fighters: [second, first] });
      const players = [masher(seed), masher(seed + 1)];
      while (!isOver(match) && match.flow.frame < mostFrames(rules)) {
        const [left, right] = [players[0](), mirror(players[1]())];
        step(match, left, right);
        step(mirrored, mirror(right), mirror(left));
        const fault = brokenInvariant(match) ?? asymmetry(match, mirrored);
        if (fault) expect.fail(`${fault} on frame ${match.flow.frame}`);
      }
      expect(isOver(match)).toBe(true);
    });
    fc.assert(property, { ...parameters, numRuns: 2 });
  });

  test("the sync test passes, and the journal is that of plain play", () => {
    const choices = {
      rules: { roundSeconds: 8, flow: { countdownSeconds: 1 } },
      stage,
      fighters: [first, second],
    };
    const [journal, plainJournal] = [[], []];
    const syncTest = createSyncTest({ game: gameOf(newMatch(choices), journal), depth: 4 });
    const plain = gameOf(newMatch(choices), plainJournal);
    const players = [masher(parameters.seed), masher(-1 - parameters.seed)];
    for (let frame = 0; frame < 900; frame++) {
      const inputs = [players[0](), mirror(players[1]())];
      plain.step(...inputs);
      const mismatch = syncTest.step(...inputs);
      if (mismatch) expect.fail(`frame ${mismatch.frame} played differently the second time`);
    }
    expect(journal).toEqual(plainJournal);
  });
});

test("players who mirror each other still finish, in a draw", () => {
  const match = newMatch({ rules: { roundSeconds: 10 } });
  const player = masher(7);
  while (!isOver(match) && match.flow.frame < 50_000) {
    const buttons = player();
    step(match, buttons, mirror(buttons));
  }
  expect([isOver(match), ...match.fighters.map(({ breaths }) => breaths)]).toEqual([true, 0, 0]);
});

test("frames stepped past a match's end do not move its final frame", () => {
  const match = newMatch({ rules: { breaths: 1, roundSeconds: 1, allowDraws: true } });
  for (let frame = 0; frame < 1000; frame++) step(match, 0, 0);
  expect(finalFrame(match)).toBe(180 + 60 + 10 + match.rules.flow.resultFrames);
});

test("bits that are no button change nothing", () => {
  const [match, noisy] = [newMatch(), newMatch()];
  step(match, Button.light, 0);
  step(noisy, Button.light | 0xfe00, 0xfe00);
  expect(differences(match.cells, noisy.cells)).toEqual([]);
});

test("a change to any one cell changes the checksum, and is named", () => {
  const { cells } = newMatch();
  FIELD_NAMES.forEach((field, index) => {
    for (const bit of [1, 1 << 15, 1 << 31]) {
      const changed = cells.with(index, cells[index] ^ bit);
      expect(checksum(changed)).not.toBe(checksum(cells));
      expect(differences(cells, changed)).toEqual([{ field, values: [cells[index], cells[index] ^ bit] }]);
    }
  });
});

test("the most extreme figures that a file may give overflow nothing", () => {
  const strike = {
    damage: 100,
    chip: 100,
    guardFill: 100,
    stamina: 100,
    reach: 5,
    knockback: 5,
    lunge: 3,
    startup: 1,
    recovery: 1,
    hitstop: 0,
    onHit: 60,
    onBlock: 60,
  };
  const rules = {
    health: 1000,
    roundSeconds: 0,
    breaths: 9,
    guard: { limit: 1000 },
    stamina: { max: 1000, regain: 1000 },
    counterHit: { damage: 3 },
    space: { ownHalf: 3 },
    momentum: { perHit: 5, damage: Array(5).fill(200), guard: Array(5).fill(200) },
    step: { frames: 120, distance: 5 },
    specials: {
      haymaker: {
        damage: 3,
        knockback: 3,
        chip: 3,
        guardFill: 3,
        reach: 3,
        cooldownSeconds: 0.001,
        knockdownSeconds: 0,
      },
    },
    fighters: { baseline: { walkForward: 0.25, moves: { light: strike, heavy: strike } } },
    stages: { dojo: { edge: 20 } },
  };
  const match = newMatch({ rules, stage: "dojo" });
  const players = [masher(1), masher(2)];
  let largest = 0;
  while (!isOver(match) && match.flow.frame < 20_000) {
    step(match, players[0](), mirror(players[1]()));
    largest = Math.max(largest, ...match.cells);
    const fault = brokenInvariant(match);
    if (fault) expect.fail(`${fault} on frame ${match.flow.frame}`);
  }
  expect(match.flow.round).toBeGreaterThan(2);
  expect(largest).toBeLessThan(2 ** 24);
});
