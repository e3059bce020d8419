import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { BadInput } from "../../parsing/bad-input.ts";
import { refuseFlagsAsValues } from "./arguments.ts";
import { EXIT_BAD_INPUT, explainFailure, remark } from "./output.ts";

/** Each file in `commands/` adds its own command. */
const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "register",
});

function refuse(message: string): void {
  remark(message.replace(/^error: /, ""));
  process.exitCode = EXIT_BAD_INPUT;
}

const program = new Command("maai")
  .description("Host Maai, play CPU matches, and check or study replays.")
  .version(version)
  .configureOutput({ outputError: refuse })
  .exitOverride();
for (const register of Object.values(commands)) register(program);
refuseFlagsAsValues(program);

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") refuse(explainFailure("write to standard output", error).message);
});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = explainFailure("go on", thrown);
  if (error instanceof BadInput) refuse(error.message);
  else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else throw error;
}
