// This tab's session, on the real network, clock and storage. Nothing runs until a room is entered.
import { randomToken } from "../../../netcode/transports/peerjs.ts";
import { ED25519 } from "../../online/signalling/keys.ts";
import { VERSION } from "../../online/version.ts";
import { createNetwork } from "../network/network.ts";
import { findOpponent } from "../network/quick-match.ts";
import { loadHosting } from "../network/server.ts";
import { titleNews } from "../notices.ts";
import { playMenuSound } from "../sound/menu-sound.ts";
import { startHeartbeat } from "./heartbeat.ts";
import { createSession } from "./session.ts";
import { textStoreOver } from "./tab-slots.ts";

const isInFront = (): boolean => !document.hidden && document.hasFocus();

function clearTitle(): void {
  if (isInFront()) titleNews.value = undefined;
}

function callPlayer(news: string): void {
  playMenuSound("call");
  if (isInFront()) return;
  titleNews.value = news;
  addEventListener("focus", clearTitle);
  document.addEventListener("visibilitychange", clearTitle);
}

function onPageHide(suspend: () => void): () => void {
  // A page that the browser kept frozen has lost its connections, and comes back as after a reload.
  const reload = ({ persisted }: PageTransitionEvent): unknown => persisted && location.reload();
  const watching = new AbortController();
  addEventListener("pagehide", suspend, { signal: watching.signal });
  addEventListener("pageshow", reload, { signal: watching.signal });
  return () => watching.abort();
}

export const online = createSession({
  tabs: {
    shared: textStoreOver(() => localStorage),
    own: textStoreOver(() => sessionStorage),
    openChannel: () => new BroadcastChannel("maai.tabs"),
    wait: (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs)),
    randomToken,
  },
  loadHosting,
  worldFor: (hosting, token) => ({
    now: () => performance.now(),
    date: Date.now,
    randomToken,
    version: VERSION,
    network: createNetwork(hosting, token),
    cryptography: ED25519,
  }),
  findOpponent: (hosting, declined, signal) => findOpponent(hosting, { version: VERSION, declined, signal }),
  startHeartbeat,
  callPlayer,
  onPageHide,
});
