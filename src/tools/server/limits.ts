/** What one server allows. Each figure is well above what real players bring. */
export const LIMITS = {
  /** Rooms, callers and quick-match seekers together. */
  sockets: 10_000,
  /** A LAN party or a carrier's NAT puts many players behind one address. */
  socketsPerAddress: 64,
  /** New sockets from one address, as multiples of `socketsPerAddress`: at once, then each minute. */
  openingBurst: 4,
  openingsPerMinute: 2,
  /** An offer is about 1 kB. */
  messageBytes: 16 * 1024,
  messageBurst: 400,
  messagesPerSecond: 20,
  /** From one caller to a room that is not there. */
  queuedMessages: 32,
  /** Waiting for a client that does not read. */
  unsentBytes: 256 * 1024,
  /** How long an offer waits for its room, before the caller is told that there is none. */
  offerWaitMs: 1500,
  /** How long a room's id is kept for its host's token after the socket is gone. */
  reservationMs: 60_000,
  /** How long a socket may stay that the proxy brought here because its own instance is down. */
  standbyMs: 20_000,
  pingEveryMs: 20_000,
  /** For a whole request to arrive. */
  requestMs: 10_000,
  idleMs: 30_000,
};

export type Limits = Readonly<typeof LIMITS>;
