// What programs written against a release rely on. Lines may be added here, but never changed or removed.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as netcode from "../../netcode/index.ts";
import * as transport from "../../netcode/transports/peerjs.ts";
import { maai, scratchFolder } from "../support/maai.ts";

const words = (text) => text.trim().split(/\s+/);
const missing = (promised, present) => words(promised).filter((name) => !present.includes(name));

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
const ROUNDS = "rounds[].winner rounds[].reason rounds[].frames";

test.each([
  ["match --seed 1 --rules quick", `winner frames checksum finished seed ${ROUNDS}`],
  [
    `replay info ${golden}`,
    `winner frames checksum finished seconds seed engine names fighters stage rules ${ROUNDS}`,
  ],
  [`replay verify ${golden}`, "[].ok [].winner [].frames [].checksum"],
  [
    "netsim --frames 120",
    "inSync frames checksum peers[].rollbacks peers[].depths.mean peers[].depths.max peers[].stalls peers[].bytes",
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
    "x health state stamina guard pressure momentum breaths score canAct",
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

test("the pages that links lead to", () => {
  const pages = words("online join watch quick replays replay creator versus training");
  expect(pages.filter((page) => !existsSync(`src/screens/${page}/screen.tsx`))).toEqual([]);
});
