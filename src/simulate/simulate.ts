import { matchFrom } from "../content/compile/match.ts";
import { faultAt, type Place, within } from "../content/reading/place.ts";
import type { Rulebook } from "../content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../content/setup.ts";
import { step } from "../core/match.ts";
import { type Pair, pairOf } from "../core/sides.ts";
import { checksum } from "../core/snapshot.ts";
import { type Journal, recordStep } from "../match/journal.ts";
import { pressing } from "./presses.ts";
import { type EventReport, type FighterReport, reportEvents, reportFighter } from "./report.ts";
import type { Script } from "./script.ts";
import { setScene } from "./staging.ts";

export const MAX_TRACED_FRAMES = 250_000;

export interface Simulation {
  readonly events: readonly EventReport[];
  readonly fighters: Pair<FighterReport>;
  readonly checksum: number;
  /** The fighters after each frame. */
  readonly trace?: readonly Pair<FighterReport>[];
}

export function simulate(script: Script, rulebook: Rulebook, place: Place, isTraced = false): Simulation {
  if (isTraced && script.frames > MAX_TRACED_FRAMES) {
    throw faultAt(
      within(place, "frames"),
      `must be at most ${MAX_TRACED_FRAMES} to trace, not ${script.frames}.`,
    );
  }
  const sides = [script.p1 ?? {}, script.p2 ?? {}] as const;
  const entrants = pairOf((side) => ({
    name: `Player ${side + 1}`,
    pick: { style: sides[side].fighter ?? DEFAULT_PICK.style, special: sides[side].special },
  }));
  const match = matchFrom(resolveSetup(rulebook, { stage: script.stage }, entrants, script.seed ?? 0, place));
  const players = pairOf((side) =>
    pressing(sides[side].inputs ?? [], side, within(place, `p${side + 1}`, "inputs")),
  );
  setScene(match, sides, place);

  const reportBoth = (): Pair<FighterReport> => pairOf((side) => reportFighter(match, match.fighters[side]));
  const journal: Journal = [];
  const trace: Pair<FighterReport>[] | undefined = isTraced ? [] : undefined;
  while (match.flow.frame < script.frames) {
    step(match, players[0](match), players[1](match));
    recordStep(journal, match);
    trace?.push(reportBoth());
  }
  return { events: reportEvents(journal), fighters: reportBoth(), checksum: checksum(match.cells), trace };
}
