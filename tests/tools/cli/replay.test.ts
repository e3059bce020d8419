import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { writeReplay } from "../../../replays/index.ts";
import { edited, GOLDEN, GOLDEN_FOLDER, golden, goldenBytes, named } from "../../replays/samples.ts";
import { maai, scratchFolder } from "../../support/maai.ts";

const DUEL = `${GOLDEN_FOLDER}/plateau-duel.maai`;

function saved(name, bytes, folder = scratchFolder()) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test("info and verify give what maai match gave, and one seed writes one file", () => {
  const [first, second] = ["a.maai", "b.maai"].map((name) => join(scratchFolder(), name));
  const play = (out) =>
    maai("match", "--p1", "cpu:hard", "--p2", "cpu:easy", "--seed", "4", "--out", out, "--json");
  const { winner, frames, checksum, rounds } = play(first).json();
  play(second);
  expect(readFileSync(second).equals(readFileSync(first))).toBe(true);
  expect(maai("replay", "info", first, "--json").json()).toMatchObject({ winner, frames, checksum, rounds });
  expect(maai("replay", "verify", first, "--json").json()).toEqual([
    { file: first, ok: true, finished: true, winner, frames, checksum },
  ]);
});

test("verify takes files and folders, reports on each, and fails if any does", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "deeper"));
  const bytes = goldenBytes("plateau-duel");
  saved("a.maai", bytes.subarray(0, -300), folder);
  saved(
    "b.maai",
    edited(bytes, (file) => file.parts[1][3]++),
    folder,
  );
  saved("deeper/C.MAAI", bytes, folder);
  saved("._a.maai", "left by macOS", folder);
  const notes = saved("notes.txt", "no replay", folder);

  const { status, json } = maai("replay", "verify", folder, notes, "--json");
  expect(status).toBe(1);
  expect(json()).toMatchObject([
    { ok: false, fault: "cut" },
    { ok: false, fault: "differs", firstDifferingFrame: 1200 },
    { ok: true },
    { ok: false, fault: "not-a-replay" },
  ]);
  expect(maai("replay", "verify", GOLDEN_FOLDER)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${GOLDEN.length} of ${GOLDEN.length} verified`),
  });
});

test.each([
  ["there is no such file", () => ["verify", "missing.maai"]],
  ["There is no .maai file", () => ["verify", scratchFolder()]],
  ["is not a Maai replay", () => ["info", "package.json"]],
  [
    "frame 600",
    () => [
      "stats",
      saved(
        "a.maai",
        edited(goldenBytes("timeout"), (file) => file.parts[0][3]++),
      ),
    ],
  ],
  ["json, csv", () => ["export", DUEL, "--format", "xml"]],
])("bad input gets one line and status 2: %s", (words, commandArguments) => {
  const { status, stdout, stderr } = maai("replay", ...commandArguments());
  expect([status, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringContaining(words), ""]]);
});

test("the files that cost a decoder most are refused within 128 MB of heap", () => {
  const folder = scratchFolder();
  const listOf = (count, byte) => {
    const head = Buffer.from([0xdd, 0, 0, 0, 0]);
    head.writeUInt32BE(count, 1);
    return Buffer.concat([
      Buffer.from("\x82\xa4maai\x01\xa5setup", "latin1"),
      head,
      Buffer.alloc(count, byte),
    ]);
  };
  saved("1-numbers.maai", listOf(7_190_000, 0x01), folder);
  saved("2-cut.maai", listOf(7_190_000, 0x01).subarray(0, -1), folder);
  saved("3-maps.maai", listOf(7_190_000, 0x80), folder);
  saved("4-nested.maai", listOf(7_190_000, 0x91), folder);
  saved("5-huge.maai", listOf(20_000_000, 0x01), folder);
  const command = [
    "--max-old-space-size=128",
    join(inject("productFolder"), "cli/maai.js"),
    "replay",
    "verify",
    folder,
    "--json",
  ];
  const verdicts = JSON.parse(spawnSync(process.execPath, command, { encoding: "utf8" }).stdout);
  expect(verdicts.map(({ fault }) => fault)).toEqual([
    "damaged",
    "cut",
    "past-limits",
    "past-limits",
    "past-limits",
  ]);
});

test("stats gives each player's figures for the match and for each round", () => {
  const { players, rounds } = maai("replay", "stats", DUEL, "--json").json();
  const total = rounds.reduce((sum, round) => sum + round.players[1].damage.total.value, 0);
  expect(rounds).toMatchObject(golden("plateau-duel").result.rounds);
  expect(Object.keys(players[1])).toEqual([
    "name",
    "damage",
    "accuracy",
    "attacks",
    "punishes",
    "afterBlocking",
    "gettingUp",
    "scorecard",
  ]);
  expect(players[1].damage.total.value).toBeCloseTo(total);
});

test("export writes JSON with the names as they are, and CSV in which they stay text", () => {
  const replay = golden("plateau-duel");
  const file = saved("a.maai", writeReplay({ ...replay, setup: named(replay.setup, "=1+1", 'Zoë, "Z"') }));
  expect(maai("replay", "export", file, "--format", "json").json()).toMatchObject({
    names: ["=1+1", 'Zoë, "Z"'],
    checksum: replay.checksum,
  });

  const { stdout } = maai("replay", "export", file, "--format", "csv");
  expect(stdout).toMatch(/^frame,round,type,player,name,move,damage,counter,reason\r\n/);
  expect(stdout).toContain(",hit,1,'=1+1,");
  expect(stdout).toContain(',hit,2,"Zoë, ""Z""",');
  maai("replay", "export", file, "--out", `${file}.csv`);
  expect(readFileSync(`${file}.csv`, "utf8")).toBe(`\ufeff${stdout}`);
});

test("no name, in a file or of one, can steer the terminal", () => {
  const replay = golden("timeout");
  const hostile = { ...replay, setup: named(replay.setup, "\u001b[2Jx\ty", "\u202eb") };
  const file = saved("\u202e.maai", writeReplay(hostile));
  const rules = saved("rules.json", JSON.stringify({ "\u001b[2J": 1 }));
  const printed = ["info", "stats", "verify"].map((command) => maai("replay", command, file).stdout);
  for (const text of [...printed, maai("match", "--rules", rules).stderr]) {
    expect(text).toContain("\ufffd");
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("coach gives chances and moments as JSON, and the same moments as text", () => {
  const { chances, moments } = maai("replay", "coach", DUEL, "--json").json();
  expect(chances[0]).toEqual({ frame: 180, p1: expect.any(Number) });
  expect(moments.find(({ kind }) => kind === "certain")).toMatchObject({
    frame: expect.any(Number),
    player: expect.any(Number),
    cost: expect.any(Number),
    advice: [{ at: expect.any(Number), press: expect.stringMatching(/light|heavy|grab|special/) }],
  });
  const { stdout } = maai("replay", "coach", DUEL);
  expect(moments.filter(({ text }) => !stdout.includes(text))).toEqual([]);
});
