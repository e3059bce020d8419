// Stops at once on a Node that the build tools do not run on. Even Node 12 must be able to read this file.
import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const [major, minor] = process.versions.node.split(".").map(Number);
const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
  fits: major === Number(first) ? minor >= Number(second) : sign === ">=" && major > Number(first),
  words: sign === "^" ? `${first} (from ${first}.${second})` : `or ${first} and later`,
}));

if (!ranges.some(({ fits }) => fits)) {
  const wanted = ranges.map(({ words }) => words).join(", ");
  console.error(`Maai needs Node ${wanted}. This is Node ${process.versions.node}.`);
  console.error("Install a newer one from https://nodejs.org, then run the same command again.");
  process.exit(1);
}
