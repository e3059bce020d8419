// A review as `maai replay coach` gives it, and the words that it shares with the page.

import { playerNumber, SIDES } from "../../engine/index.ts";
import { pressOf } from "./advice.ts";
import type { ChanceSource } from "./chances.ts";
import type { Moment, Review } from "./review.ts";
import { times } from "./wording.ts";

export const SOURCE_NOTES: Readonly<Record<ChanceSource, string>> = {
  fitted: "Chances are those of equal players, by a model fitted to rounds between CPUs.",
  sampled:
    "The coach's model was not fitted to these rules. Chances are rougher: they come from rounds played out under them by simple scripted players.",
  solved: "Chances are those of perfect players, from the solved game.",
  none: "The coach cannot tell the chances: its model was not fitted to these rules, and the match is too short to make up for that. Moments are in order of health lost.",
};

export const pointsOf = (share: number): number => Math.max(1, Math.round(100 * share));

export function describeCost({ cost, totalCost, repeats }: Moment): string {
  const again = repeats.length > 1 ? `It happened ${times(repeats.length)}` : "";
  if (cost === null || totalCost === null) return again && `${again}.`;
  return `It cost ${pointsOf(cost)} points of your chance.${again && ` ${again}, for ${pointsOf(totalCost)} in all.`}`;
}

export function reportOf({ source, chances, players }: Review) {
  return {
    source,
    chances,
    moments: players
      .flatMap(({ moments }) => moments)
      .map(({ frame, side, kind, cost, advice, title, text, lesson, repeats, totalCost }) => ({
        ...{ frame, player: playerNumber(side), kind, cost },
        advice: advice.map((hold) => pressOf(hold, side)),
        ...{ title, text, lesson, repeats, totalCost },
      })),
    best: SIDES.flatMap((side) =>
      players[side].best.map((best) => ({ player: playerNumber(side), ...best })),
    ),
  };
}
