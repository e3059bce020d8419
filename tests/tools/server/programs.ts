// Starts Debian's nginx and coturn with the configs in deploy/, moved to loopback and free ports.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../support/maai.ts";

export function need(program, debianPackage = program) {
  const { stdout } = spawnSync("sh", ["-c", `PATH=$PATH:/usr/sbin command -v ${program}`], {
    encoding: "utf8",
  });
  if (stdout) return stdout.trim();
  throw new Error(`This test needs ${program}. Install it with \`sudo apt-get install ${debianPackage}\`.`);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs a program until the test ends, and waits for it to listen on `port`. */
export async function runUntilDone(program, programArguments, port) {
  const child = spawn(program, programArguments, { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill() && exited);
  const listens = () =>
    new Promise((resolve) => {
      const stream = connect(port, "127.0.0.1", () => resolve(Boolean(stream.destroy())));
      stream.on("error", () => resolve(false));
    });
  await expect.poll(listens, { timeout: 30_000, message: `${program} did not start` }).toBe(true);
  return child;
}

export function startNginx(httpBlock, port, mainBlock = "") {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = `${mainBlock}\ndaemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${httpBlock} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  return runUntilDone(need("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], port);
}

const STREAM_MODULE = "/usr/lib/nginx/modules/ngx_stream_module.so";

/** With `relayPort`, port 443 is shared with TURN over TLS, by the steps in deploy/nginx-turn-tls.conf. */
export async function startProxy([firstPort, secondPort], relayPort) {
  if (relayPort && !existsSync(STREAM_MODULE)) need(STREAM_MODULE, "libnginx-mod-stream");
  const folder = scratchFolder();
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync(need("openssl"), request.split(" "), { cwd: folder, stdio: "ignore" });
  const [plain, secure] = [await freePort(), await freePort()];
  const moved = {
    8081: firstPort,
    8082: secondPort,
    3478: relayPort,
    8443: await freePort(),
    8444: await freePort(),
  };
  const onLoopback = (config) =>
    config
      .replace(/listen \[::\].*/g, "")
      .replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => moved[port])
      .replace("listen 80", `listen 127.0.0.1:${plain}`)
      .replace("listen 443", `listen 127.0.0.1:${secure}`)
      .replace(/\/etc\/letsencrypt\/live\/maai.example.org|\/var\/log\/nginx/g, folder);
  const [site, stream] = ["nginx", "nginx-turn-tls"].map((name) =>
    readFileSync(`deploy/${name}.conf`, "utf8"),
  );
  if (relayPort) {
    const behindStream = site.replace(/.*listen.*443 ssl http2;/g, "").replace("#turn-tls ", "");
    await startNginx(
      onLoopback(behindStream),
      secure,
      `load_module ${STREAM_MODULE};\n${onLoopback(stream)}`,
    );
  } else {
    await startNginx(onLoopback(site), secure);
  }
  return { url: `https://127.0.0.1:${secure}/`, plainUrl: `http://127.0.0.1:${plain}/` };
}

/** `extraLines` are added to the shipped config. */
export async function startCoturn(secret, extraLines = []) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const config = [
    readFileSync("deploy/turnserver.conf", "utf8")
      .replace("listening-port=3478", `listening-port=${port}`)
      .replace(/^syslog$/m, "log-file=stdout"),
    `static-auth-secret=${secret}`,
    "listening-ip=127.0.0.1",
    "relay-ip=127.0.0.1",
    `pidfile=${folder}/pid`,
    `userdb=${folder}/db`,
    ...extraLines,
  ];
  writeFileSync(join(folder, "turnserver.conf"), `${config.join("\n")}\n`);
  const child = await runUntilDone(
    need("turnserver", "coturn"),
    ["-c", join(folder, "turnserver.conf")],
    port,
  );
  return { turnUrl: `turn:127.0.0.1:${port}`, port, child };
}
