import { describe, expect, test } from "vitest";
import { readBanner, versusOpacity } from "../../../src/browser/picture/hud/banner.ts";
import { readCallout } from "../../../src/browser/picture/hud/callouts.ts";
import { dangerOf, readTrail } from "../../../src/browser/picture/hud/damage.ts";
import {
  healthBarLength,
  healthThresholds,
  readClock,
  readCondition,
  readHealth,
  readInitiative,
  readPosture,
  readScores,
  readSpecial,
  readSuper,
  readTempo,
} from "../../../src/browser/picture/hud/meters.ts";
import { decisionProgress, readCard } from "../../../src/browser/picture/hud/scorecard.ts";
import { Button, isOver } from "../../../src/engine/index.ts";
import { setupOf } from "../../support/scene.ts";
import { sceneOf, staged } from "./staged.ts";

/** Each banner of the next so many frames, once. */
function bannersOver(scene, frames) {
  const said = [];
  for (let frame = 0; frame < frames && !isOver(scene.match); frame++, scene.run(1)) {
    const banner = readBanner(scene);
    const words = banner && `${banner.title} | ${banner.name} ${banner.caption}`.replace(/ +/g, " ").trim();
    if (words && words !== said.at(-1)) said.push(words);
  }
  return said;
}

const barOf = (scene, side) => ({ share: readHealth(scene, side).share, trail: readTrail(scene, side) });

describe("what changes a fighter's moves", () => {
  const { right, left, special, heavy, light } = Button;
  const heavyWith = (changes) => ({ rules: { fighters: { baseline: { moves: { heavy: changes } } } } });

  test("the super is shown from its price on, until it is used", () => {
    const scene = staged({ rules: { supers: { momentum: 3 } } });
    const at = (momentum) => Object.assign(scene.match.fighters[0], { momentum }) && readSuper(scene, 0);
    expect([at(2).ready, at(3)]).toEqual(["", { price: 3, ready: "One Cut", lastChance: undefined }]);
    expect(readSuper(scene.run(1, right | special), 0).ready).toBe("");
  });

  test("a Broken fighter's last chance fills, is ready, and is spent", () => {
    const scene = staged({ health: [25, 100], rules: { supers: { lastChanceSeconds: 2 } } });
    expect(readSuper(scene.run(60), 0)).toMatchObject({ ready: "", lastChance: 0.5 });
    expect(readSuper(scene.run(60), 0)).toMatchObject({ ready: "One Cut", lastChance: 1 });
    expect(readSuper(scene.run(1, right | special), 0)).toMatchObject({ ready: "", lastChance: "spent" });
  });

  test("rules without supers show none", () => {
    expect(readSuper(staged({ health: [25, 100], rules: { supers: null } }), 0)).toEqual({
      price: 0,
      ready: "",
    });
  });

  test("armour counts down, and is called for whoever wears it", () => {
    const scene = staged(heavyWith({ armour: { from: 0, hits: 2 } })).run(1, heavy, light);
    expect(readPosture(scene, 0).armour).toBe(2);
    scene.until("absorbed");
    expect([readPosture(scene, 0).armour, readCallout(scene, 0).words]).toEqual([1, "Armour"]);
  });

  test("a charge and the second stance are shown", () => {
    const charge = { frames: 20, release: 4, damage: 2, guardFill: 2 };
    expect(readPosture(staged(heavyWith({ charge })).run(14 - 4 + 10, heavy), 0).charge).toBe(0.5);
    const mantis = staged({ fighters: ["mantis", "baseline"] });
    expect(readPosture(mantis.run(1, left | light), 0).isInSecondStance).toBe(true);
  });

  test("less health is a shorter bar", () => {
    const { match } = staged({
      fighters: ["ox", "baseline"],
      rules: { fighters: { ox: { healthPercent: 125 } } },
    });
    expect([0, 1].map((side) => healthBarLength(match, side))).toEqual([1, 0.8]);
  });
});

test.each([1, 2, 3, 5])(
  "the versus card is gone for the last second of a countdown of %i",
  (countdownSeconds) => {
    const scene = sceneOf(setupOf({ rules: { flow: { countdownSeconds } } }));
    expect(versusOpacity(scene)).toBe(Number(countdownSeconds > 1));
    expect(versusOpacity(scene.run(60 * (countdownSeconds - 1)))).toBe(0);
  },
);

