// Records the golden replays, and the samples of a link and a library entry that are made from one:
//
//   node scripts/run.mjs scripts/record-golden.ts [--overwrite]
//
// It adds only what is missing. A released file must never change, since it stands for the replays that
// players have kept, so --overwrite is for files that have not been released.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Replay, readReplay, writeReplay } from "../replays/index.ts";
import { writeLinkCode } from "../replays/link/link.ts";
import { createPlayer } from "../replays/player.ts";
import { entryOf } from "../src/browser/storage/replay-library/entry.ts";
import { builtInRulebook } from "../src/content/rulebook.ts";
import { type MatchOptions, resolveSetup } from "../src/content/setup.ts";
import { type EventType, type Pair, pairOf, type RoundEnding } from "../src/engine/index.ts";
import type { CpuLevel } from "../src/play/cpu/index.ts";
import { playCpuMatch } from "../src/play/cpu/play-match.ts";

interface Recipe {
  readonly rules: string;
  readonly options: MatchOptions;
  readonly fighters: Pair<string>;
  readonly level: CpuLevel;
  readonly endings: readonly RoundEnding[];
  /** Wishes. Of the seeds whose match has the endings, the one that meets most is recorded. */
  readonly events: readonly EventType[];
  readonly leastRounds?: number;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  "plateau-duel": {
    rules: "duel",
    options: { stage: "plateau" },
    fighters: ["baseline", "swallow"],
    level: "hard",
    endings: ["decisive", "ringOut"],
    events: ["parry", "knockdown", "sequence"],
    leastRounds: 5,
  },
  "bridge-duel": {
    rules: "duel",
    options: { stage: "bridge" },
    fighters: ["heron", "ox"],
    level: "hard",
    endings: ["ringOut"],
    events: ["plankFall", "answer", "knockdown"],
    leastRounds: 4,
  },
  "dojo-duel": {
    rules: "duel",
    options: { stage: "dojo" },
    fighters: ["ox", "baseline"],
    level: "hard",
    endings: ["ko"],
    events: ["guardBreak", "break"],
    leastRounds: 4,
  },
  "judges-decision": {
    rules: "judged",
    options: { stage: "dojo", roundSeconds: 15 },
    fighters: ["swallow", "heron"],
    level: "normal",
    endings: ["decision"],
    events: ["dodge", "tech"],
  },
  timeout: {
    rules: "quick",
    options: { stage: "plateau", roundSeconds: 15 },
    fighters: ["swallow", "ox"],
    level: "easy",
    endings: ["timeout"],
    events: ["blocked", "exhausted"],
  },
  "sudden-death": {
    rules: "quick",
    options: { stage: "bridge", roundSeconds: 1 },
    fighters: ["baseline", "heron"],
    level: "normal",
    endings: ["timeout", "suddenDeath"],
    events: ["hit"],
  },
  "reads-plateau": {
    rules: "reads",
    options: { stage: "plateau", breaths: 2 },
    fighters: ["baseline", "swallow"],
    level: "hard",
    endings: ["ko", "ringOut"],
    events: ["parry", "blocked", "dodge", "tech", "break", "specialUsed"],
  },
  "reads-dojo": {
    rules: "reads",
    options: { stage: "dojo", breaths: 1 },
    fighters: ["heron", "ox"],
    level: "normal",
    endings: ["ko"],
    events: ["break", "specialUsed"],
  },
};

/** The search ends here if any seed has had the endings, and gives up at the second. */
const ENOUGH_SEEDS = 100;
const MAX_SEEDS = 2_000;

function hasEndings({ result }: Replay, { endings }: Recipe): boolean {
  return endings.every((ending) => result.rounds.some(({ reason }) => reason === ending));
}

function wishesMissed(replay: Replay, { events, leastRounds = 1 }: Recipe): number {
  const { journal } = createPlayer(replay);
  const missed = events.filter((wanted) => !journal.some(({ type }) => type === wanted));
  return missed.length + (replay.result.rounds.length < leastRounds ? 1 : 0);
}

function search(name: string, recipe: Recipe): Replay {
  const { rules, options, fighters, level } = recipe;
  const entrants = pairOf((side) => ({ name: `CPU ${side + 1}`, pick: { style: fighters[side] } }));
  let best: Replay | undefined;
  let fewestMissed = Infinity;
  for (let seed = 1; fewestMissed > 0 && seed <= (best ? ENOUGH_SEEDS : MAX_SEEDS); seed++) {
    const replay = playCpuMatch(resolveSetup(builtInRulebook(rules), options, entrants, seed), [
      level,
      level,
    ]);
    const missed = hasEndings(replay, recipe) ? wishesMissed(replay, recipe) : Infinity;
    if (missed < fewestMissed) [best, fewestMissed] = [replay, missed];
  }
  if (best) return best;
  throw new Error(`None of ${MAX_SEEDS} seeds gives the endings that "${name}" asks for. Change its recipe.`);
}

const { overwrite } = parseArgs({ options: { overwrite: { type: "boolean" } } }).values;

function write(path: string, make: () => Uint8Array | string): void {
  if (existsSync(path) && !overwrite) {
    console.log(`kept      ${path} (--overwrite replaces it)`);
    return;
  }
  writeFileSync(path, make());
  console.log(`recorded  ${path}`);
}

for (const [name, recipe] of Object.entries(RECIPES)) {
  write(`replays/golden/${name}.maai`, () => writeReplay(search(name, recipe)));
}

const sample = readReplay(readFileSync("replays/golden/timeout.maai"), "timeout.maai");
const entry = entryOf(sample, { kind: "online", keptAt: Date.UTC(2026, 0, 1), isFavourite: true });
write("tests/fixtures/replay-link-v1.txt", () => `${writeLinkCode(sample, 300)}\n`);
write(
  "tests/fixtures/replay-entry-v1.json",
  () => `${JSON.stringify({ ...entry, bytes: [...entry.bytes] })}\n`,
);
