import { spawnSync } from "node:child_process";
import { linkSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { fixture, golden, goldenBytes } from "../../replays/samples.ts";
import { maai, scratchFolder } from "../../support/maai.ts";

const RULES = '{"roundSeconds": 1}';
const oneLine = (words) => ({
  status: 2,
  stderr: expect.stringMatching(new RegExp(`^maai: .*${words}.*\n$`)),
});

/** A folder with a replay and a rule file in it, and a shell there. */
function workplace() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  writeFileSync(at("a.maai"), goldenBytes("timeout"));
  writeFileSync(at("rules.json"), RULES);
  const env = {
    ...process.env,
    NODE: process.execPath,
    MAAI: resolve(inject("productFolder"), "cli/maai.js"),
  };
  const sh = (line) =>
    spawnSync("sh", ["-c", `maai() { "$NODE" "$MAAI" "$@"; }; ${line}`], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
  return { at, sh, files: () => readdirSync(folder).sort() };
}

describe.skipIf(process.platform !== "linux")("in a shell", () => {
  test.each([
    "maai replay export a.maai --out a.maai",
    "maai replay export a.maai --out new/../a.maai",
    "maai replay export a.maai --out soft",
    "maai replay export hard --out a.maai",
    "maai replay export - --out a.maai < a.maai",
    "maai replay info a.maai >> hard",
    "maai match --rules rules.json --out ./rules.json",
  ])("a file that is read is never written over: %s", (line) => {
    const { at, sh } = workplace();
    symlinkSync("a.maai", at("soft"));
    linkSync(at("a.maai"), at("hard"));
    expect(sh(line)).toMatchObject(oneLine("would write over"));
    expect(readFileSync(at("a.maai")).equals(goldenBytes("timeout"))).toBe(true);
    expect(readFileSync(at("rules.json"), "utf8")).toBe(RULES);
  });

  test.each(["maai replay export a.maai --table frames", "maai match --seed 1"])(
    "a write that fails half way leaves the old file, and nothing else: %s",
    (line) => {
      const { at, sh, files } = workplace();
      writeFileSync(at("old"), "precious");
      expect(sh(`ulimit -f 1; ${line} --out old`)).toMatchObject(oneLine("Cannot write old"));
      expect([readFileSync(at("old"), "utf8"), files()]).toEqual([
        "precious",
        ["a.maai", "old", "rules.json"],
      ]);
    },
  );

  test("a file that is replaced keeps its rights, and a link to it stays a link", () => {
    const { at, sh } = workplace();
    writeFileSync(at("old"), "", { mode: 0o600 });
    symlinkSync("old", at("soft"));
    sh("maai replay export a.maai --out soft");
    expect(JSON.parse(readFileSync(at("old"), "utf8")).checksum).toBe(golden("timeout").checksum);
    expect(statSync(at("old")).mode & 0o777).toBe(0o600);
  });

  test("- is standard output and input", () => {
    const { sh, files } = workplace();
    const { checksum } = JSON.parse(sh("maai match --seed 1 --json").stdout);
    const piped = sh("maai match --seed 1 --out - | maai replay export - --out -");
    expect([JSON.parse(piped.stdout).checksum, files()]).toEqual([checksum, ["a.maai", "rules.json"]]);
  });

  test("a reader that stops early is no fault", () => {
    expect(workplace().sh("maai replay export a.maai --table frames | head -c 1")).toMatchObject({
      stdout: "[",
      stderr: "",
    });
  });

  test.each([
    ["maai replay export a.maai --out --json", "--out <file> needs a value"],
    ["maai match --out --seed=4", "--out <file> needs a value"],
    ["maai simulate --script --trace", "--script <file> needs a value"],
    ["maai balance --rules --json", "--rules <name or file> needs a value"],
    ["maai match --out ''", "--out is empty"],
    ["maai match --out - --json", "not both"],
    ["maai match --out .", "it is a folder"],
    ["maai match --out a.maai/b", "is not a folder"],
    ["maai replay export a.maai > /dev/full", "the disk is full"],
    ["maai replay info a.maai > /dev/full", "the disk is full"],
    ["maai --help > /dev/full", "the disk is full"],
  ])("%s is one line, and makes no file", (line, words) => {
    const { sh, files } = workplace();
    expect(sh(line)).toMatchObject(oneLine(words));
    expect(files()).toEqual(["a.maai", "rules.json"]);
  });

  test("a pipe is written to, not replaced", () => {
    const { at, sh } = workplace();
    sh("mkfifo pipe; timeout 20 cat pipe > copy & maai replay export a.maai --out pipe; wait");
    expect(statSync(at("pipe")).isFIFO()).toBe(true);
    expect(JSON.parse(readFileSync(at("copy"), "utf8")).checksum).toBe(golden("timeout").checksum);
  });

  test("verify fails each entry of a folder that it cannot read, and checks the rest", () => {
    const { at, sh } = workplace();
    symlinkSync("gone", at("0-dangling.maai"));
    // Nobody can list a folder whose path is too long, whereas root can list one without the right to.
    const name = "d".repeat(200);
    sh(`mkfifo b.maai; mkdir -p ${`${name}/`.repeat(21)}`);
    const { status, stdout } = sh(`maai replay verify . --json; status=$?; rm -r ${name}; exit $status`);
    const unreadable = (words) => ({
      ok: false,
      fault: "unreadable",
      message: expect.stringContaining(words),
    });
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      [
        unreadable("no such file"),
        { file: "a.maai", ok: true },
        unreadable("not a file"),
        unreadable("too long"),
      ],
    ]);
  });
});

test.each([
  ["match --rules tests/fixtures/fighter-v1.json", "is a fighter file, not a rule file"],
  ["balance --rules replays/golden/timeout.maai", "is a replay, not a rule file"],
  ["simulate --script tests/fixtures/rules/v1.json", "is a rule file, not a script"],
  ["desync tests/fixtures/backup-v1.json", "is a backup, not a desync report"],
  ["replay info tests/fixtures/desync-v1.json", "is a desync report, not a replay"],
  ["replay stats tests/fixtures/replay-library-v1.zip", "is a zip, not a replay"],
  ["replay info https://example.org/#/join/7KQ2-XM9D", "leads to a room, not to a replay"],
])("the wrong kind of file is named for what it is: %s", (line, words) => {
  expect(maai(...line.split(" "))).toMatchObject(oneLine(words));
});

test("a replay's link does for its file, as mail delivers it", () => {
  const link = `https://example.org/#%2Freplay%2Flink%2F${fixture("replay-link-v1.txt")}`.replace(
    /.{76}/g,
    "$&\n",
  );
  expect(maai("replay", "info", link, "--json").json().checksum).toBe(golden("timeout").checksum);
  expect(maai("replay", "verify", link.slice(0, -50), "--json").json()).toMatchObject([{ fault: "cut" }]);
});

test("a press that is never played is named on standard error", () => {
  const script = join(scratchFolder(), "late.json");
  writeFileSync(script, '{"frames":10,"p1":{"inputs":[{"at":50,"press":"light"}]}}');
  expect(maai("simulate", "--script", script).stderr).toMatch(/p1.inputs\[0\] was never played/);
});
