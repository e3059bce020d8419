// The built page's files, and the headers that every answer carries.
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { resolve, sep } from "node:path";
import compression from "compression";
import serveStatic from "serve-static";
import { type IsProxy, siteOf } from "./addresses.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Preact and Kaboom set styles through the CSS object model, which needs no exception.
  "style-src 'self'",
  // Kaboom's built-in images and the smallest font files are inlined.
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  "Content-Security-Policy": POLICY.join("; "),
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Resource-Policy": "same-origin",
};

const FRONT_PAGE = /^\/(index\.html)?(\?|$)/;
/** Where the built page names its picture for chats, by a relative address. */
const PREVIEW_ADDRESS = /(?<=property="og:image" content=")\.\//;

type Handler = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

export function serveWebFiles(folder: string, isProxy: IsProxy): Handler {
  // Its types ask for Express's request and response, but it uses only Node's.
  const compress = compression() as unknown as Handler;
  const sendFile = serveStatic(folder, {
    acceptRanges: false,
    // Both come from a file's size and date. Hosting services fix the date, and a new service worker has the old size.
    etag: false,
    lastModified: false,
    index: false,
    redirect: false,
    setHeaders(response, path) {
      // The names under assets/ carry a hash of their contents.
      const isHashed = path.startsWith(resolve(folder, "assets") + sep);
      response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  /** Chats fetch a link's picture only from an absolute address, which the build cannot know. */
  async function sendFrontPage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const page = await readFile(resolve(folder, "index.html"), "utf8");
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" });
    response.end(page.replace(PREVIEW_ADDRESS, siteOf(request, isProxy)?.href ?? "./"));
  }

  const send = async (...[request, response, notFound]: Parameters<Handler>): Promise<void> =>
    FRONT_PAGE.test(request.url ?? "")
      ? sendFrontPage(request, response)
      : sendFile(request, response, notFound);

  // serve-static throws on a request whose address it cannot parse, which must not end the process.
  return (request, response, notFound) =>
    compress(request, response, () => send(request, response, notFound).catch(notFound));
}
