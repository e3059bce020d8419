import { matchFrom } from "../content/compile/match.ts";
import { faultAt, type Place, within } from "../content/reading/place.ts";
import type { Rulebook } from "../content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../content/setup.ts";
import { isReads } from "../core/reads/standing.ts";
import { type Pair, pairOf } from "../core/sides.ts";
import { checksum } from "../core/snapshot.ts";
import type { Match } from "../core/state.ts";
import { type Journal, stepAndRecord } from "../match/journal.ts";
import { pressing } from "./presses.ts";
import { type EventReport, type FighterReport, reportEvents, reportFighter } from "./report.ts";
import type { Script } from "./script.ts";
import { setScene } from "./staging.ts";
import { playTurns, setTurnScene } from "./turns.ts";

const MAX_TRACED_FRAMES = 250_000;

export interface Simulation {
  readonly events: readonly EventReport[];
  readonly fighters: Pair<FighterReport>;
  /** Only in Reads. */
  readonly position?: number;
  readonly checksum: number;
  /** The fighters after each frame, or in Reads after each turn. */
  readonly trace?: readonly Pair<FighterReport>[];
}

/** A field of the other mode would be ignored, which is never what its writer meant. */
function refuseOtherMode(match: Match, script: Script, place: Place): void {
  const [fields, mode] = isReads(match)
    ? [["inputs", "x"], "a duel"]
    : [["picks", "meter", "combo"], '"rules": "reads"'];
  for (const side of ["p1", "p2"] as const) {
    const field = fields.find((name) => name in (script[side] ?? {}));
    if (field) throw faultAt(within(place, side, field), `is only for ${mode}.`);
  }
  if (!isReads(match) && script.position) throw faultAt(within(place, "position"), `is only for ${mode}.`);
}

export function simulate(script: Script, rulebook: Rulebook, place: Place, isTraced = false): Simulation {
  const { frames, stage, seed = 0, position = 0, p1 = {}, p2 = {} } = script;
  const sides = [p1, p2] as const;
  const entrants = pairOf((side) => ({
    name: `Player ${side + 1}`,
    pick: { style: sides[side].fighter ?? DEFAULT_PICK.style, special: sides[side].special },
  }));
  const match = matchFrom(resolveSetup(rulebook, { stage }, entrants, seed, place));
  refuseOtherMode(match, script, place);
  setScene(match, sides, place);

  const journal: Journal = [];
  const reportBoth = (): Pair<FighterReport> => pairOf((side) => reportFighter(match, match.fighters[side]));
  const trace: Pair<FighterReport>[] | undefined = isTraced ? [] : undefined;
  const addToTrace = (): void => void trace?.push(reportBoth());

  if (isReads(match)) {
    setTurnScene(match, sides, position, place);
    playTurns(match, sides, journal, place, addToTrace);
  } else {
    if (frames === undefined) throw faultAt(within(place, "frames"), "is missing.");
    if (isTraced && frames > MAX_TRACED_FRAMES) {
      throw faultAt(within(place, "frames"), `must be at most ${MAX_TRACED_FRAMES} to trace, not ${frames}.`);
    }
    const players = pairOf((side) =>
      pressing(sides[side].inputs ?? [], side, within(place, `p${side + 1}`, "inputs")),
    );
    while (match.flow.frame < frames) {
      stepAndRecord(match, journal, players[0](match), players[1](match));
      addToTrace();
    }
  }
  return {
    events: reportEvents(journal),
    fighters: reportBoth(),
    ...(isReads(match) && { position: match.flow.position }),
    checksum: checksum(match.cells),
    trace,
  };
}
