import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};
const COMPRESSIBLE = /^text\/|json|xml/;

const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof ENCODERS;

export interface WebFile {
  readonly body: Buffer;
  readonly type: string;
  readonly etag: string;
  readonly caching: string;
  readonly encoded: Partial<Record<Encoding, Promise<Buffer>>>;
}

/**
 * Reads the whole build, by URL path. No request ever touches the disk, so no path leads out of the folder,
 * and a rebuild cannot tear what a running server hands out.
 */
export function loadWebFiles(folder: string, prefix = "/"): Map<string, WebFile> {
  const files = readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, WebFile][] => {
    const [onDisk, path] = [join(folder, entry.name), prefix + entry.name];
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return [...loadWebFiles(onDisk, `${path}/`)];
    return entry.isFile() ? [[encodeURI(path), describe(path, readFileSync(onDisk))]] : [];
  });
  return new Map(files);
}

function describe(path: string, body: Buffer): WebFile {
  return {
    body,
    type: TYPES[extname(path)] ?? "application/octet-stream",
    etag: `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`,
    // The names under assets/ carry a hash of their contents.
    caching: path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
    encoded: {},
  };
}

export async function sendWebFile(
  file: WebFile,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const headers = { ETag: file.etag, "Cache-Control": file.caching, Vary: "Accept-Encoding" };
  if (request.headers["if-none-match"]?.includes(file.etag)) {
    response.writeHead(304, headers).end();
    return;
  }
  const encoding = COMPRESSIBLE.test(file.type) ? encodingFor(request) : undefined;
  let body = file.body;
  if (encoding) {
    file.encoded[encoding] ??= ENCODERS[encoding](file.body);
    body = await file.encoded[encoding];
    response.setHeader("Content-Encoding", encoding);
  }
  response.writeHead(200, { ...headers, "Content-Type": file.type, "Content-Length": body.length }).end(body);
}

function encodingFor({ headers }: IncomingMessage): Encoding | undefined {
  const accepted = String(headers["accept-encoding"] ?? "")
    .toLowerCase()
    .split(",")
    .map((choice) => choice.split(";").map((part) => part.trim()))
    .filter(([, weight = ""]) => !/^q=0(\.0*)?$/.test(weight))
    .map(([name]) => name);
  return (["br", "gzip"] as const).find((encoding) => accepted.includes(encoding));
}
