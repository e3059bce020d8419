import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../../support/maai.ts";

function filesOf(contents) {
  const folder = scratchFolder();
  for (const [name, value] of Object.entries(contents))
    writeFileSync(join(folder, name), JSON.stringify(value));
  return (name) => join(folder, name);
}

const blockedHeavy = {
  frames: 120,
  p1: { x: -0.5, momentum: 5, inputs: [{ at: 0, press: "heavy" }] },
  p2: { x: 0.5, health: 25, inputs: [{ at: 0, press: "guard+right", for: 60 }] },
};

test("gives events, fighters and a checksum, and a trace when asked", () => {
  const script = filesOf({ "scene.json": blockedHeavy })("scene.json");
  const result = maai("simulate", "--script", script, "--json").json();
  expect(Object.keys(result)).toEqual(["events", "fighters", "checksum"]);
  expect(result.events).toEqual([
    { frame: 14, type: "blocked", player: 1, move: "heavy", damage: 7.5 },
    expect.objectContaining({ type: "lastChance", player: 2 }),
  ]);
  expect(result.fighters[1]).toMatchObject({ health: 17.5, state: "broken" });
  expect(maai("simulate", "--script", script, "--json", "--trace").json().trace).toHaveLength(120);
  expect(maai("simulate", "--script", script, "--trace").stdout).toMatch(
    /14 +p1 +blocked +move heavy, damage 7.5/,
  );
});

test("takes its rules inline, from a file beside the script, or from --rules", () => {
  const rules = { extends: "duel", roundSeconds: 1 };
  const path = filesOf({
    "short.json": rules,
    "inline.json": { frames: 70, rules },
    "named.json": { frames: 70, rules: "short.json" },
    "plain.json": { frames: 70, rules: "judged" },
  });
  for (const flags of [
    [path("inline.json")],
    [path("named.json")],
    [path("plain.json"), "--rules", path("short.json")],
  ]) {
    expect(maai("simulate", "--json", "--script", ...flags).json().events).toMatchObject([
      { frame: 59, reason: "timeout" },
    ]);
  }
});

test("bad input is one line on standard error, and status 2", () => {
  const path = filesOf({ "scene.json": { frames: 1, rules: "bad.json" }, "bad.json": { "breath\ns": 0 } });
  const failures = [
    [["simulate"], /--script/],
    [["simulate", "--script", path("none.json")], /Cannot read .*none.json: there is no such file/],
    [["simulate", "--script", path(".")], /it is a folder/],
    [["simulate", "--script", path("scene.json")], /bad.json: breaths must be a whole number from 1 to 9/],
    [["simulate", "--script", path("scene.json"), "--rules", "quik"], /Did you mean "quick"/],
    [["simulat"], /Did you mean simulate/],
  ];
  for (const [commandArguments, cause] of failures) {
    const { status, stdout, stderr } = maai(...commandArguments);
    expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toMatch(cause);
  }
});
