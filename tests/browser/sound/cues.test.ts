import { expect, test } from "vitest";
import { ATTACK_SOUNDS } from "../../../src/browser/sound/attacks.ts";
import { cuesOf } from "../../../src/browser/sound/cues.ts";
import { EFFECTS } from "../../../src/browser/sound/effects.ts";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { MoveId } from "../../../src/engine/index.ts";
import { newMatch } from "../../support/scene.ts";

const heard = (match, type, move) =>
  cuesOf(match, { frame: 0, x: 0, side: 0, type, move }).map(({ effect }) => effect);

test("every built-in attack has a sound that no other has", () => {
  const names = [...builtInRulebook().fighters.keys()].flatMap((style) => {
    const match = newMatch({ fighters: [style, style] });
    return match.fighters[0].config.attacks.flatMap(({ id }) => heard(match, "attack", id));
  });
  expect(names.toSorted()).toEqual(Object.keys(ATTACK_SOUNDS).sort());
});

test("no two effects are the same sound", () => {
  const sounds = Object.values(EFFECTS).map(({ layers }) => JSON.stringify(layers));
  expect(new Set(sounds).size).toBe(sounds.length);
});

test.each(["", "unheardOf", "constructor", "fanfare"])(
  "a Heavy whose sound is %j sounds like Ronin's",
  (sound) => {
    const match = newMatch({ fighters: ["ox", "ox"] });
    match.fighters[0].config.moves[MoveId.heavy].sound = sound;
    expect(heard(match, "attack", MoveId.heavy)).toEqual(["lungePunch"]);
  },
);

test("a blade is heard in its hit", () => {
  expect(heard(newMatch({ fighters: ["mantis", "ox"] }), "hit", MoveId.heavy)).toEqual([
    "heavyHit",
    "cutHit",
  ]);
});
