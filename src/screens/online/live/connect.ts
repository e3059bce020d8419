// Gives a room the real network, and this player's saved choices.

import { hostRoom, joinRoom } from "../../../browser/network/rooms.ts";
import { choices, chosenRulebook } from "../../../browser/storage/player-data/choices.ts";
import { settings } from "../../../browser/storage/player-data/settings.ts";
import { builtInRulebook } from "../../../content/rulebook.ts";
import type { Dial } from "../../../online/caller.ts";
import { type HostedRoom, openHost } from "../../../online/host.ts";
import { emptyLobby, type Seat } from "../../../online/lobby.ts";
import { hostedIn, type Memory } from "../../../online/memory.ts";
import type { OpenRoom, World } from "../../../online/room.ts";
import { startBout } from "../../../online/start-bout.ts";
import { VERSION } from "../../../online/version.ts";
import { openVisitor } from "../../../online/visitor.ts";
import { playableOptions } from "../../setup/options-panel.tsx";
import { tabVault } from "./tab-memory.ts";

/** Whether the signalling server knows a hosted room, so that its link works. */
export type Listing = "opening" | "listed" | "unreachable";

export interface ConnectedRoom extends OpenRoom {
  listing: Listing;
  /** Takes calls anew, by the present "relay only" setting. */
  relist(): void;
  unlist(): void;
}

const world: World = {
  now: () => performance.now(),
  version: VERSION,
  startBout: (start) => startBout(start, tabVault),
};
/** A call can vanish into a page that is just closing, so the first tries after a break are short. */
const CALL_AGAIN_TIMEOUTS_MS = [3000, 6000, 12_000];
/** A stranger's room opens at the same moment as we call it. */
const WAIT_FOR_STRANGER_MS = 10_000;
const LIST_AGAIN_MS = 1000;

export function defaultName(isHost: boolean): string {
  return isHost ? "Host" : "Guest";
}

export function savedSeat(isHost: boolean): Seat {
  const { name = defaultName(isHost), inputDelay, autoDelay } = settings.current.peek();
  return {
    name,
    pick: choices.current.peek().picks[0],
    delay: autoDelay ? "auto" : inputDelay,
    readyFor: null,
  };
}

function hostedRoom(memory: Memory): HostedRoom {
  const { code, key, isQuick } = memory;
  const earlier = hostedIn(memory);
  if (earlier) return openHost(world, { ...memory, ...earlier });
  // A stranger expects the usual game, not the house rules that this player last tried.
  const rulebook = isQuick ? builtInRulebook() : chosenRulebook();
  const options = isQuick ? {} : playableOptions(rulebook, choices.current.peek().options);
  return openHost(world, { code, key, rulebook, lobby: { ...emptyLobby(savedSeat(true)), options } });
}

function host(memory: Memory): ConnectedRoom {
  const hosted = hostedRoom(memory);
  let listed = new AbortController();
  const connected: ConnectedRoom = {
    ...hosted,
    listing: "opening",
    unlist: () => listed.abort(),
    relist() {
      listed.abort();
      listed = new AbortController();
      void list(listed.signal);
    },
  };

  async function list(signal: AbortSignal): Promise<void> {
    const onReachable = (isReachable: boolean): void => {
      connected.listing = isReachable ? "listed" : "unreachable";
    };
    const { relayOnly } = settings.current.peek();
    try {
      const options = { onConnection: hosted.accept, onReachable, token: memory.token, relayOnly, signal };
      const listener = await hostRoom(memory.watchCode, options);
      signal.addEventListener("abort", listener.close);
      if (signal.aborted) listener.close();
      else onReachable(true);
    } catch (error) {
      if (signal.aborted) return;
      onReachable(false);
      // With a guest who may be waiting, the room is worth more tries.
      if (hosted.room.lobby.seats[1]) setTimeout(() => signal.aborted || list(signal), LIST_AGAIN_MS);
      else hosted.room.closed = error as Error;
    }
  }

  connected.relist();
  return connected;
}

function visit(memory: Memory): ConnectedRoom {
  const { watchCode, role, theirKey, isQuick } = memory;
  const dial: Dial = (signal, failures) => {
    const { relayOnly } = settings.current.peek();
    const isFirst = !visited.room.isEntered && !theirKey;
    const patience = isFirst
      ? { waitForRoomMs: isQuick ? WAIT_FOR_STRANGER_MS : 0 }
      : { timeoutMs: CALL_AGAIN_TIMEOUTS_MS[failures % CALL_AGAIN_TIMEOUTS_MS.length] };
    return joinRoom(watchCode, { relayOnly, signal, ...patience });
  };
  const seat = role === "guest" ? savedSeat(false) : null;
  const visited = openVisitor(world, { ...memory, dial, seat });
  return { ...visited, listing: "listed", relist() {}, unlist() {} };
}

export function connectRoom(memory: Memory): ConnectedRoom {
  return memory.role === "host" ? host(memory) : visit(memory);
}
