// Writes all that a release freezes. Run it again after tuning, and never once the release is out:
//
//   node scripts/run.mjs scripts/pin-release.ts [MATCHES]
//
// The link dictionary holds the roster, which keeps links short. The corpus pins the engine: of MATCHES played
// under random rules and inputs, it keeps those that show most that is new. With 0 it is left as it is.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { foldUnpaired } from "../replays/format/tables.ts";
import { createRecorder, type Replay, readReplay, writeReplay } from "../replays/index.ts";
import { LINK_VERSION } from "../replays/link/link.ts";
import { recordInputs } from "../replays/recorder.ts";
import { matchFrom } from "../src/content/compile/match.ts";
import { builtInRulebook, type Rulebook, rulebookFrom } from "../src/content/rulebook.ts";
import { type MatchSetup, resolveSetup } from "../src/content/setup.ts";
import {
  Action,
  AttackKind,
  Button,
  type Buttons,
  ENGINE_VERSION,
  type Fighter,
  forwardButton,
  healthStateOf,
  type Match,
  MoveId,
  moveOf,
  type Pair,
  pairOf,
  SIDES,
  type Side,
  step,
} from "../src/engine/index.ts";
import { BadInput, placeIn } from "../src/parsing/bad-input.ts";
import { createDice, type Dice } from "../src/play/cpu/dice.ts";
import { createCpu } from "../src/play/cpu/index.ts";
import type { Controller } from "../src/play/driver.ts";
import { tableDigestsOf } from "./table-digests.ts";

const RELEASE = `tests/fixtures/release-${ENGINE_VERSION}`;
const CORPUS = `${RELEASE}/corpus`;
const DICTIONARY = `replays/link/dictionary-${LINK_VERSION}.json`;
const CANDIDATES = Number(process.argv[2] ?? 3_000);
const MOST_FRAMES = 2_400;
const MOST_BYTES = Math.min(720_000, CANDIDATES * 2_000);

interface JsonSchema {
  readonly type?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly enum?: readonly string[];
  readonly items?: JsonSchema;
  readonly allOf?: readonly { readonly $ref: string }[];
  readonly anyOf?: readonly JsonSchema[];
  readonly properties?: Readonly<Record<string, JsonSchema>>;
}

const schemaOf = (name: string): JsonSchema =>
  JSON.parse(readFileSync(`public/schemas/${name}.json`, "utf8"));
const ROWS = (schemaOf("fighter") as { definitions: Record<string, JsonSchema> }).definitions;

/** Changes about `percent` of the figures: mostly to something near, and sometimes to a limit. */
function vary(value: unknown, schema: JsonSchema, dice: Dice, percent: number): unknown {
  const row = ROWS[schema.allOf?.[0].$ref.split("/").pop() ?? ""];
  const { type, minimum = 0.1, maximum = 100, items, properties } = row ?? schema.anyOf?.at(-1) ?? schema;
  if (Array.isArray(value))
    return value[0] === 0 ? value : value.map((item) => vary(item, items ?? {}, dice, percent));
  if (typeof value === "object" && value) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(
      fields.map(([name, field]) => [name, vary(field, properties?.[name] ?? {}, dice, percent)]),
    );
  }
  if (!dice.chance(percent)) return value;
  if (typeof value === "boolean") return !value;
  if (typeof value !== "number") return schema.enum ? dice.pick(schema.enum) : value;
  const near = (value || 1) * (dice.between(30, 220) / 100);
  const figure = dice.chance(15) ? dice.pick([minimum, maximum]) : Math.max(minimum, Math.min(maximum, near));
  return type === "integer" ? Math.round(figure) : Number(figure.toFixed(3));
}

function randomRulebook(dice: Dice, mode: string): Rulebook {
  const base = builtInRulebook(mode);
  const percent = dice.pick([0, 2, 6, 15]);
  const section = (entries: ReadonlyMap<string, unknown>, schema: string): unknown =>
    Object.fromEntries([...entries].map(([id, entry]) => [id, vary(entry, schemaOf(schema), dice, percent)]));
  const planks = { ...base.stages.get("bridge")?.planks, minSeconds: 1, maxSeconds: 2, warningSeconds: 1 };
  const shortBridge = { ...base.stages.get("bridge"), edge: 4, planks };
  const file = {
    ...(vary(base.rules, schemaOf("rules"), dice, percent) as object),
    breaths: dice.between(1, 3),
    roundSeconds: mode === "reads" ? 0 : dice.pick([0, 1, 3, 8, 20, 60]),
    allowDraws: dice.chance(30),
    suddenDeathSeconds: dice.pick([1, 5]),
    health: dice.pick([6, 20, 50, 100, 100]),
    flow: { countdownSeconds: dice.pick([1, 1, 2]), freezeFrames: 2, resultFrames: 3, decisionFrames: 5 },
    fighters: section(base.fighters, "fighter"),
    specials: section(
      new Map(
        [...base.specials].map(([id, each]) => [id, { ...each, cooldownSeconds: dice.pick([1, 4, 30]) }]),
      ),
      "special",
    ),
    stages: section(new Map<string, unknown>([...base.stages, ["short", shortBridge]]), "stage"),
  };
  try {
    return rulebookFrom(file, placeIn("The random rules"));
  } catch (error) {
    if (error instanceof BadInput) return randomRulebook(dice, mode);
    throw error;
  }
}

