import { expect, test } from "vitest";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { HealthState, MoveId } from "../../../src/engine/index.ts";
import { longestString } from "../../../src/tools/balance/strings.ts";
import { newMatch } from "../../support/scene.ts";

function search(changes, kind, isAtWall = true) {
  const { rules, stage, fighters } = newMatch({ rules: { extends: "duel", ...changes } });
  const config = { rules, stage, fighters: fighters.map((fighter) => fighter.config) };
  return longestString(config, { kind, isAtWall, health: [HealthState.whole, HealthState.whole] });
}
const withLight = (light) => ({ fighters: { baseline: { moves: { light } } } });

// `maai balance` searches every pairing and place. A defender who only guards brings no figure of their own,
// a wall is the attacker's best place, and a Wounded guard is the weakest on which no blow ends the round.
test.each([...builtInRulebook().fighters.keys()])(
  "%s has no endless string in any health state",
  (fighter) => {
    const { rules, stage, fighters } = newMatch({ fighters: [fighter, "baseline"] });
    const config = { rules, stage, fighters: fighters.map((each) => each.config) };
    for (const kind of ["combo", "blockString"]) {
      for (const state of Object.values(HealthState)) {
        const longest = longestString(config, { kind, isAtWall: true, health: [state, HealthState.wounded] });
        expect(longest.isEndless).toBe(false);
        expect(longest.blows.length).toBeGreaterThanOrEqual(2);
      }
    }
  },
);

test("a free Light that links into itself is endless at a wall, and pushes itself out in the open", () => {
  const changes = withLight({ onHit: 8, stamina: 0 });
  expect(search(changes, "combo").isEndless).toBe(true);
  expect(search(withLight({ onHit: 7, stamina: 0, knockback: 1 }), "combo", false).isEndless).toBe(false);
});

test("the same Light at 10 stamina stops when the stamina does", () => {
  const { blows, isEndless } = search(withLight({ onHit: 7 }), "combo");
  expect(isEndless).toBe(false);
  expect(blows.filter((move) => move === MoveId.light).length).toBeGreaterThanOrEqual(10);
});

test("a free Light that leaves no gap on block is an endless block string, but no combo", () => {
  const changes = withLight({ onHit: 0, onBlock: 7, stamina: 0, guardFill: 0 });
  expect(search(changes, "blockString").isEndless).toBe(true);
  expect(search(changes, "combo").isEndless).toBe(false);
});

test("a throw that cannot be teched, and is ready again before its victim rises, is endless", () => {
  const haymaker = { base: "grab", techable: false, cooldownSeconds: 1, stamina: 10 };
  expect(search({ specials: { haymaker } }, "combo").isEndless).toBe(true);
});
