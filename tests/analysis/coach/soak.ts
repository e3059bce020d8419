// `npm run test:soak:coach -- COUNT` checks every certain moment of that many matches against the replies.
import { checkCertain } from "./certain.ts";

const matches = Number(process.argv[2] ?? 1_000);
const { moments, wrong } = checkCertain(matches);
console.log([...wrong, `${matches} matches, ${moments} certain moments, ${wrong.length} wrong.`].join("\n"));
process.exitCode = wrong.length > 0 || moments === 0 ? 1 : 0;