/** Holds a few favourite buttons, in any combination, for random lengths of time. */
function masher(dice: Dice, side: Side): Controller {
  const favourites = Object.values(Button).flatMap((button) =>
    Array<Buttons>(dice.pick([0, 1, 1, 4])).fill(button),
  );
  const choices = [0, 0, forwardButton(side), forwardButton(side), ...favourites];
  const longest = dice.pick([5, 12, 30]);
  let held = 0;
  let framesLeft = 0;
  return () => {
    if (framesLeft-- > 0) return held;
    framesLeft = dice.between(1, longest);
    held = dice.pick(choices) | (dice.chance(35) ? dice.pick(choices) : 0);
    return held;
  };
}

function randomPlayer(dice: Dice, side: Side, { rules, seed }: MatchSetup): Controller {
  const noise = masher(dice, side);
  const kind = dice.pick([
    "idle",
    "grappler",
    "grappler",
    "masher",
    "masher",
    "masher",
    "cpu",
    "cpu",
    "cpu",
    "cpu",
  ]);
  if (kind === "idle") return () => 0;
  if (kind === "grappler" && !rules.reads) {
    return () =>
      dice.chance(25) ? dice.pick([Button.grab, Button.grab, Button.special]) : forwardButton(side);
  }
  if (kind !== "cpu" || rules.reads) return noise;
  const cpu = createCpu(dice.pick(["normal", "hard"] as const), side, seed);
  const noisyFrames = dice.pick([0, 15, 40]);
  return (match) => {
    const buttons = cpu(match);
    return (match.flow.frame + 50 * side) % 120 < noisyFrames ? noise(match) : buttons;
  };
}

/** The same presses from the other side, which is how blows trade, Grabs meet and rounds are drawn. */
function mirrored(buttons: Buttons): Buttons {
  const directions = (buttons & Button.left ? Button.right : 0) | (buttons & Button.right ? Button.left : 0);
  return (buttons & ~(Button.left | Button.right)) | directions;
}

/** A sight that begins with this must be in the corpus. The others are kept as far as there is room. */
const ESSENTIAL = "!";

/** Names each thing that happened in the last step, with the circumstances that the rules might ask about. */
function noteSights(
  match: Match,
  { players, rules }: MatchSetup,
  before: readonly number[],
  into: Set<string>,
): void {
  const { flow, events, fighters } = match;
  const mode = rules.reads ? "reads" : "duel";
  const happened = events.records.slice(0, events.count);
  const together = happened.map(({ type }) => type).sort();
  if (happened.length > 0) into.add(`${mode} ${together} ${flow.suddenDeath} ${flow.clock === 0}`);
  for (const { type, side, move, reason, counter, amount } of happened) {
    const what = `${mode} ${type} ${move} ${reason} ${counter}`;
    const losses = fighters.map(({ loss }) => loss);
    into.add(`${ESSENTIAL} ${what} ${side === -1}`);
    into.add(`${what} ${side} ${losses} ${match.stage.walls} ${amount === 0}`);
    if (type === "roundEnd") into.add(`${ESSENTIAL} ${mode} ${losses} ${together.includes("hit")}`);
    if (side === -1) continue;
    const doer = fighters[side];
    const { fighter, special } = players[side];
    into.add(`${what} ${before[side]} ${before[1 - side]} ${doer.cancels} ${doer.opponent.pick}`);
    into.add(`${what} ${healthStateOf(match, doer)} ${doer.pressure > 1} ${doer.momentum > 2}`);
    if (type === "catch")
      into.add(`${ESSENTIAL} ${what} ${side} ${before[1 - side] === GRABBING} ${together.includes("tech")}`);
    if (type === "attack") into.add(`${ESSENTIAL} ${what} ${doer.cancels}`);
    if (type === "break" && rules.reads)
      into.add(`${ESSENTIAL} ${what} ${doer.opponent.pick} ${doer.opponent.meter < 10}`);
    if (type === "hit" && move >= MoveId.special)
      into.add(`${ESSENTIAL} ${mode} ${fighter.name} ${move === MoveId.special ? special.name : move}`);
  }
}

/** Stands for the action of a fighter whose Grab is about to be active. */
const GRABBING = -1;

function doingOf(fighter: Fighter): number {
  const isGrab = fighter.action === Action.attack && moveOf(fighter).base === AttackKind.grab;
  return isGrab && fighter.actionFrame === fighter.startup - 1 ? GRABBING : fighter.action;
}

