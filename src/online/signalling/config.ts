import { type Network, TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { type ConfigFile, faulty, readConfigFile } from "./config-file.ts";
import { isLoopback } from "./hostnames.ts";
import { defaultIceServers, isRelayUrl } from "./ice-servers.ts";

/** What this page's host offers for online play. */
export interface Hosting extends Network {
  readonly pageUrl: string;
  readonly lanUrl?: string;
  readonly hasQuickMatch: boolean;
  /** Whether "relay only" can work. */
  readonly hasRelay: boolean;
}

const LOAD_TIMEOUT_MS = 8000;

/**
 * Fetches config.json from beside the page, anew each time, because TURN credentials run out.
 * Rejects with a `TransportFailure`, or `BadInput` for a faulty file.
 */
export async function loadHosting(): Promise<Hosting> {
  const signal = AbortSignal.timeout(LOAD_TIMEOUT_MS);
  const unreachable = (): never => {
    throw new TransportFailure("signalling-down");
  };
  const url = new URL("config.json", location.href);
  const response = await fetch(url, { cache: "no-store", signal }).catch(unreachable);
  if (response.status === 404) throw faulty("the file is missing");
  if (!response.ok) unreachable();
  const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
  return hostingOf(readConfigFile(bytes), location.href);
}

export function hostingOf(config: ConfigFile, pageUrl: string): Hosting {
  const page = new URL(pageUrl);
  const signalling = new URL(config.signalling.replace(/^ws/i, "http").replace(/\/?$/, "/"), page);
  if (page.protocol === "https:" && signalling.protocol === "http:" && !isLoopback(signalling.hostname)) {
    throw faulty("signalling must start with https://, because this page does");
  }
  const iceServers = config.iceServers ?? defaultIceServers(page.hostname);
  return {
    signalling: signalling.href,
    key: config.key,
    iceServers,
    pageUrl,
    lanUrl: config.lanUrl,
    hasQuickMatch: config.quickMatch ?? false,
    hasRelay: iceServers.some(({ urls }) => urls.some(isRelayUrl)),
  };
}
