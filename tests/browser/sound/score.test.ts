import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { cuesOf } from "../../../src/browser/sound/cues.ts";
import {
  composeMotif,
  fightStep,
  menuStep,
  PHRASE_STEPS,
  tensionOf,
} from "../../../src/browser/sound/music/score.ts";
import { IN_SCALE, pitchOf } from "../../../src/browser/sound/sound.ts";
import { MOVE_NAMES } from "../../../src/content/schemas/move.ts";
import { Loss, MoveId } from "../../../src/engine/index.ts";
import { newMatch } from "../../support/scene.ts";

const match = newMatch();
const cues = (event) => cuesOf(match, { frame: 0, side: 0, move: MoveId.light, x: 0, ...event });

test.each([
  [{ type: "hit" }, ["lightHit"]],
  [{ type: "hit", move: MOVE_NAMES.indexOf("forwardHeavy"), counter: true }, ["heavyHit", "counterHit"]],
  [{ type: "hit", move: MoveId.grab }, ["throwHit"]],
  [{ type: "hit", move: MoveId.special }, ["specialHit"]],
  [{ type: "blocked", move: MoveId.special }, ["heavyBlock"]],
  [{ type: "attack", move: MoveId.grab }, ["seize"]],
  [{ type: "whiff", move: MoveId.heavy }, ["heavyWhiff"]],
  [{ type: "parry" }, ["parry"]],
  [{ type: "pick" }, ["pick"]],
  [{ type: "roundStart" }, []],
  [{ type: "roundEnd", reason: Loss.decisive }, ["decisiveBlow"]],
  [{ type: "roundEnd", reason: Loss.ko }, ["lostBreath"]],
  [{ type: "matchEnd" }, ["fanfare"]],
  [{ type: "matchEnd", side: -1 }, ["draw"]],
])("%o sounds as %o", (event, effects) => {
  expect(cues(event).map(({ effect }) => effect)).toEqual(effects);
});

test("a blow comes from its side of the stage, and never from one speaker alone", () => {
  const [far, near, centre, mirrored] = [-3, -0.5, 0, 0.5].map(
    (edges) => cues({ type: "hit", x: edges * match.stage.edge })[0].pan,
  );
  expect([far > -1, far < near, near < 0, centre, mirrored]).toEqual([true, true, true, 0, -near]);
});

test("tension rises with damage, with a last breath and with the clock", () => {
  const tensionAfter = (change, choices) => {
    const changed = newMatch(choices);
    change(changed);
    return tensionOf(changed);
  };
  const hurt =
    (points) =>
    ({ fighters }) =>
      Object.assign(fighters[1], { health: (100 - points) * 100 });
  expect([tensionAfter(hurt(0)), tensionAfter(hurt(0), { roundSeconds: 0 })]).toEqual([0, 0]);
  expect(tensionAfter(hurt(80))).toBeGreaterThan(tensionAfter(hurt(30)));
  expect(tensionAfter(hurt(30), { breaths: 1 })).toBeGreaterThan(tensionAfter(hurt(30)));
  expect(tensionAfter(({ flow }) => Object.assign(flow, { clock: 120 }))).toBeGreaterThan(0.5);
  expect(tensionAfter(({ flow }) => Object.assign(flow, { suddenDeath: 1 }))).toBe(1);
});

const phraseOf = (stepAt) => {
  const steps = Array.from({ length: PHRASE_STEPS }, (_, step) => stepAt(step));
  return {
    notes: steps.flatMap(({ notes }) => notes),
    seconds: steps.reduce((sum, { seconds }) => sum + seconds, 0),
  };
};

test("each rise in tension makes the music quicker and fuller than the menu's and the last", () => {
  const motif = composeMotif(seedrandom("motif"));
  const phrases = [
    phraseOf((step) => menuStep(step, motif)),
    ...[0, 0.3, 0.6, 1].map((tension) => phraseOf((step) => fightStep(step, motif, tension))),
  ];
  phrases.slice(1).forEach(({ notes, seconds }, before) => {
    expect(notes.length).toBeGreaterThan(phrases[before].notes.length);
    expect(seconds).toBeLessThan(phrases[before].seconds);
  });
});

test("melodies differ, and stay within a koto's range", () => {
  const random = seedrandom("range");
  const motifs = Array.from({ length: 200 }, () => composeMotif(random));
  expect(new Set(motifs.map(String)).size).toBeGreaterThan(190);
  const pitches = motifs.flat().map((degree) => pitchOf(IN_SCALE, degree));
  expect([Math.min(...pitches) > 140, Math.max(...pitches) < 1200]).toEqual([true, true]);
});