describe("meters", () => {
  test.each([
    [100, "whole"],
    [75.01, "whole"],
    [75, "cut"],
    [50, "wounded"],
    [25, "broken"],
  ])("%d health is %s", (points, state) => {
    const scene = staged({ health: [100, points] });
    expect(readHealth(scene, 1)).toMatchObject({
      state,
      points: Math.ceil(points),
      inDanger: state === "broken",
    });
    expect(readHealth(scene, 0).canFinish).toBe(state === "broken");
    expect(healthThresholds(scene.match)).toEqual([0.75, 0.5, 0.25]);
  });

  test("a Wounded fighter is offered no Decisive Blow", () => {
    expect(readHealth(staged({ health: [50, 25] }), 0).canFinish).toBe(false);
  });

  test("the trail holds the whole of a combo, and then drains", () => {
    const scene = staged().until("hit", Button.light).run(7).until("hit", Button.light).run(30);
    expect(barOf(scene, 1)).toEqual({ share: 0.84, trail: 1 });
    expect(barOf(scene, 0)).toEqual({ share: 1, trail: 1 });
    expect(barOf(scene.run(60), 1)).toEqual({ share: 0.84, trail: 0.84 });
  });

  test("a knockout's trail is the health that it took, however hard the blow", () => {
    const scene = staged({ rules: { extends: "duel", health: 20 } })
      .until("hit", Button.heavy)
      .run(100);
    scene.place(-0.5, 0.5).until("roundEnd", Button.heavy);
    expect(barOf(scene, 1)).toEqual({ share: 0, trail: 0.25 });
  });

  test("danger rises from the blow that leaves a fighter Broken", () => {
    const scene = staged({ health: [100, 30] });
    expect(dangerOf(scene, 1, 50)).toBe(0);
    expect(dangerOf(scene.until("hit", Button.light).run(25), 1, 50)).toBe(0.5);
    expect(dangerOf(scene.run(100), 1, 50)).toBe(1);
  });

  test("a blocked Heavy costs 20 stamina, fills 35 guard, and is -8", () => {
    const scene = staged().until("blocked", Button.heavy, Button.guard);
    expect(readCondition(scene, 0)).toEqual({ stamina: 0.8, guard: 0, isExhausted: false });
    expect(readCondition(scene, 1)).toEqual({ stamina: 1, guard: 0.35, isExhausted: false });
    expect([0, 1].map((side) => readInitiative(scene, side))).toEqual([-8, 8]);
  });

  test("a counter hit is called, and gives a level of momentum and of pressure", () => {
    const scene = staged({ rules: { momentum: { perCounter: 0 } } }).until("hit", Button.light, Button.heavy);
    expect(readTempo(scene, 0)).toEqual({
      momentum: 1,
      mostMomentum: 5,
      pressure: 1,
      mostPressure: 3,
    });
    expect(readInitiative(scene, 0)).toBe(14);
    expect([0, 1].map((side) => readCallout(scene, side).words)).toEqual(["Counter", ""]);
    expect(readSpecial(scene, 1)).toMatchObject({ canBreak: true, breaksLeft: 1 });
    expect(readCallout(scene.run(60), 0).words).toBe("");
  });

  test("a combo is counted from its second hit, and its sequence is named", () => {
    const scene = staged({ stage: "dojo" }).place(5, 6);
    const counts = [Button.light, Button.light, Button.heavy].map((button) =>
      readCallout(scene.until("hit", button).run(7), 0),
    );
    expect(counts.map(({ combo }) => combo)).toEqual([0, 2, 3]);
    expect(counts[2].words).toBe("Three Bells");
  });

  test("the special shows its 45 seconds, and each reason for a refusal", () => {
    const scene = staged().place(-3, 3);
    const special = () => readSpecial(scene, 0);
    expect(special()).toMatchObject({ name: "Haymaker", status: "Ready", charge: 1, refusal: "" });
    scene.run(1, Button.heavy).until("specialFailed", Button.special);
    expect(special().refusal).toBe("Not free to act");
    scene.run(100).match.fighters[0].stamina = 1;
    scene.until("specialFailed", Button.special);
    expect(special()).toMatchObject({ status: "Low stamina", refusal: "Not enough stamina" });
    scene.run(300).until("specialUsed", Button.special);
    expect(special()).toMatchObject({ status: "45 s", charge: 0, refusal: "", isReady: false });
    scene.run(120).until("specialFailed", Button.special);
    expect(special()).toMatchObject({ status: "43 s", refusal: "Cooling down" });
  });

  test("the clock rounds up, warns from 10, and can be off", () => {
    expect(readClock(staged().run(59))).toEqual({ face: "60", isLow: false, caption: "Round 1" });
    expect(readClock(staged().run(3_000))).toMatchObject({ face: "10", isLow: true });
    expect(readClock(staged({ roundSeconds: 0 }))).toMatchObject({ face: "∞", isLow: false });
  });

  test("a Heavy scores 1 for the hit and 1.5 for its damage, a quarter of the lead bar", () => {
    expect(readScores(staged().until("hit", 0, Button.heavy))).toEqual({
      left: "0.0",
      right: "2.5",
      lead: -0.25,
    });
  });
});

