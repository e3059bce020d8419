// `npm run test:soak:rooms -- pairs|evenings COUNT [FIRST_SEED]`
import { simulateEvening, simulatePair } from "./support/simulator.ts";

const [kind = "pairs", count = "1000", firstSeed = "1"] = process.argv.slice(2);
const simulate = kind === "evenings" ? simulateEvening : simulatePair;
const total = { runs: 0, failed: 0 };
for (let seed = Number(firstSeed); total.runs < Number(count); seed++, total.runs++) {
  try {
    for (const [name, value] of Object.entries(await simulate(seed)))
      total[name] = (total[name] ?? 0) + value;
  } catch (error) {
    total.failed++;
    console.error(`Seed ${seed}: ${error.stack}`);
  }
}
console.log(total);
process.exitCode = total.failed > 0 ? 1 : 0;
