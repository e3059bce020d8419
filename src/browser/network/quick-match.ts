// A seeker's side of quick match.
import * as v from "valibot";
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import type { Hosting } from "../../online/signalling/hosting.ts";
import {
  Close,
  MAX_DECLINED,
  type Pairing,
  PairingSchema,
  STILL_THERE,
} from "../../online/signalling/server-protocol.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { openSocket } from "./server.ts";

export interface Search {
  /** Only players who give the same text are paired. */
  readonly version: string;
  /** Codes of earlier pairings that came to nothing: those opponents are not offered again. */
  readonly declined?: readonly string[];
  readonly signal?: AbortSignal;
}

const RETRY_MS = 1000;
/** Enough to outlast a restart of the server. */
const MAX_RETRIES = 10;

const Answer = v.pipe(v.string(), v.parseJson(), PairingSchema);

/** Waits for a stranger, however long that takes. Rejects with a `TransportFailure`. */
export async function findOpponent(hosting: Hosting, search: Search): Promise<Pairing> {
  if (!hosting.hasQuickMatch) {
    throw new BadInput("This server has no quick match. Open a room and send its link to a friend.");
  }
  const declined = search.declined?.slice(-MAX_DECLINED) ?? [];
  const query = [["version", search.version], ...declined.map((code) => ["declined", code])];

  for (let retriesLeft = 0; ; retriesLeft--) {
    const outcome = await wait(hosting, query, search.signal);
    if (typeof outcome === "object") return outcome;
    if (outcome === "dropped") retriesLeft = MAX_RETRIES;
    else if (outcome !== "signalling-down" || retriesLeft <= 0) throw new TransportFailure(outcome);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

type Outcome = Pairing | "dropped" | "signalling-down" | "signalling-busy" | "cancelled";

function wait(hosting: Hosting, query: string[][], signal?: AbortSignal): Promise<Outcome> {
  if (signal?.aborted) return Promise.resolve("cancelled");
  return new Promise((resolve) => {
    const socket = openSocket(hosting, "quick-match", query);
    let wasOpen = false;
    const cancel = (): void => finish("cancelled");
    function finish(outcome: Outcome): void {
      signal?.removeEventListener("abort", cancel);
      resolve(outcome);
      socket.close();
    }
    signal?.addEventListener("abort", cancel);
    socket.onopen = () => {
      wasOpen = true;
      socket.send(STILL_THERE);
    };
    socket.onmessage = ({ data }) => {
      if (data === STILL_THERE) socket.send(STILL_THERE);
      const { success, output } = v.safeParse(Answer, data);
      if (success) finish(output);
    };
    socket.onerror = () => wasOpen || finish("signalling-down");
    socket.onclose = ({ code }) => finish(code === Close.tryAgainLater ? "signalling-busy" : "dropped");
  });
}
