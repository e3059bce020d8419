// Quick match. The search goes on, through strangers who turn it down, until it is stopped.
import { effect, signal } from "@preact/signals";
import { checkNetwork } from "../../../../netcode/transports/peerjs-signalling.ts";
import { findOpponent } from "../../../browser/network/quick-match.ts";
import { loadHosting } from "../../../browser/network/server.ts";
import { notify } from "../../../browser/notices.ts";
import { settings } from "../../../browser/storage/player-data/settings.ts";
import { firstVisit } from "../../../online/memory.ts";
import { hasFallenThrough } from "../../../online/room.ts";
import { VERSION } from "../../../online/version.ts";
import { enterRoom, leaveRoom, live } from "./live-room.ts";

/** "looking" for a pairing, or why that failed. Undefined otherwise, as in a stranger's room. */
export const search = signal<"looking" | Error | undefined>(undefined);

const pairings: string[] = [];
let looking = new AbortController();

export function stopSearch(): void {
  looking.abort();
  search.value = undefined;
}

export async function startSearch(): Promise<void> {
  looking.abort();
  looking = new AbortController();
  const { signal } = looking;
  search.value = "looking";
  leaveRoom();
  try {
    const hosting = await loadHosting();
    // Otherwise each stranger in turn would be paired with a player who cannot connect.
    checkNetwork({ ...hosting, relayOnly: settings.current.peek().relayOnly });
    const { role, code } = await findOpponent(hosting, { version: VERSION, declined: pairings, signal });
    if (signal.aborted) return;
    pairings.push(code);
    enterRoom(firstVisit(role, code, true));
    search.value = undefined;
  } catch (error) {
    if (!signal.aborted) search.value = error as Error;
  }
}

effect(() => {
  const { visit, room } = live.value ?? {};
  if (!visit?.memory.isQuick || !room) return;
  if (!hasFallenThrough(room, performance.now() - visit.openedAtMs)) return;
  notify({ text: "That opponent left, or could not be reached. The search goes on." });
  void startSearch();
});
