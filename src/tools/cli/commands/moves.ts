import type { Command } from "commander";
import { idIn } from "../../../content/catalogue.ts";
import { frameDataOf, MOVE_LIST_HEADINGS, moveListRow } from "../../../content/move-list.ts";
import { playerFrom } from "../../../content/setup.ts";
import { placeIn } from "../../../parsing/bad-input.ts";
import { loadRulebook, RULES_FLAG } from "../arguments.ts";
import { JSON_FLAG, type OutputOptions, report, table } from "../output.ts";

interface Options extends OutputOptions {
  readonly fighter?: string;
  readonly rules?: string;
}

function run(options: Options): void {
  const rulebook = loadRulebook(options.rules);
  const { fighters } = rulebook;
  const chosen =
    options.fighter === undefined
      ? [...fighters.keys()]
      : [idIn(fighters, options.fighter, placeIn("--fighter"))];
  const lists = chosen.map((fighter) =>
    frameDataOf(playerFrom(rulebook, { name: "", pick: { style: fighter } })).map((data) => ({
      fighter,
      ...data,
    })),
  );
  report(options, lists.flat(), () =>
    lists.flatMap((moves, index) => [
      ...(index > 0 ? [""] : []),
      `${fighters.get(chosen[index])?.name} (${chosen[index]})`,
      ...table([
        [...MOVE_LIST_HEADINGS, "Also"],
        ...moves.map((data) => [...moveListRow(data), data.notes.join("; ")]),
      ]),
    ]),
  );
}

export function register(program: Command): void {
  program
    .command("moves")
    .description("list each fighter's attacks, with their frame data")
    .option("--fighter <id>", "only this fighter")
    .option(...RULES_FLAG)
    .option(...JSON_FLAG)
    .action(run);
}
