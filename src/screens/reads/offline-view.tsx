import type { ComponentChildren, VNode } from "preact";
import { isTouching } from "../../browser/input/labels.ts";
import { type Pair, pairOf } from "../../engine/index.ts";
import type { ReadsDriver } from "../../play/reads-driver.ts";
import type { Contestant } from "../play/contestants.ts";
import { PassedScreen } from "./passed-screen.tsx";
import { ReadsView } from "./reads-view.tsx";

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
