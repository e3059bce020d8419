// A browser may clear a site's storage unless it has agreed to keep it. Safari does so after a week away.

import { signal } from "@preact/signals";

/** Whether the browser has agreed. Undefined until it has answered. */
export const isPersistent = signal<boolean | undefined>(undefined);

let hasAsked = false;

/** Call it when there is something to lose, and no sooner: Firefox puts the question to the player. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  // A plain-HTTP page has no `navigator.storage`.
  const storage = globalThis.navigator?.storage;
  isPersistent.value = (await storage?.persisted?.().catch(() => false)) ?? false;
  isPersistent.value ||= (await storage?.persist?.().catch(() => false)) ?? false;
}
