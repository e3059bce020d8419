import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTouching } from "../../browser/input/labels.ts";
import { otherSide, type Pair, pairOf, type Side } from "../../engine/index.ts";
import type { Contestant } from "../../play/offline-match.ts";
import type { ReadsDriver } from "../../play/reads-driver.ts";
import { useScene } from "../match/use-scene.ts";
import { Name } from "../parts/name.tsx";
import { HandOfCards } from "../reads/hand.tsx";
import { ReadsView } from "../reads/reads-view.tsx";

interface OfflineReadsViewProps {
  readonly driver: ReadsDriver;
  readonly contestants: Pair<Contestant>;
  readonly silent: boolean;
  readonly onPause: () => void;
  readonly children: ComponentChildren;
}

export function OfflineReadsView({ contestants, ...rest }: OfflineReadsViewProps): VNode {
  const { driver } = rest;
  const seats = pairOf((side) => {
    const contestant = contestants[side];
    return "seat" in contestant ? contestant.seat : undefined;
  });
  const isPassed = !seats.includes(undefined) && isTouching();
  return (
    <ReadsView {...rest} turns={driver} seats={seats} tray={isPassed && <PassedScreen driver={driver} />} />
  );
}

/** A finger on a card is no secret, so two people with one touch screen pick one after the other. */
function PassedScreen({ driver }: { readonly driver: ReadsDriver }): VNode {
  const { side, moment, isOpen } = useScene(({ match }) => {
    const side: Side = driver.hasPicked(0) ? 1 : 0;
    return {
      side,
      moment: `${match.flow.round} ${match.flow.turn} ${side}`,
      isOpen: driver.isOpen && !driver.hasPicked(side),
    };
  });
  const [uncoveredAt, setUncoveredAt] = useState<string>();
  const isUncovered = isOpen && uncoveredAt === moment;
  useLayoutEffect(() => {
    driver.isTimed = pairOf((each) => isUncovered && each === side);
    return () => {
      driver.isTimed = [true, true];
    };
  }, [driver, isUncovered, side]);

  if (isUncovered) return <HandOfCards turns={driver} side={side} seat={0} />;
  const nameOf = (each: Side): VNode => <Name>{driver.setup.players[each].name}</Name>;
  return (
    <section class="reads-cover" data-side={side} aria-label="Whose pick it is">
      {isOpen && (
        <>
          <h2>{nameOf(side)} to pick</h2>
          <button type="button" class="primary" onClick={() => setUncoveredAt(moment)}>
            Show my cards
          </button>
          <p>{nameOf(otherSide(side))}, look away. The clock waits.</p>
        </>
      )}
    </section>
  );
}
