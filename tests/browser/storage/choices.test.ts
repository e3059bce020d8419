import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { notices } from "../../../src/browser/notices.ts";
import { changeChoices, choices, chosenRulebook } from "../../../src/browser/storage/player-data/choices.ts";

test("the last match's rule file is offered again", () => {
  const envelope = JSON.parse(readFileSync("tests/fixtures/choices-v1.json", "utf8"));
  changeChoices(envelope.data);
  expect(chosenRulebook().rules).toMatchObject({ name: "Short", roundSeconds: 20, atZero: "decision" });
});

test("a remembered rule file that cannot be read gives the default rules and a message, and is kept", () => {
  changeChoices({ rules: { breaths: 0 } });
  expect([chosenRulebook().rules.name, choices.current.value.rules]).toEqual(["Duel", { breaths: 0 }]);
  expect(notices.value.at(-1).text).toMatch(/last used: breaths must be/);
});
