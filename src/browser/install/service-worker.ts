// Serves one whole build from a cache, so that the game starts offline and never mixes two versions.
// It imports nothing, because not every browser runs a service worker as a module.

/** Written in front of this script by src/tools/build/installable-app.ts. */
declare const THIS_BUILD: { readonly id: string; readonly files: readonly string[] };

interface WorkerEvent {
  readonly data: unknown;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load its worker types beside the DOM's. */
const worker = globalThis as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, handle: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Copies of the game under other paths share this origin's caches. */
const CACHE_PREFIX = `maai ${scope} `;
const CACHE = CACHE_PREFIX + THIS_BUILD.id;

/** Some hosts redirect index.html to its folder, and a redirected answer may not be used for a page. */
const keyOf = (path: string): string => scope + (path === "index.html" ? "" : path);
const isHashed = (key: string): boolean => key.startsWith(`${scope}assets/`);
const KEYS = THIS_BUILD.files.map((path) => keyOf(encodeURI(path)));

async function precache(): Promise<void> {
  const requests = KEYS.map((key) => new Request(key, { cache: isHashed(key) ? "default" : "no-cache" }));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** The two builds before this one stay, because another tab may be in the middle of a match on one. */
async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(key: string, request: Request): Promise<Response> {
  const cacheName = isHashed(key) ? undefined : CACHE;
  return (await caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const key = keyOf(request.url.slice(scope.length).replace(/[?#].*/, ""));
  if (KEYS.includes(key) || isHashed(key)) event.respondWith(answer(key, request));
});
