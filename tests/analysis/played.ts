import { matchFrom } from "../../src/content/compile/match.ts";
import { Button, Phase } from "../../src/engine/index.ts";
import { gameOf } from "../../src/play/rollback-game.ts";
import { setupOf } from "../support/scene.ts";

/** Each side's buttons by frame, from the first fighting frame, with the two a unit apart about `x`. */
export function played({
  p1 = () => 0,
  p2 = () => 0,
  frames = 200,
  x = 0,
  arrange = () => {},
  ...choices
} = {}) {
  const setup = setupOf({ breaths: 1, ...choices });
  const match = matchFrom(setup);
  const journal = [];
  const game = gameOf(match, journal);
  while (match.flow.phase !== Phase.fight) game.step(0, 0);
  match.fighters[0].advance = (x - 0.5) * 10_000;
  match.fighters[1].advance = (-x - 0.5) * 10_000;
  arrange(match.fighters);
  for (let frame = 0; frame < frames; frame++) game.step(p1(frame, match), p2(frame, match));
  return { setup, journal, side: 0, kind: "cpu" };
}

export const on = (when, buttons) => (frame) => (frame === when ? buttons : 0);

/** Player 1 wins a match of one breath, by ring-out, with one Heavy. */
export const quickWin = () => played({ x: 5.4, p1: on(0, Button.heavy) });
