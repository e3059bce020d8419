import { type ReadonlySignal, signal } from "@preact/signals";

const WORKER_URL = "./service-worker.js";
const CHECK_EVERY_MS = 30 * 60_000;
const UPDATE_TIMEOUT_MS = 30_000;

const newerIsHere = signal(false);

/** True once a newer version is downloaded. Nothing reloads by itself: offer `updateNow` between matches. */
export const isUpdateReady: ReadonlySignal<boolean> = newerIsHere;

/** Keeps the game for offline play and watches for new versions. A plain-HTTP page can do neither. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  let { controller } = workers ?? {};
  workers?.addEventListener("controllerchange", () => {
    // Another tab took the update. The first worker of all is no news.
    if (controller) newerIsHere.value = true;
    controller = workers.controller;
  });
  // A private window may refuse, and then simply stays an online page.
  const registration = await workers?.register(WORKER_URL).catch(() => undefined);
  if (!registration) return;

  const watch = async (): Promise<void> => {
    await leaves(registration.installing, ["installing"]);
    if (registration.waiting && controller) newerIsHere.value = true;
  };
  const check = (): unknown =>
    document.hidden || registration.update().catch(() => retireIfGone(registration));
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_EVERY_MS);
  await Promise.all([watch(), controller && check()]);
}

/** Something else may be served here by now, as is common on localhost, and the worker would hide it for ever. */
async function retireIfGone(registration: ServiceWorkerRegistration): Promise<void> {
  const response = await fetch(WORKER_URL, { cache: "no-store" }).catch(() => undefined);
  const isFallbackPage = response?.ok && response.headers.get("Content-Type")?.includes("html");
  if (response?.status === 404 || isFallbackPage) await registration.unregister();
}

/**
 * Fetches the newest version if need be, and reloads into it at the same address. Two friends whose versions
 * differ both call this, and neither needs to know who is behind.
 */
export async function updateNow(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (registration) {
    const late = new Promise((resolve) => setTimeout(resolve, UPDATE_TIMEOUT_MS, "late"));
    const outcome = await Promise.race([switchWorker(registration), late]);
    // With the worker gone, the reload goes to the network, so nobody is stuck behind a full disk.
    if (outcome === "failed") await registration.unregister();
  }
  location.reload();
}

async function switchWorker(registration: ServiceWorkerRegistration): Promise<"done" | "failed"> {
  // Offline, a version that is already downloaded will do.
  await registration.update().catch(() => undefined);
  const newest = registration.installing ?? registration.waiting;
  await leaves(newest, ["installing"]);
  newest?.postMessage("take over");
  await leaves(newest, ["installed", "activating"]);
  return newest?.state === "redundant" ? "failed" : "done";
}

async function leaves(worker: ServiceWorker | null, states: readonly ServiceWorkerState[]): Promise<void> {
  while (worker && states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
