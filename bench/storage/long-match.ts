import { createRecorder, type Recorder } from "../../replays/index.ts";
import { builtInRulebook, rulebookFrom } from "../../src/content/rulebook.ts";
import { type MatchSetup, resolveSetup } from "../../src/content/setup.ts";
import { Button, pairOf } from "../../src/engine/index.ts";
import { placeIn } from "../../src/parsing/bad-input.ts";
import { createDice } from "../../src/play/cpu/dice.ts";

const feeble = (row: object): object => ({ damage: 0.01, ...("chip" in row && { chip: 0 }) });

/** Rules under which nobody falls for hours, between walls. */
export const ENDLESS = {
  breaths: 9,
  roundSeconds: 0,
  fighters: Object.fromEntries(
    [...builtInRulebook().fighters].map(([id, { moves }]) => [
      id,
      { moves: Object.fromEntries(Object.entries(moves).map(([name, row]) => [name, feeble(row)])) },
    ]),
  ),
};

function endlessSetup(seed: number): MatchSetup {
  const entrants = pairOf((side) => ({ name: `Player ${side + 1}`, pick: { style: "baseline" } }));
  return resolveSetup(rulebookFrom(ENDLESS, placeIn("The benchmark")), { stage: "dojo" }, entrants, seed);
}

/** Plays on to `frames`, with hands that walk in and change their buttons six times a second. */
export function playOn(recorder: Recorder, frames: number): Recorder {
  const dice = createDice(`hands ${recorder.frames}`);
  const choices = pairOf((side) => {
    const toward = side === 0 ? Button.right : Button.left;
    return [0, toward, toward, Button.guard, Button.light, Button.light, Button.grab, Button.parry];
  });
  const held = [0, 0];
  while (recorder.frames < frames) {
    if (recorder.isComplete) throw new Error(`The match ended after only ${recorder.frames} frames.`);
    for (const side of [0, 1]) if (dice.chance(10)) held[side] = choices[side][dice.below(8)];
    recorder.record(held[0], held[1]);
  }
  return recorder;
}

export const longMatch = (seed: number, frames: number): Recorder =>
  playOn(createRecorder(endlessSetup(seed)), frames);
