import { dirname } from "node:path";
import type { Command } from "commander";
import { refuseOtherKind } from "../../../content/file-kind.ts";
import { type Rulebook, rulebookFrom } from "../../../content/rulebook.ts";
import { type Place, placeIn, within } from "../../../parsing/bad-input.ts";
import { readJson } from "../../../parsing/json.ts";
import type { EventReport } from "../../../play/script/report.ts";
import { MAX_SCRIPT_BYTES, readScript } from "../../../play/script/script.ts";
import { type Simulation, simulate } from "../../simulate/simulate.ts";
import { loadRulebook, RULES_FLAG } from "../arguments.ts";
import { readUserFile } from "../files.ts";
import { JSON_FLAG, type OutputOptions, remark, report, table } from "../output.ts";

interface Options extends OutputOptions {
  readonly script: string;
  readonly rules?: string;
  readonly trace?: boolean;
}

function eventRow({ frame, type, player, ...details }: EventReport): (string | number)[] {
  const described = Object.entries(details).map(([name, value]) => `${name} ${value}`);
  return [frame, player === 0 ? "" : `p${player}`, type, described.join(", ")];
}

function describe({ events, fighters, position, checksum, trace = [] }: Simulation): string[] {
  const fields = Object.keys(fighters[0]);
  const rowsOf = (pair: Simulation["fighters"]): string[][] =>
    pair.map((fighter, side) => [`p${side + 1}`, ...Object.values(fighter).map(String)]);
  const traceRows = trace.flatMap((pair, frame) => rowsOf(pair).map((row) => [frame, ...row]));
  return [
    ...(trace.length > 0 ? [...table([["frame", "", ...fields], ...traceRows]), ""] : []),
    ...(events.length > 0 ? table([["frame", "by", "event"], ...events.map(eventRow)]) : ["No events."]),
    "",
    ...table(["", ...fields].map((field, index) => [field, ...rowsOf(fighters).map((row) => row[index])])),
    "",
    ...(position === undefined ? [] : [`position ${position}`]),
    `checksum ${checksum}`,
  ];
}

/** `--rules` overrides the script's own, so that one scene can be tried under several. */
function rulebookFor(options: Options, scripted: unknown, place: Place): Rulebook {
  if (options.rules !== undefined || scripted === undefined) return loadRulebook(options.rules);
  return typeof scripted === "string"
    ? loadRulebook(scripted, place, dirname(options.script))
    : rulebookFrom(scripted, place);
}

function run(options: Options): void {
  const place = placeIn(options.script);
  const bytes = readUserFile(options.script, MAX_SCRIPT_BYTES);
  refuseOtherKind(bytes, options.script, "script");
  const script = readScript(readJson(bytes, options.script, MAX_SCRIPT_BYTES), place);
  const rulebook = rulebookFor(options, script.rules, within(place, "rules"));
  const simulation = simulate(script, rulebook, place, options.trace);
  report(options, simulation, describe);
  simulation.warnings?.forEach(remark);
}

export function register(program: Command): void {
  program
    .command("simulate")
    .description("set a scene, press buttons, and see what the rules make of it")
    .requiredOption("--script <file>", "the scene, as JSON")
    .option(...RULES_FLAG)
    .option("--trace", "also give both fighters after every frame")
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      '\nExample script:\n  { "frames": 60, "p1": { "x": 0, "inputs": [{ "at": 0, "press": "heavy" }] } }',
    )
    .action(run);
}
