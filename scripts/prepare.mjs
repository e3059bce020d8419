// Builds the package for `npm pack` and for an install from a git URL.
import "./check-node.mjs";
import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";

// Standard output belongs to npm, whose `pack --json` others read.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

if (!existsSync("node_modules/vite")) {
  // npm hands its own settings down, and these two would keep the tools from being installed here.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false");
}
// The compiler would leave the output of deleted files in the package.
rmSync("dist/netcode", { recursive: true, force: true });
run("node scripts/build.mjs && tsc -p netcode/tsconfig.json");
