import type { VNode } from "preact";
import type { Verdict } from "../../browser/storage/player-data/endings.ts";
import { NOBODY, otherSide, type Pair } from "../../engine/index.ts";
import { Name } from "../parts/name.tsx";

const FOR_NOBODY: Readonly<Partial<Record<Verdict["reason"], string>>> = {
  finished: "It was a draw.",
  "called-off": "It was called off over a poor connection, and counts for nobody.",
  desync: "The two games no longer showed the same match, so it counts for nobody.",
  nonsense: "One game sent things that no honest game sends, so it counts for nobody.",
};
const ABANDONED = "It could not be picked up again, and counts for nobody.";

interface WhyItEndedProps extends Pick<Verdict, "winner" | "reason"> {
  readonly names: Pair<string>;
}

/** The one sentence on an online match's end. Its result, its set's score and the library all show it. */
export function WhyItEnded({ names, winner, reason }: WhyItEndedProps): VNode | string {
  if (winner === NOBODY) return FOR_NOBODY[reason] ?? ABANDONED;
  const [won, lost] = [winner, otherSide(winner)].map((side) => <Name key={side}>{names[side]}</Name>);
  if (reason === "claimed")
    return (
      <>
        {lost} stayed away, and {won} claimed the win.
      </>
    );
  return reason === "gave-up" ? (
    <>
      {lost} gave up, so {won} won.
    </>
  ) : (
    <>{won} won.</>
  );
}
