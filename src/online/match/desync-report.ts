// What two players hold after their matches differed: enough to play it again and see who strayed.
import * as v from "valibot";
import type { ConfirmedFrames } from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { refuseOtherKind } from "../../content/file-kind.ts";
import { checkSetup, type MatchSetup } from "../../content/setup.ts";
import {
  ENGINE_VERSION,
  FIELD_NAMES,
  FRAMES_PER_SECOND,
  type Pair,
  pairOf,
  step,
} from "../../engine/index.ts";
import { BadInput, placeIn, within } from "../../parsing/bad-input.ts";
import { pairSchema, whole } from "../../parsing/fields.ts";
import { decodeText } from "../../parsing/json.ts";
import { validate } from "../../parsing/validate.ts";

const FORMAT = "maai-desync";
const REPORT_VERSION = 1;
export const MAX_REPORT_BYTES = 16 << 20;
/** A day. A match may go on after its replay is full. */
const MAX_REPORT_FRAMES = 24 * 3600 * FRAMES_PER_SECOND;

/** Each cell's value, by its name. */
type State = Readonly<Record<string, number>>;
/** Player 1's buttons, player 2's, and for how many frames. */
type Run = [number, number, number];

export interface DesyncReport {
  readonly format: typeof FORMAT;
  readonly version: typeof REPORT_VERSION;
  readonly engine: number;
  /** The first frame that differs, as a count of steps. */
  readonly frame: number;
  readonly checksums: Pair<number>;
  /** On that frame, for each player. Null for one whose state was gone, or never arrived. */
  readonly states: Pair<State | null>;
  readonly setup: MatchSetup;
  readonly inputs: readonly Run[];
}

interface Difference {
  readonly field: string;
  readonly values: Pair<number>;
}

function stateOf(cells: ArrayLike<number>): State {
  return Object.fromEntries(FIELD_NAMES.map((name, index) => [name, cells[index]]));
}

function jointRunsOf(confirmed: ConfirmedFrames, frames: number): Run[] {
  const runs: Run[] = [];
  for (let frame = 0; frame < frames; frame++) {
    const [first, second] = pairOf((side) => confirmed.input(side, frame));
    const last = runs.at(-1);
    if (last?.[0] === first && last[1] === second) last[2]++;
    else runs.push([first, second, 1]);
  }
  return runs;
}

export function reportDesync(
  { setup, confirmed }: { readonly setup: MatchSetup; readonly confirmed: ConfirmedFrames },
  frame: number,
  checksums: Pair<number>,
  snapshots: Pair<ArrayLike<number> | undefined>,
): DesyncReport {
  return {
    format: FORMAT,
    version: REPORT_VERSION,
    engine: ENGINE_VERSION,
    frame,
    checksums,
    states: pairOf((side) => (snapshots[side] ? stateOf(snapshots[side]) : null)),
    setup,
    inputs: jointRunsOf(confirmed, frame),
  };
}

/** Empty unless both states are known. */
export function differencesIn({ states: [first, second] }: DesyncReport): Difference[] {
  if (!first || !second) return [];
  return Object.keys(first)
    .filter((field) => first[field] !== second[field])
    .map((field) => ({ field, values: [first[field], second[field]] }));
}

/** The state that this machine reaches on the report's frame. */
export function playAgain({ setup, inputs }: DesyncReport): Int32Array {
  const match = matchFrom(setup);
  for (const [first, second, frames] of inputs) {
    for (let left = frames; left > 0; left--) step(match, first, second);
  }
  return match.cells;
}

const buttons = whole("Buttons held.", 0, 0xffff);
const frameCount = whole("A count of frames.", 0, MAX_REPORT_FRAMES);
const fieldName = v.pipe(v.string(), v.regex(/^[\w.]{1,64}$/, "the name of a field"));
const cell = whole("A cell of the state.", -(2 ** 31), 2 ** 31 - 1);

const HeadSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));
const ReportSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(REPORT_VERSION, `${REPORT_VERSION} (update Maai to read a newer one)`),
  engine: whole("The engine's version.", 1, 0xffff),
  frame: frameCount,
  checksums: pairSchema(whole("A checksum.", 0, 0xffff_ffff)),
  states: pairSchema(v.nullable(v.record(fieldName, cell, "a group of fields in { }"))),
  setup: v.unknown(),
  inputs: v.array(v.strictTuple([buttons, buttons, frameCount], "a list of 3"), "a list"),
});

export function readDesyncReport(bytes: Uint8Array, fileName: string): DesyncReport {
  refuseOtherKind(bytes, fileName, "desync");
  if (bytes.length > MAX_REPORT_BYTES) {
    throw new BadInput(`${fileName}: the file is larger than the limit of ${MAX_REPORT_BYTES >> 20} MB.`);
  }
  const head = v.safeParse(HeadSchema, decodeText(bytes, fileName));
  if (!head.success) {
    throw new BadInput(`${fileName} is not a whole desync report. Give the file that "Save report" made.`);
  }
  const place = placeIn(fileName);
  const report = validate(ReportSchema, head.output, place);
  const frames = report.inputs.reduce((sum, run) => sum + run[2], 0);
  if (frames !== report.frame) {
    throw new BadInput(`${fileName}: the inputs cover ${frames} frames, not ${report.frame}.`);
  }
  return { ...report, setup: checkSetup(report.setup, within(place, "setup")) };
}
