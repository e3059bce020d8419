// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lock file.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const modifiedMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installedMs = modifiedMs("node_modules/.package-lock.json");

if (installedMs === 0 || installedMs < modifiedMs("package-lock.json")) {
  console.error("Installing dependencies...");
  // No dependency needs its install script, and ours would only build twice.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1);
}
