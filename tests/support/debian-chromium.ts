// Debian's Chromium, with whatever libraries and fonts the machine lacks for it, unpacked into a folder
// of ours. Playwright's own download would not start on a bare system, and installing would need root.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const FOLDER = resolve("node_modules/.cache/maai/chromium");
export const UNPACKED_CHROMIUM = join(FOLDER, "chromium");

const LAUNCHER = `#!/bin/sh
here=$(dirname "$0")
for folder in "$here"/lib/*-linux-* "$here"/usr/lib/*-linux-* "$here"/usr/lib/*-linux-*/pulseaudio; do
  libraries="$folder\${libraries:+:$libraries}"
done
LD_LIBRARY_PATH="$libraries" FONTCONFIG_FILE="$here/fonts.conf" exec "$here/usr/lib/chromium/chromium" "$@"
`;

const FONTS = `<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
`;

export function unpackDebianChromium() {
  const downloads = join(FOLDER, "downloads");
  for (const part of ["lists", "archives"]) mkdirSync(join(downloads, part, "partial"), { recursive: true });
  const run = (program, ...rest) => execFileSync(program, rest, { stdio: ["ignore", 2, 2] });
  const settings = [
    `Dir::State::Lists=${downloads}/lists`,
    `Dir::Cache=${downloads}`,
    "Debug::NoLocking=true",
  ];
  const apt = (...rest) => run("apt-get", "-qq", ...settings.flatMap((setting) => ["-o", setting]), ...rest);

  apt("update");
  apt("install", "--download-only", "--no-install-recommends", "chromium", "fonts-dejavu-core");
  const packages = readdirSync(join(downloads, "archives")).filter((name) => name.endsWith(".deb"));
  for (const name of packages) run("dpkg-deb", "--extract", join(downloads, "archives", name), FOLDER);
  rmSync(downloads, { recursive: true });

  writeFileSync(join(FOLDER, "fonts.conf"), FONTS);
  // Last, so that a run which was cut short starts again.
  writeFileSync(UNPACKED_CHROMIUM, LAUNCHER, { mode: 0o755 });
}
