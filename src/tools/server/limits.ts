const KB = 1024;
const MB = 1024 * KB;

/** What one server allows. Each figure is well above what real players bring. */
export const LIMITS = {
  /** Of every kind together. */
  sockets: 10_000,
  /** A school, a venue or a carrier's NAT has 250 players behind one address, with up to eight sockets each. */
  socketsPerAddress: 2048,
  /** New sockets from one address, as multiples of `socketsPerAddress`: at once, then each minute. */
  openingBurst: 4,
  openingsPerMinute: 8,
  /** The same for ids that the address has not used lately. A retry is cheap, and a guess at a code is not. */
  newIdBurst: 4,
  newIdsPerMinute: 0.5,
  /** An offer is about 1 kB, and a piece of a relayed message 16 kB. */
  messageBytes: 17 * KB,
  messagesPerSecond: 20,
  relayFramesPerSecond: 4000,
  /** After an outage, all that was sent during it arrives at once. */
  burstSeconds: 20,
  /** From one caller to a room that is not there. */
  queuedSignals: 32,
  /** Waiting for a client that does not read. */
  unsentBytes: 256 * KB,
  /** How long a caller waits for its listener, before being told that there is none. */
  callWaitMs: 1500,
  callersPerListener: 64,
  /** Bytes a second through the relay. Messages above it wait, and packets are dropped. */
  relayRates: {
    socket: { messages: 1 * MB, packets: 128 * KB },
    address: { messages: 16 * MB, packets: 8 * MB },
  },
  /** Relayed messages that wait for their readers, in all. */
  relayHeldBytes: 256 * MB,
  /** How long a socket may stay that the proxy brought here because its own instance is down. */
  standbyMs: 20_000,
  /** For the pings that a browser answers by itself. */
  pingEveryMs: 20_000,
  /** For those that the page answers. After three unanswered ones it is dropped, so within 7 s. */
  pagePingEveryMs: 1750,
  /** For a seeker to answer before it is paired. */
  seekerAnswerMs: 2000,
  /** For a whole request to arrive. */
  requestMs: 10_000,
  idleMs: 30_000,
  stunAnswersPerSecond: { address: 500, all: 5000 },
};

export type Limits = Readonly<typeof LIMITS>;
