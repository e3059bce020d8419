import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../content/setup.ts";
import {
  checksum,
  isReads,
  type Journal,
  type Match,
  type Pair,
  pairOf,
  stepAndRecord,
} from "../../engine/index.ts";
import { faultAt, type Place, within } from "../../parsing/bad-input.ts";
import { pressing } from "../../play/script/presses.ts";
import {
  type EventReport,
  type FighterReport,
  reportEvents,
  reportFighter,
} from "../../play/script/report.ts";
import type { Script, SideScript } from "../../play/script/script.ts";
import { setScene } from "../../play/script/staging.ts";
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
  /** What the script asks for that had no effect, if there is any. */
  readonly warnings?: readonly string[];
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

function warningAt(place: Place, fault: string): string {
  return faultAt(place, fault).message;
}

function cappedFigures({ fighters }: Match, sides: Pair<SideScript>, place: Place): string[] {
  return fighters.flatMap((fighter) =>
    (["pressure", "momentum", "meter"] as const).flatMap((field) => {
      const asked = sides[fighter.side][field] ?? 0;
      const fault = `starts at ${fighter[field]}, not ${asked}: that is its cap here.`;
      return asked > fighter[field] ? [warningAt(within(place, `p${fighter.side + 1}`, field), fault)] : [];
    }),
  );
}

/** One warning for each side that has presses or picks at `end` or later. */
function pastTheEnd(
  sides: Pair<SideScript>,
  list: "inputs" | "picks",
  end: number,
  why: string,
  place: Place,
): string[] {
  return sides.flatMap(({ inputs = [], picks = [] }, side) => {
    const times = list === "inputs" ? inputs.map(({ at }) => at) : [...picks.keys()];
    const late = times.flatMap((time, index) => (time >= end ? [index] : []));
    if (late.length === 0) return [];
    const fault = `${late.length > 1 ? `and ${late.length - 1} more were` : "was"} never played: ${why}.`;
    return [warningAt(within(place, `p${side + 1}`, list, late[0]), fault)];
  });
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
  if (isReads(match)) setTurnScene(match, sides, position, place);
  const warnings = cappedFigures(match, sides, place);

  const journal: Journal = [];
  const reportBoth = (): Pair<FighterReport> => pairOf((side) => reportFighter(match, match.fighters[side]));
  const trace: Pair<FighterReport>[] | undefined = isTraced ? [] : undefined;
  const addToTrace = (): void => void trace?.push(reportBoth());

  if (isReads(match)) {
    const turns = playTurns(match, sides, journal, place, addToTrace);
    warnings.push(...pastTheEnd(sides, "picks", turns, `the match ended on turn ${turns}`, place));
    if (frames)
      warnings.push(warningAt(within(place, "frames"), "did nothing: Reads plays a turn for each pick."));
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
    const ending = journal.find(({ type }) => type === "matchEnd");
    const why = ending
      ? `the match ended on frame ${ending.frame}`
      : `"frames" stops the scene before frame ${frames}`;
    warnings.push(...pastTheEnd(sides, "inputs", ending ? ending.frame + 1 : frames, why, place));
  }
  return {
    events: reportEvents(journal),
    fighters: reportBoth(),
    ...(isReads(match) && { position: match.flow.position }),
    checksum: checksum(match.cells),
    trace,
    ...(warnings.length > 0 && { warnings }),
  };
}
