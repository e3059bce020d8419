// Lets `npm start` and `npm test` work on a fresh clone, after a pull that changed the lock file, and after
// a change of Node. Even Node 12 must be able to read this file, to be told that it is too old.
import "./check-node.mjs";
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

function install() {
  console.error("Installing dependencies...");
  // No dependency needs its install script, and ours would only build twice.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0 ? 0 : 1);
}

const modifiedMs = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const installedMs = modifiedMs("node_modules/.package-lock.json");

if (installedMs === 0 || installedMs < modifiedMs("package-lock.json")) install();
// Under a Node that is too old, npm leaves out the bundler's native part and still reports success.
else import("vite").catch(install);
