import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { kindOfFile } from "../../../content/file-kind.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { decodeText } from "../../../parsing/json.ts";
import { LOOPBACK_RANGES, PRIVATE_RANGES, trustProxies } from "../../server/addresses.ts";
import { iceSource } from "../../server/ice.ts";
import { LIMITS } from "../../server/limits.ts";
import type { RunningServer } from "../../server/server.ts";
import { wholeNumber } from "../arguments.ts";
import { readUserFile } from "../files.ts";
import { JSON_FLAG, type OutputOptions, report, table } from "../output.ts";

interface ServeOptions extends OutputOptions {
  readonly port: number;
  readonly host?: string;
  readonly ice?: readonly string[];
  readonly turnSecret?: string;
  readonly turnSecretFile?: string;
  readonly trustProxy?: readonly string[];
  readonly perAddress: number;
}

const MAX_SECRET_BYTES = 1024;

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the game, its signalling, a relay and STUN on one port")
    .addOption(
      new Option("--port <number>", "port to listen on, or 0 for any free one")
        .env("PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(8080),
    )
    .option("--host <address>", "address to listen on (default: every interface)")
    .option(
      "--ice <urls...>",
      "stun:HOST:PORT, turn:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none",
      addList,
    )
    .addOption(new Option("--turn-secret <secret>", "the secret shared with coturn").env("MAAI_TURN_SECRET"))
    .option("--turn-secret-file <file>", "read that secret from a file")
    .option(
      "--trust-proxy <addresses...>",
      "proxies whose X-Forwarded-For is believed, or none (default: this machine, and with PORT set, private addresses)",
      addList,
    )
    .option(
      "--per-address <number>",
      "sockets that one address may hold, of which a player needs up to eight",
      wholeNumber(1, LIMITS.sockets),
      LIMITS.socketsPerAddress,
    )
    .option(...JSON_FLAG)
    .action(serve);
}

function addList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  const { port, host } = options;
  const ice = iceSource(options.ice ?? [], turnSecretOf(options));
  // A hosting service sets PORT. Elsewhere a private address is a player on the LAN, who could forge the header.
  const isHosted = command.getOptionValueSource("port") === "env";
  const isProxy = trustProxies(
    options.trustProxy ?? [...LOOPBACK_RANGES, ...(isHosted ? PRIVATE_RANGES : [])],
  );
  const limits = { ...LIMITS, socketsPerAddress: options.perAddress };
  // Node would take an empty host, as from an unset variable, to mean every interface.
  if (host?.trim() === "") throw new BadInput("--host is empty. Give an address, or leave the flag out.");
  const webFolder = join(dirname(fileURLToPath(import.meta.url)), "../web");
  if (!existsSync(join(webFolder, "index.html"))) {
    throw new BadInput(`The game is not built in ${webFolder}. Run "npm start", which builds and serves it.`);
  }

  // Loaded late, so that the other commands do not wait for its libraries.
  const { startServer } = await import("../../server/server.ts");
  const server = await startServer({ webFolder, port, host, ice, isProxy, limits }).catch((error) => {
    throw explainListening(error, options);
  });
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, server.stop);
  }
  report(options, { local: server.local, lan: server.lan }, describe);
}

function describe({ local, lan }: Pick<RunningServer, "local" | "lan">): string[] {
  const rows = [["  On this machine:", local], ...lan.map((url) => ["  On your network:", url])];
  return ["Maai is ready. Stop it with Ctrl+C.", ...table(rows)];
}

function turnSecretOf({ turnSecret, turnSecretFile }: ServeOptions): string | undefined {
  if (turnSecretFile === undefined) return turnSecret;
  const bytes = readUserFile(turnSecretFile, MAX_SECRET_BYTES);
  const mayBeSecret = bytes.length <= MAX_SECRET_BYTES && !kindOfFile(bytes);
  const secret = mayBeSecret ? decodeText(bytes, turnSecretFile).trim() : "";
  if (/^[^\r\n]+$/.test(secret)) return secret;
  throw new BadInput(`${turnSecretFile} must hold the TURN secret alone, on one line.`);
}

function explainListening(error: NodeJS.ErrnoException, { port, host }: ServeOptions): Error {
  if (error.code === "EADDRINUSE") {
    const next = `--port ${port === 65_535 ? 8080 : port + 1}`;
    return new BadInput(`Port ${port} is in use. Stop what uses it, or add ${next} (npm start -- ${next}).`);
  }
  if (error.syscall === "listen" && error.code === "EACCES") {
    const cause = port < 1024 ? "needs root, like every port below 1024" : "is reserved by the system";
    return new BadInput(
      `Port ${port} ${cause}. Use --port ${port === 8080 ? 8081 : 8080}, behind a proxy or a tunnel if need be.`,
    );
  }
  if (error.syscall === "listen" || error.syscall === "getaddrinfo") {
    return new BadInput(
      `"${host}" is not an address of this machine. Try --host 127.0.0.1, or leave it out.`,
    );
  }
  return error;
}
