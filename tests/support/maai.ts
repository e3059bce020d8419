import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";

const command = () => join(inject("productFolder"), "cli/maai.js");
const environment = () => ({ ...process.env, NODE_V8_COVERAGE: process.env.MAAI_COUNTS });

/** Runs the built `maai` command to its end. */
export function maai(...commandArguments) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command(), ...commandArguments], {
    encoding: "utf8",
    // Counting coverage makes its matches three times as slow, and the unit tests cover its logic.
    env: commandArguments[0] === "balance" ? process.env : environment(),
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Starts `maai serve` on loopback, on a free port unless the flags name one. */
export async function serve(...flags) {
  const all = [command(), "serve", "--host", "127.0.0.1", "--port", "0", ...flags];
  const server = spawn(process.execPath, all, { env: environment(), stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const url = await new Promise((resolve, reject) => {
    let output = "";
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const address = /(http:\/\/[^\s/]+)\S*\s/.exec(output);
      if (address) resolve(`${address[1]}/`);
    });
    exited.then(() => reject(new Error(`maai serve stopped before it was ready: ${output}`)));
  });
  const stop = async (signal = "SIGTERM") => {
    server.kill(signal);
    return (await exited)[0];
  };
  return { url, port: new URL(url).port, pid: server.pid, stop };
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "maai-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