describe("banners", () => {
  const ended = (choices, ...buttons) =>
    staged(choices)
      .run(60)
      .until("roundEnd", ...buttons);

  test("a round begins 3, 2, 1, FIGHT", () => {
    expect(bannersOver(sceneOf(setupOf()), 400)).toEqual([
      "3 | Round 1",
      "2 | Round 1",
      "1 | Round 1",
      "Fight! |",
    ]);
  });

  test.each([
    ["Decisive Blow | Player 1 takes the round", { health: [100, 25] }, Button.heavy, 0],
    ["Knockout | Player 2 takes the round", { health: [5, 100] }, 0, Button.light],
    ["Double knockout | Both lose a breath", { health: [5, 5] }, Button.light, Button.light],
    [
      "Double knockout | Sudden death will decide it",
      { health: [5, 5], breaths: 1 },
      Button.light,
      Button.light,
    ],
    ["Timeout | Player 1 takes the round", { health: [90, 80], roundSeconds: 2 }, 0, 0],
    ["Timeout | Both lose a breath", { roundSeconds: 2 }, 0, 0],
    ["Decision | Player 1 takes the round", { rules: "judged", roundSeconds: 2 }, Button.light, 0],
  ])("%s", (words, choices, buttons0, buttons1) => {
    expect(bannersOver(ended(choices, buttons0, buttons1), 160)).toEqual([words]);
  });

  test("a ring-out that ends the match is followed by VICTORY", () => {
    const scene = staged({ breaths: 1 }).place(4.8, 5.8).until("roundEnd", Button.heavy);
    expect(bannersOver(scene, 500)).toEqual([
      "Ring-out | Player 1 takes the round",
      "Victory! | Player 1 wins the match",
    ]);
    expect(readBanner(scene)).toBeUndefined();
  });

  test("level scores call sudden death, which without a hit is a draw", () => {
    const scene = staged({ rules: "judged", roundSeconds: 1, breaths: 1 }).until("suddenDeath");
    expect(readClock(scene)).toMatchObject({ face: "30", caption: "Sudden death" });
    expect(bannersOver(scene, 3_000)).toEqual([
      "Sudden death | The first clean hit wins",
      "Timeout | Both lose a breath",
      "Draw | Neither has a breath left",
    ]);
  });

  test("a knockout that is only predicted is never announced", () => {
    const scene = ended({ health: [100, 5], breaths: 1 }, Button.light);
    scene.unconfirmedFrom = scene.match.flow.frame - 1;
    expect(bannersOver(scene, 150)).toEqual([]);
    scene.unconfirmedFrom++;
    expect(readBanner(scene).title).toBe("Victory!");
  });
});

test("a decision reads out both scorecards, whose lines add up to the totals", () => {
  const scene = staged({ rules: "judged", roundSeconds: 2 }).until("hit", Button.light).run(30);
  scene.place(-0.5, 0.5).until("blocked", Button.heavy, Button.guard).place(-3, 3).until("roundEnd");
  const { lines, totals } = readCard(scene.match);
  expect(lines.filter(({ counts }) => counts.some(Boolean))).toEqual([
    { label: "Clean hits", counts: [1, 0], points: [1, 0] },
    { label: "Damage dealt", counts: [13, 0], points: [1.3, 0] },
    { label: "Blocks", counts: [0, 1], points: [0, 0.5] },
  ]);
  expect(totals).toEqual([2.3, 0.5]);
  const shown = Array.from({ length: 440 }, () => decisionProgress(scene.run(1)));
  expect([shown[0], shown[9], shown[400], shown[439]]).toEqual([undefined, 0, 1, undefined]);
});
