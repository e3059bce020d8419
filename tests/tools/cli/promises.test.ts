// What programs written against a release rely on. Lines may be added here, but never changed or removed.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as netcode from "../../../netcode/index.ts";
import * as transport from "../../../netcode/transports/peerjs.ts";
import { rulebookFrom } from "../../../src/content/rulebook.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { doJob } from "../../../src/tools/balance/jobs.ts";
import { reportOn } from "../../../src/tools/balance/report.ts";
import { maai, scratchFolder } from "../../support/maai.ts";

const words = (text) => text.trim().split(/\s+/);
const missing = (promised, present) => words(promised).filter((name) => !present.includes(name));
/** `under("a b", "x y")` is "a.x a.y b.x b.y". */
const under = (parents, fields) =>
  words(parents)
    .flatMap((parent) => words(fields).map((field) => `${parent}.${field}`))
    .join(" ");

/** Every path into a JSON value, with `[]` for any item of a list. */
function pathsIn(value, prefix = "") {
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, `${prefix}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, field]) => {
    const path = prefix ? `${prefix}.${name}` : name;
    return [path, ...pathsIn(field, path)];
  });
}

test("the package's exports", () => {
  const { bin, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(missing("maai ./netcode ./netcode/peerjs", Object.keys({ ...bin, ...exports }))).toEqual([]);
  const rollback = `createSession createSpectator createSpectatorFeed createSyncTest createFrameClock createInputLatch
    createSimulatedLinks impairLink suggestDelay FRAME_MS MAX_INPUT_DELAY MAX_ROLLBACK PROTOCOL_VERSION`;
  expect(missing(rollback, Object.keys(netcode))).toEqual([]);
  expect(
    missing("dial listen randomToken TransportFailure MAX_MESSAGE_BYTES", Object.keys(transport)),
  ).toEqual([]);
});

test.each([
  ["serve", "--port --host --ice --turn-secret --turn-secret-file --trust-proxy --per-address"],
  ["match", "--p1 --p2 --p1-fighter --p2-fighter --rules --stage --seed --out"],
  ["simulate", "--script --rules --trace"],
  [
    "netsim",
    "--rtt --jitter --loss --duplicates --reorder --outage --outage-at --drift --delay --p2-delay --window --frames --seed",
  ],
  ["balance", "--matches --rules --stage --seed --plans --threads"],
  ["desync", ""],
  ["replay info", ""],
  ["replay verify", ""],
  ["replay stats", ""],
  ["replay export", "--format --table --out"],
])("the flags of maai %s", (command, flags) => {
  const { status, stdout } = maai(...words(command), "--help");
  expect([status, missing(`${flags} --json --help`, stdout.match(/--[a-z\d-]+/g))]).toEqual([0, []]);
});

const golden = "replays/golden/plateau-duel.maai";
const ROUNDS = under("rounds[]", "winner reason frames");
const INFO = `winner frames checksum finished seconds seed engine names fighters stage rules ${ROUNDS}`;
const READS_LINES = "jab grab parry light heavy throw special guard sidestep tech break none total";

function statistics(sections) {
  const lines = Object.entries(sections).map(([section, names]) => under(section, names));
  return under("players[] rounds[].players[]", `name ${under(lines.join(" "), "value moments")}`);
}

test.each([
  ["match --seed 1 --rules quick", `winner frames checksum finished seed ${ROUNDS}`],
  [`replay info ${golden}`, INFO],
  [
    `replay verify ${golden} README.md`,
    "[].file [].ok [].winner [].frames [].checksum [].finished [].fault [].message",
  ],
  [
    `replay export ${golden}`,
    `${INFO} setup.seed setup.rules setup.stage setup.players inputs
    ${under("events[]", "frame round type player name move damage counter reason")}`,
  ],
  [
    `replay stats ${golden}`,
    `${INFO} ${statistics({
      damage: "light heavy forwardHeavy grab special chip total",
      accuracy: "percent thrown landed blocked parried dodged teched whiffed interrupted",
      punishes: "taken missed",
      afterBlocking:
        "light heavy forwardHeavy grab special parry evade step backdash guard walkForward walkBack stand",
      scorecard: `cleanHit comboHit sequence special knockdown damage block parry dodge engagement centre
        exhaustion whiff total`,
    })}`,
  ],
  [
    "replay stats replays/golden/reads-dojo.maai",
    statistics({ picks: READS_LINES, turnsWon: READS_LINES, damage: READS_LINES }),
  ],
  [
    "netsim --frames 120",
    `inSync frames checksum seconds ${under("peers[].depths", "mean max counts")}
    ${under("peers[]", "player status confirmedFrames pingMs rollbacks stalls bytes bytesPerSecond")}`,
  ],
  [
    "desync tests/fixtures/desync-v1.json",
    "frame engine players checksums fields[].field fields[].values strayed",
  ],
])("the JSON of maai %s", (command, fields) => {
  expect(missing(fields, pathsIn(maai(...words(command), "--json").json()))).toEqual([]);
});

test.each([
  [
    { frames: 20, p1: { x: 0, inputs: [{ at: 0, press: "heavy" }] } },
    `x health state stamina guard pressure momentum breaths score canAct action initiative combo cooldownSeconds
    exhausted lead`,
    "events[].counter",
  ],
  [{ rules: "reads", p1: { picks: ["jab"] } }, "health meter combo stance", "position"],
])("the JSON of maai simulate, for %j", (script, fighterFields, more) => {
  const file = join(scratchFolder(), "scene.json");
  writeFileSync(file, JSON.stringify(script));
  const result = maai("simulate", "--script", file, "--trace", "--json").json();
  const fields = `checksum trace events[].frame events[].type events[].player events[].move events[].damage ${more}`;
  expect([
    ...missing(fields, pathsIn(result)),
    ...missing(fighterFields, Object.keys(result.fighters[0])),
  ]).toEqual([]);
});

test.each([
  ["events", "frame,round,type,player,name,move,damage,counter,reason"],
  ["frames", "frame,round,phase,p1_buttons,p1_action,p1_x,p1_health,p2_buttons,p2_action,p2_x,p2_health"],
  ["stats", "round,player,name,section,line,value"],
])("the first columns of the %s table", (table, headings) => {
  const { stdout } = maai("replay", "export", golden, "--format", "csv", "--table", table);
  expect(stdout.slice(0, headings.length)).toBe(headings);
});

// The command prints this report as it is, after a search for strings that takes too long for here.
test("the JSON of maai balance", async () => {
  const rulebook = rulebookFrom({ extends: "quick", roundSeconds: 2 }, placeIn("test"));
  const run = async (job) =>
    "kind" in job ? { blows: [], isEndless: false } : "guessesOf" in job ? [] : doJob(rulebook, job);
  const report = await reportOn({ rulebook, stage: "plateau", seed: 1, matches: 2, run }, 1);
  const estimate = (parents) => under(parents, "value low high");
  const fields = `rules stage seed matches ${estimate("leftSidePercent targets[].measured")}
    ${under("matchups[] ladder[] oneNotePlans[] masherAgainstEasy strongestPlans[]", `matches wins losses ${estimate("winPercent")}`)}
    matchups[].fighters ladder[].levels ${under("oneNotePlans[] strongestPlans[]", "plan fighter")}
    ${under("pace.easy pace.normal pace.hard", `rounds ${estimate("roundSeconds roundsPerMatch clockPercent")}`)}
    ${under("pace.hard.endingPercent", "decisive ko ringOut suddenDeath timeout decision")}
    usage[].fighter ${under("usage[].moves[]", "move perRound hitPercent")}
    ${under("usage[].perRound", "blocks parries techs breaks guardBreaks")}
    ${under("strings[]", "fighter kind place blows isEndless")} ${under("targets[]", "target least most verdict")}`;
  expect(missing(fields, pathsIn(report))).toEqual([]);
});

test("the pages that links lead to", () => {
  const pages =
    words(`online host join watch quick replays replay creator versus training lessons arcade profile
    settings controls`);
  expect(pages.filter((page) => !existsSync(`src/screens/${page}/screen.tsx`))).toEqual([]);
});
