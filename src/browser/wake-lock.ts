// Only keys, mice and fingers keep a screen on by themselves. A pad does not, and nor does waiting.

/** A pad's press keeps the screen on for this long, in menus too. */
const AFTER_PAD_MS = 120_000;

let holders = 0;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** The browser lets go whenever the page is hidden, so this runs again when it is shown. */
function settle(): void {
  const isWanted = holders > 0 && !document.hidden;
  if (isWanted) {
    // Plain HTTP has no wake lock, and a low battery may refuse it.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

/** Keeps the screen on, until the function returned is called. In a screen: `useEffect(keepAwake, [])`. */
export function keepAwake(): () => void {
  holders++;
  document.addEventListener("visibilitychange", settle);
  settle();
  return () => {
    holders--;
    settle();
  };
}

let lastNudge: { readonly release: () => void; readonly timer: ReturnType<typeof setTimeout> } | undefined;

/** Does for a pad's press what the system does for a key's. */
export function nudgeAwake(): void {
  clearTimeout(lastNudge?.timer);
  const release = lastNudge?.release ?? keepAwake();
  const timer = setTimeout(() => {
    lastNudge = undefined;
    release();
  }, AFTER_PAD_MS);
  lastNudge = { release, timer };
}
