// Runs the simulator on the real game: `node scripts/run.mjs tests/netcode/soak.ts [COUNT] [FIRST_SEED]`.
import { endlessDuels } from "../../src/tools/cli/link-trial.ts";
import { simulateMany } from "./support/simulator.ts";

const FRAMES = 3600;
const [count = 10_000, firstSeed = 0] = process.argv.slice(2).map(Number);
const createDuel = endlessDuels(1);

const total = simulateMany(firstSeed, count, () => createDuel().game, FRAMES);
console.log(
  `${count} matches of ${FRAMES} frames from seed ${firstSeed}: no desync, and each equal to offline.`,
);
console.log(total);
