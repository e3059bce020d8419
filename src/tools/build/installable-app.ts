import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { INK, iconPng, iconSvg, PREVIEW, previewPng } from "./app-icon.ts";

const WORKER = "service-worker.js";
const PNG_SIZES = [192, 512];
/** The config is always fetched anew, only chats need the preview, and every browser with service workers reads WOFF2. */
const NOT_PRECACHED = /^config\.json$|^service-worker\.js$|^preview\.png$|\.(woff|map|md)$|(^|\/)\./;

const MANIFEST = {
  name: "Maai",
  short_name: "Maai",
  description: "A fighting game for two, across one couch or the internet.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: INK,
  theme_color: INK,
  categories: ["games"],
  icons: [
    { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
    ...PNG_SIZES.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
    { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const link = (rel: string, href: string): HtmlTagDescriptor => ({
  tag: "link",
  attrs: { rel, href },
  injectTo: "head",
});

/** Open Graph: what a chat shows for a link. A static host's builder gives its address as MAAI_URL. */
function previewTags(): HtmlTagDescriptor[] {
  const site = process.env.MAAI_URL?.trim().replace(/(?<=.)\/*$/, "/") || "./";
  if (site !== "./" && !/^https?:\/\/[^\s?#]+$/.test(site)) {
    throw new Error(`MAAI_URL must be an address such as https://example.org/maai/, not "${site}".`);
  }
  const properties = {
    type: "website",
    title: "Maai: come and fight",
    description: "A fighting game in your browser. No account, and nothing to install.",
    image: site + PREVIEW.file,
    "image:width": String(PREVIEW.width),
    "image:height": String(PREVIEW.height),
    "image:alt": "Two fighters face each other before a red sun.",
  };
  return [
    ...Object.entries(properties).map(([name, content]) => ({ property: `og:${name}`, content })),
    { name: "twitter:card", content: "summary_large_image" },
  ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
}

/** Makes the built page an installable app: icons, a manifest, and a service worker that knows every file. */
export function installableApp(): Plugin[] {
  const favicon: Plugin = {
    name: "maai:favicon",
    transformIndexHtml: () => [link("icon", `data:image/svg+xml,${encodeURIComponent(iconSvg())}`)],
  };
  const app: Plugin = {
    name: "maai:installable-app",
    apply: (_, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    transformIndexHtml: () => [
      link("manifest", "./app.webmanifest"),
      link("apple-touch-icon", "./icon-192.png"),
      ...previewTags(),
    ],
    buildStart() {
      const emit = (fileName: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName, source });
      emit("app.webmanifest", JSON.stringify(MANIFEST));
      emit(PREVIEW.file, previewPng());
      emit("icon.svg", iconSvg());
      for (const size of PNG_SIZES) emit(`icon-${size}.png`, iconPng(size));
      this.emitFile({
        type: "chunk",
        id: join(import.meta.dirname, "../../browser/install/service-worker.ts"),
        fileName: WORKER,
      });
    },
    writeBundle: ({ dir = "" }) => stampWorker(dir),
  };
  return [favicon, app];
}

/** A browser updates only when the worker's bytes change, so they include a hash of everything else. */
function stampWorker(folder: string): void {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !NOT_PRECACHED.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  const worker = join(folder, WORKER);
  const script = readFileSync(worker, "utf8");
  // The id names the cache. Two workers must not share one, since an install that fails deletes it.
  const hash = createHash("sha256").update(script);
  for (const path of files) hash.update(path).update(readFileSync(join(folder, path)));
  const build = { id: hash.digest("hex").slice(0, 16), files };
  writeFileSync(worker, `const THIS_BUILD=${JSON.stringify(build)};\n${script}`);
}
