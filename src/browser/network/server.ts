// The page's ways to its own site: config.json, and WebSockets to `maai serve`.

import { type CloseReason, TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { createInbox } from "../../../netcode/transports/peerjs-channels.ts";
import { faulty, readConfigFile } from "../../online/signalling/config-file.ts";
import { type Hosting, hostingOf } from "../../online/signalling/hosting.ts";
import { Close } from "../../online/signalling/server-protocol.ts";
import type { Pipe } from "../../online/world.ts";

export const SERVER_TIMEOUT_MS = 8000;

/**
 * Fetches config.json from beside the page, anew each time, because TURN credentials run out.
 * Rejects with a `TransportFailure`, or `BadInput` for a faulty file.
 */
export async function loadHosting(): Promise<Hosting> {
  const signal = AbortSignal.timeout(SERVER_TIMEOUT_MS);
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

export function openSocket(
  { signalling }: Hosting,
  path: string,
  query: Record<string, string> | string[][],
): WebSocket {
  const socket = new WebSocket(
    new URL(`${path}?${new URLSearchParams(query)}`, signalling.replace("http", "ws")),
  );
  socket.binaryType = "arraybuffer";
  return socket;
}

/** Waits for `start` to settle. On a failure, a cancel or a timeout, it rejects and calls `giveUp`. */
export async function attempt<Result>(
  { signal, timeoutMs }: { readonly signal: AbortSignal; readonly timeoutMs: number },
  start: Promise<Result>,
  giveUp: () => void,
  failureOnTimeout = (): TransportFailure => new TransportFailure("signalling-down"),
): Promise<Result> {
  let stopWaiting = (): void => {};
  const interrupted = new Promise<never>((_, reject) => {
    const timer = setTimeout(() => reject(failureOnTimeout()), timeoutMs);
    const cancel = (): void => reject(new TransportFailure("cancelled"));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    stopWaiting = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
    };
  });
  try {
    return await Promise.race([interrupted, start]);
  } catch (failure) {
    giveUp();
    throw failure;
  } finally {
    stopWaiting();
  }
}

/** A plain socket to the server's witness of a match. Rejects with a `TransportFailure`. */
export function callWitness(hosting: Hosting, matchId: string, signal: AbortSignal): Promise<Pipe> {
  const socket = openSocket(hosting, "witness", { id: matchId });
  const inbox = createInbox();
  let end: (reason: CloseReason) => void;
  const pipe: Pipe = {
    send(message) {
      if (socket.readyState === socket.OPEN) socket.send(message as Uint8Array<ArrayBuffer>);
    },
    onMessage: inbox.onMessage,
    closed: new Promise((resolve) => {
      end = resolve;
    }),
    close() {
      end("closed");
      socket.onmessage = null;
      socket.close();
    },
  };
  socket.onmessage = ({ data }) =>
    data instanceof ArrayBuffer && !inbox.add(new Uint8Array(data)) && pipe.close();
  const opened = new Promise<Pipe>((resolve, reject) => {
    socket.onopen = () => resolve(pipe);
    socket.onclose = ({ code }) => {
      end(code === Close.done ? "left" : "lost");
      reject(new TransportFailure("signalling-down"));
    };
  });
  return attempt({ signal, timeoutMs: SERVER_TIMEOUT_MS }, opened, pipe.close);
}
