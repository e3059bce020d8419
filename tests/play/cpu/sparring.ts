import { Phase, step } from "../../../src/engine/index.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { createCpu } from "../../../src/play/cpu/index.ts";
import { setScene } from "../../../src/play/script/staging.ts";
import { newMatch } from "../../support/scene.ts";

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Plays up to `frames` of one round, with a CPU as player 1. `edit` changes what a script cannot. */
export function spar({
  seed,
  level = "hard",
  p1 = {},
  p2 = {},
  frames,
  opponent = () => 0,
  edit,
  ...choices
}) {
  const match = newMatch({ seed, ...choices });
  setScene(match, [p1, p2], placeIn("scene"));
  edit?.(match);
  const cpu = createCpu(level, 0, seed);
  const events = [];
  const buttons = [];
  while (match.flow.frame < frames && match.flow.phase === Phase.fight) {
    buttons.push(cpu(match));
    step(match, buttons.at(-1), opponent(match));
    events.push(...match.events.records.slice(0, match.events.count).map((event) => ({ ...event })));
  }
  const by = (side, type) => events.filter((event) => event.side === side && event.type === type);
  return { match, buttons, own: (type) => by(0, type), theirs: (type) => by(1, type) };
}

/** The share of seeds, in percent, for which `holds` does. */
export function percentOfSeeds(count, holds) {
  return (100 * seeds(count).filter(holds).length) / count;
}
