// How much a perfect best response gains against the hard CPU of Reads, over every standing that can arise.
// It takes minutes and 2 GB, so it is not among the suites: `node scripts/run.mjs bench/reads/best-response.ts`.

import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../src/content/setup.ts";
import { HEALTH_SCALE, pairOf, readsRulesOf, type Standing, standingOf } from "../../src/engine/index.ts";
import { equilibriumOf } from "../../src/play/cpu/reads/equilibrium.ts";
import { chanceFor, turnsOf } from "../../src/play/cpu/reads/payoffs.ts";

const SLOTS = 2 ** 27;
const entrants = pairOf(() => ({ name: "CPU", pick: DEFAULT_PICK }));
const match = matchFrom(resolveSetup(builtInRulebook("reads"), {}, entrants, 0));
const equilibrium = equilibriumOf(match);

// A Map holds too few, so this is a hash table by hand.
const keys = new Float64Array(SLOTS);
const chances = new Float32Array(SLOTS);
let standings = 0;

function keyOf({ health, meter, leader, combo, position }: Standing): number {
  const healths = (health[0] / HEALTH_SCALE) * 128 + health[1] / HEALTH_SCALE;
  const role = (combo * 4 + leader + 1) * 16 + position + readsRulesOf(match).ground;
  return ((healths * 128 + meter[0]) * 128 + meter[1]) * 1024 + role;
}

function slotOf(key: number): number {
  let slot = Math.imul(Math.imul(key / 1024, 0x9e3779b1) ^ (key % 1024), 0x85ebca6b) >>> 5;
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) % SLOTS;
  return slot;
}

/** One for each depth of the recursion, since each reuses its matrix. */
const turns = Array.from({ length: 128 }, () => turnsOf(match, exploit));
let depth = 0;

/** Player 1's chance, knowing the mix that the CPU plays as player 2 in every standing. */
function exploit(standing: Standing): number {
  const key = keyOf(standing);
  if (keys[slotOf(key)] === key) return chances[slotOf(key)];
  const game = turns[depth++](standing);
  depth--;
  const mix = equilibrium.turnAt(standing).mixes[1];
  let best = 0;
  for (let own = 0; own < game.size; own++) {
    let chance = 0;
    for (let other = 0; other < game.size; other++) chance += mix[other] * chanceFor(0, game, own, other);
    best = Math.max(best, chance);
  }
  const slot = slotOf(key);
  keys[slot] = key;
  chances[slot] = best;
  if (++standings === SLOTS - 1) throw new Error("There are more standings than slots.");
  return best;
}

const percent = 100 * exploit(standingOf(match));
console.log(
  `A best response takes ${percent.toFixed(2)}% of rounds, where 50% is even (${standings} standings).`,
);
