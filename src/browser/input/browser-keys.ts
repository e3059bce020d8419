// The browser has uses of its own for the keys that players fight with.

import { buttonsOfKey, keyLayout } from "./seats.ts";

function fightsWith(modifier: "Control" | "Alt"): boolean {
  return buttonsOfKey("solo", `${modifier}Left`) + buttonsOfKey("solo", `${modifier}Right`) > 0;
}

/** Ctrl+R still reloads, unless a player fights with Ctrl itself. */
export function isShortcut({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey && !fightsWith("Control")) || (altKey && !fightsWith("Alt"));
}

interface NavigatorWithLock {
  readonly keyboard?: { lock?(codes: string[]): Promise<void>; unlock?(): void };
}

/**
 * In a window no page can stop Ctrl+W, but it can have the browser ask first. In full screen Chromium hands
 * over even that, and Esc, which then has to be held to leave. Returns the function that gives the keys back.
 */
export function claimKeys(): () => void {
  const { keyboard } = navigator as NavigatorWithLock;
  const lock = (): void => {
    const codes = new Set(["Escape", ...[keyLayout(0), keyLayout(1)].flatMap(Object.values).flat()]);
    if (document.fullscreenElement) keyboard?.lock?.([...codes]).catch(() => {});
  };
  const claimed = new AbortController();
  const { signal } = claimed;
  lock();
  document.addEventListener("fullscreenchange", lock, { signal });
  if (fightsWith("Control")) addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  return () => {
    claimed.abort();
    keyboard?.unlock?.();
  };
}
