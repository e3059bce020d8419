import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { need } from "../tools/server/programs.ts";

function installNode(root) {
  const npmFolder = dirname(dirname(realpathSync(need("npm"))));
  cpSync(process.execPath, join(root, "usr/local/bin/node"));
  cpSync(npmFolder, join(root, "usr/local/lib/npm"), { recursive: true });
  symlinkSync("/usr/local/lib/npm/bin/npm-cli.js", join(root, "usr/local/bin/npm"));
}

/**
 * Makes `root` a minimal Debian with Node and git. Gives the arguments for `spawn` with which an ordinary
 * user there clones what is committed here, and runs `command` in the clone.
 */
export function inBareRoot(root, command) {
  if (process.getuid() !== 0) throw new Error("This test needs root, for debootstrap and chroot.");
  const run = (program, ...rest) => execFileSync(program, rest, { stdio: "pipe" });
  chmodSync(root, 0o755);
  run(need("debootstrap"), "--variant=minbase", "--include=git,ca-certificates", "bookworm", root);
  installNode(root);
  // The registry must resolve and be trusted as it is outside.
  const { NODE_EXTRA_CA_CERTS } = process.env;
  for (const file of ["/etc/hosts", "/etc/resolv.conf", NODE_EXTRA_CA_CERTS]) {
    if (file && existsSync(file)) cpSync(file, join(root, file), { dereference: true });
  }
  run("git", "bundle", "create", join(root, "maai.bundle"), "HEAD");

  const asUser = `cd && git clone --quiet /maai.bundle maai && cd maai && ${command}`;
  const script = `mount -t proc proc /proc && mount -t tmpfs tmpfs /dev/shm && useradd --create-home player &&
    exec setpriv --reuid player --regid player --init-groups sh -c '${asUser}'`;
  const env = { PATH: "/usr/local/bin:/usr/sbin:/usr/bin", HOME: "/home/player", NODE_EXTRA_CA_CERTS };
  // The mounts belong to a namespace of their own, and go with it.
  return [need("unshare", "util-linux"), ["--mount", "chroot", root, "sh", "-c", script], { env }];
}
