import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

/**
 * Neither rival loads in Node as published, so each is bundled first. `replacements` puts its clock,
 * timers and logging under our control without touching its logic.
 */
export async function bundleRival<Exports>(
  name: string,
  entry: string,
  replacements: Record<string, string>,
): Promise<Exports> {
  const outDir = resolve("node_modules/.cache/maai/rivals");
  await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"', ...replacements },
    oxc: false,
    ssr: { noExternal: true },
    build: {
      ssr: resolve("node_modules", entry),
      outDir,
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: { tsconfig: false, output: { entryFileNames: `${name}.mjs` } },
    },
  });
  return import(/* @vite-ignore */ pathToFileURL(resolve(outDir, `${name}.mjs`)).href);
}
