// `maai serve` and a rival, each as a process on loopback that reports what it has used.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";

const REPORT_USAGE = `process.on("message", (what) => {
  if (what === "memory") gc();
  process.send({ ...process.cpuUsage(), ...process.memoryUsage() });
})`;

export interface ServerProcess {
  readonly name: string;
  readonly port: string;
  /** Asking for memory collects garbage first. */
  usage(what: "cpu" | "memory"): Promise<NodeJS.CpuUsage & NodeJS.MemoryUsage>;
}

/** The rival's script must print its address. */
export async function withServers(
  rival: { readonly name: string; readonly script: string },
  measure: (servers: readonly ServerProcess[]) => Promise<void>,
): Promise<void> {
  const folder = `node_modules/.cache/maai/bench-${process.pid}`;
  const children: ChildProcess[] = [];

  async function start(name: string, nodeArguments: readonly string[]): Promise<ServerProcess> {
    const preload = ["--expose-gc", "--import", `data:text/javascript,${REPORT_USAGE}`];
    const child = spawn(process.execPath, [...preload, ...nodeArguments], {
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    children.push(child);
    const usage: ServerProcess["usage"] = async (what) => {
      child.send(what);
      return (await once(child, "message"))[0];
    };
    for await (const output of child.stdout ?? []) {
      const port = /127\.0\.0\.1:(\d+)/.exec(String(output))?.[1];
      if (port) return { name, port, usage };
    }
    throw new Error(`${name} stopped before it was ready.`);
  }

  try {
    execFileSync(process.execPath, ["scripts/build.mjs", folder]);
    await measure([
      await start("maai serve", [`${folder}/cli/maai.js`, ..."serve --host 127.0.0.1 --port 0".split(" ")]),
      await start(rival.name, ["--input-type=module", "--eval", rival.script]),
    ]);
  } finally {
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
}
