import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../../support/maai.ts";

const NO_EXTRAS = { forwardLight: null, backLight: null, backHeavy: null, super: null };
const plainFighters = Object.fromEntries(
  ["baseline", "swallow", "heron", "ox", "magpie", "mantis"].map((id) => [id, { moves: NO_EXTRAS }]),
);

/** One brief round, few moves, no pressure and little stamina keep the matches and the searches short. */
const SHORT = {
  extends: "quick",
  fighters: plainFighters,
  wakeUp: null,
  roundSeconds: 5,
  pressure: { startup: [0, 0, 0] },
  stamina: { max: 25 },
};

function ruleFile(changes) {
  const path = join(scratchFolder(), "rules.json");
  writeFileSync(path, JSON.stringify({ ...SHORT, ...changes }));
  return path;
}

test("the report is the same on one thread as on three, and a missed target fails the run", () => {
  const rules = ruleFile({
    fighters: { ...plainFighters, ox: { moves: { ...NO_EXTRAS, light: { damage: 30 } } } },
  });
  const run = (threads) =>
    maai(
      "balance",
      "--matches",
      "2",
      "--rules",
      rules,
      "--threads",
      threads,
      "--bot",
      "examples/bot.js",
      "--json",
    );
  const [alone, shared] = [run("1"), run("3")];

  expect(shared.stdout).toBe(alone.stdout);
  expect(alone.json().matchups).toContainEqual(
    expect.objectContaining({ fighters: ["heron", "ox"], matches: 2 }),
  );
  expect(alone.json().targets).toContainEqual(
    expect.objectContaining({ target: "ox: Lights from Whole to Broken", verdict: "missed" }),
  );
  expect(alone.json().bots).toContainEqual(
    expect.objectContaining({ fighter: "ox", level: "easy", matches: 2 }),
  );
  expect(alone.status).toBe(1);
  expect(alone.stderr).toContain("] 100%");
});

test.each([
  [["--matches", "0"], "from 1 to 100000"],
  [["--rules", "dual"], "duel"],
  [["--rules", "reads"], "Reads"],
  [["--stage", "moon"], "plateau"],
])("%j is refused in one line", (flags, advice) => {
  const { status, stdout, stderr } = maai("balance", ...flags);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(advice)]);
});

test("a bot that fails in a worker thread is refused in one line", () => {
  const bot = join(scratchFolder(), "bot.mjs");
  writeFileSync(bot, 'import { Button } from "maai/engine";\nexport default () => () => Button.kick;');
  const { status, stderr } = maai("balance", "--bot", bot, "--late", "16", "--threads", "1");
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining("bot.mjs returned")]]);
});
