const ADVICE = {
  "no-webrtc":
    "This browser has WebRTC turned off or missing. Allow it, or use a current Chrome, Firefox or Safari.",
  "no-relay":
    'This server has no relay, so your address cannot be hidden. Turn "relay only" off, or use a server with TURN.',
  "signalling-down":
    "The server that introduces players does not answer. Check your connection and try again.",
  "signalling-busy":
    "The server is full, or has too many connections from your network. Try again in a minute.",
  "id-taken": "That room is already open somewhere else. Close its other tab, or open a new room.",
  "no-such-room": "No room is open under that code. Check the code, or ask your friend for a new link.",
  "not-connected":
    "The room is there, but your two networks found no path to each other. Try another network, or a server with a TURN relay.",
  cancelled: "The connection was cancelled.",
} as const;

export type FailureKind = keyof typeof ADVICE;

/** Why `listen` or `dial` gave up. The message is for players, and names the next thing to try. */
export class TransportFailure extends Error {
  override name = "TransportFailure";
  readonly kind: FailureKind;

  constructor(kind: FailureKind) {
    super(ADVICE[kind]);
    this.kind = kind;
  }
}
