import { simplePlayer } from "../../../src/analysis/coach/playouts.ts";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { copyOf, load } from "../../../src/engine/index.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { createCpu } from "../../../src/play/cpu/index.ts";
import { playMatch } from "../../../src/play/cpu/play-match.ts";
import { setupOf } from "../../support/scene.ts";

/** Presses buttons as a newcomer does: by chance, and at what was on the screen a third of a second ago. */
function newcomer(side, dice) {
  const simple = simplePlayer(side, dice);
  const seen = [];
  let past;
  return (match) => {
    past ??= copyOf(match);
    seen.push(match.cells.slice());
    load(past, seen.length > 20 ? seen.shift() : seen[0]);
    return simple(past);
  };
}

const { fighters, stages } = builtInRulebook();

/** Any fighters on any stage, played by cheap players of mixed kinds. */
export function mixedMatch(seed, choices = {}) {
  const dice = createDice(`mixed ${seed}`);
  const styles = [0, 1].map(() => dice.pick([...fighters.keys()]));
  const setup = setupOf({ seed, fighters: styles, stage: dice.pick([...stages.keys()]), ...choices });
  const kinds = [simplePlayer, simplePlayer, newcomer, (side) => createCpu("easy", side, seed)];
  return playMatch(
    setup,
    [0, 1].map((side) => dice.pick(kinds)(side, dice)),
  );
}