function play(seed: number): {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly sights: Set<string>;
} {
  const dice = createDice(`corpus ${seed}`);
  const mode = dice.pick(["duel", "duel", "duel", "judged", "reads", "reads"]);
  const rulebook = dice.chance(6) ? builtInRulebook(mode) : randomRulebook(dice, mode);
  const anyOf = (entries: ReadonlyMap<string, unknown>): string => dice.pick([...entries.keys()]);
  const picks = pairOf(() => ({ style: anyOf(rulebook.fighters), special: anyOf(rulebook.specials) }));
  const isMirror = dice.chance(25);
  const isTwins = isMirror && dice.chance(50);
  const entrants = pairOf((side) => ({ name: `Player ${side + 1}`, pick: picks[isTwins ? 0 : side] }));
  const setup = resolveSetup(rulebook, { stage: anyOf(rulebook.stages) }, entrants, seed);

  const match = matchFrom(setup);
  const recorder = createRecorder(setup);
  const players = pairOf((side) => randomPlayer(dice, side, setup));
  const sights = new Set<string>();
  while (!recorder.isComplete && recorder.frames < MOST_FRAMES) {
    const first = players[0](match);
    const second = isMirror ? mirrored(first) : players[1](match);
    const before = match.fighters.map(doingOf);
    step(match, first, second);
    recorder.record(first, second);
    noteSights(match, setup, before, sights);
  }
  return { name: `${mode}-${seed}`, bytes: writeReplay(recorder.replay()), sights };
}

/** Two fighters who start close together. Each press is a button and a frame of the fight. */
function staged(
  rules: object,
  special: string,
  presses: Pair<readonly (readonly [Buttons, number])[]>,
): Replay {
  const file = { space: { mark: 0.5 }, flow: { countdownSeconds: 1 }, ...rules };
  const entrants = pairOf((side) => ({ name: `Player ${side + 1}`, pick: { style: "baseline", special } }));
  const inputs = pairOf(() => new Uint16Array(200));
  for (const side of SIDES) for (const [button, frame] of presses[side]) inputs[side][60 + frame] = button;
  return recordInputs(resolveSetup(rulebookFrom(file, placeIn("The staged rules")), {}, entrants, 1), inputs);
}

/** What chance does not bring about: it takes two exact presses. */
function rarities(): Record<string, Replay> {
  const moves = {
    heavy: { active: 1, recovery: 1, hitstop: 0, knockback: 2 },
    light: { startup: 1, reach: 5 },
  };
  const nearEdge = { fighters: { baseline: { moves } }, stages: { plateau: { edge: 2 } } };
  return {
    "throw-meets-grab": staged({}, "millstone", [[[Button.special, 0]], [[Button.grab, 0]]]),
    "grab-meets-throw": staged({}, "millstone", [[[Button.grab, 0]], [[Button.special, 0]]]),
    "grab-meets-thrower": staged({}, "bola", [[[Button.special, 0]], [[Button.grab, 0]]]),
    "hit-while-falling": staged(nearEdge, "haymaker", [
      [
        [Button.heavy, 0],
        [Button.light, 18],
      ],
      [],
    ]),
  };
}

function writeDictionary(): void {
  const { fighters, stages } = builtInRulebook();
  const sample = (rules: string, style: string, stage?: string): ReturnType<typeof foldUnpaired> => {
    const entrants = pairOf(() => ({ name: "Player", pick: { style } }));
    return foldUnpaired(resolveSetup(builtInRulebook(rules), { stage }, entrants, 0));
  };
  const samples = [
    ...[...stages.keys()].map((stage) => sample("duel", "baseline", stage).stage),
    ...[...fighters.keys()].map((style) => sample("duel", style).players[0]),
    ...["reads", "duel"].map((rules) => sample(rules, "baseline").rules),
  ];
  writeFileSync(DICTIONARY, `${JSON.stringify(samples)}\n`);
}

function writeCorpus(): void {
  rmSync(CORPUS, { recursive: true, force: true });
  mkdirSync(CORPUS, { recursive: true });
  for (const [name, replay] of Object.entries(rarities()))
    writeFileSync(`${CORPUS}/${name}.maai`, writeReplay(replay));
  const candidates = Array.from({ length: CANDIDATES }, (_, seed) => play(seed));
  const sightings = new Map<string, number>();
  for (const { sights } of candidates)
    for (const sight of sights) sightings.set(sight, (sightings.get(sight) ?? 0) + 1);

  for (let bytesLeft = MOST_BYTES; ; ) {
    // A rare sight counts for more, since few other matches could supply it.
    const worth = candidates.map(({ sights, bytes }) => {
      let sum = 0;
      for (const sight of sights) {
        sum += (sight.startsWith(ESSENTIAL) ? 1_000 : 1) * (sightings.get(sight) ?? Infinity) ** -0.25;
      }
      return sum / bytes.length;
    });
    const { name, bytes, sights } = candidates[worth.indexOf(Math.max(...worth))];
    bytesLeft -= bytes.length;
    if (bytesLeft < 0) break;
    writeFileSync(`${CORPUS}/${name}.maai`, bytes);
    for (const sight of [...sights]) sightings.delete(sight);
  }
  const digests = readdirSync(CORPUS).map((file) => [
    file,
    tableDigestsOf(readReplay(readFileSync(`${CORPUS}/${file}`), file)),
  ]);
  writeFileSync(`${RELEASE}/table-digests.json`, `${JSON.stringify(Object.fromEntries(digests), null, 2)}\n`);
}

writeDictionary();
if (CANDIDATES > 0) writeCorpus();
