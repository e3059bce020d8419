// `maai/netcode/peerjs`: one side listens under an id and others dial it, over WebRTC.
// Only the `peerjs*` files know PeerJS, and they use it for signalling alone.
export type { CloseReason, Connection, Route } from "./peerjs-connection.ts";
export { type DialOptions, dial } from "./peerjs-dial.ts";
export { type FailureKind, TransportFailure } from "./peerjs-failure.ts";
export { type Listener, type ListenOptions, listen } from "./peerjs-listen.ts";
export { MAX_MESSAGE_BYTES } from "./peerjs-messages.ts";
export { type Network, randomToken } from "./peerjs-signalling.ts";
