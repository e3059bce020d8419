import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../../support/maai.ts";

function playing(source) {
  const file = join(scratchFolder(), "bot.mjs");
  writeFileSync(file, source);
  return maai("match", "--p1", `bot:${file}`, "--rules", "quick", "--seed", "1", "--json");
}

test("the example bot beats easy from either side", () => {
  const [bot, easy] = ["bot:examples/bot.js", "cpu:easy"];
  const winner = (p1, p2) => maai("match", "--p1", p1, "--p2", p2, "--seed", "1", "--json").json().winner;
  expect([winner(bot, easy), winner(easy, bot)]).toEqual([1, 2]);
});

test("a bot anywhere can import maai/engine, and the CPU that it makes is the command's own", () => {
  const bot = playing(
    'import { createCpu } from "maai/engine"; export default (options) => createCpu("normal", options);',
  );
  expect(bot.json().rounds).toEqual(maai("match", "--rules", "quick", "--seed", "1", "--json").json().rounds);
});

test.each([
  ['export default () => () => { throw new Error("oops\\nmore"); };', "threw on frame 0: oops"],
  ['export default () => () => "heavy";', 'returned "heavy" on frame 0, not buttons'],
  ["export default () => async () => { throw 1; };", "returned a promise on frame 0"],
  ["export default () => {", "run: node --check"],
  ["export const bot = 1;", "is not a bot"],
])("%s gets one line", (source, cause) => {
  const { status, stderr } = playing(source);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

test("maai moves gives the baseline's Heavy as the rules do", () => {
  const heavy = {
    fighter: "baseline",
    press: "heavy",
    startup: 14,
    active: 4,
    recovery: 18,
    damage: 15,
    onHit: 6,
    onBlock: -8,
    reach: 2.1,
  };
  expect(
    maai("moves", "--fighter", "Ronin", "--json")
      .json()
      .find(({ move }) => move === "heavy"),
  ).toMatchObject(heavy);
});
