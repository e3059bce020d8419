import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { builtInRulebook } from "../../content/rulebook.ts";
import { resolveSetup } from "../../content/setup.ts";
import { isOver, pairOf } from "../../engine/index.ts";
import { createCpu } from "../../play/cpu/index.ts";
import { freshSeed } from "../../play/driver.ts";
import { createLocalDriver, type LocalDriver } from "../../play/local-driver.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";

/** Each bout of the demonstration brings on the next stage and the next pair of fighters. */
function bout(number: number): LocalDriver {
  const rulebook = builtInRulebook("quick");
  const [styles, stages] = [[...rulebook.fighters.keys()], [...rulebook.stages.keys()]];
  const entrants = pairOf((side) => ({
    name: "CPU",
    pick: { style: styles[(number + 2 * side) % styles.length] },
  }));
  const setup = resolveSetup(rulebook, { stage: stages[number % stages.length] }, entrants, freshSeed());
  const brisk = { ...setup, rules: { ...setup.rules, flow: { ...setup.rules.flow, countdownSeconds: 1 } } };
  return createLocalDriver(
    brisk,
    pairOf((side) => ({ controller: createCpu("hard", side, setup.seed) })),
  );
}

function WhenOver({ run }: { readonly run: () => void }): null {
  const hasEnded = useScene(({ match }) => isOver(match));
  useEffect(() => {
    if (hasEnded) run();
  }, [hasEnded]);
  return null;
}

export function Demo(): VNode {
  const [{ number, driver }, setBout] = useState(() => ({ number: 0, driver: bout(0) }));
  return (
    <div class="title-demo" aria-hidden="true">
      <MatchView driver={driver} hud={false} silent>
        <WhenOver run={() => setBout({ number: number + 1, driver: bout(number + 1) })} />
      </MatchView>
    </div>
  );
}
