import type { Hangup } from "./channel.ts";

/** Why two pages stopped talking. Those with "we" are this player's own doing. */
export type Parting = Hangup | "we-claimed" | "we-called-off" | "we-left";

export interface Explanation {
  readonly title: string;
  /** What happened, and the next thing to try. */
  readonly message: string;
}

const UPDATE = "Press Update and rejoin, and ask your friend to do the same.";
const WE_CLAIMED = "Your opponent stayed away, so the win is yours.";
const CALLED_OFF = "The connection was too poor to play on, so the match counts for nobody.";

const FOR_VISITOR: Readonly<Record<Parting, Explanation>> = {
  left: { title: "The host left", message: "The room is closed. Ask for a new link, or open your own." },
  lost: {
    title: "Connection lost",
    message: "The host no longer answers. Check your connection and try again, or ask for a new link.",
  },
  full: { title: "The room is full", message: "Both seats are taken. Watch the match, or try again later." },
  "gallery-full": {
    title: "No room to watch",
    message: "Every spectator's place is taken. Try again when somebody has left.",
  },
  version: { title: "Different versions", message: `This room has another version of Maai. ${UPDATE}` },
  dropped: {
    title: "Host dropped",
    message: "The host's game sent things that no honest game sends. Play in another room.",
  },
  broken: {
    title: "Dropped by the host",
    message: "The host could not make sense of what this page sent. Reload it, then try again.",
  },
  replaced: {
    title: "Open in another tab",
    message: "Your place has moved to another tab. Go on there, or try again to bring it back.",
  },
  claimed: {
    title: "You were away too long",
    message: "The host claimed the win. Check your connection, then try again for another match.",
  },
  "we-claimed": { title: "Win claimed", message: `${WE_CLAIMED} Open a room to play on.` },
  "called-off": { title: "The match was called off", message: `${CALLED_OFF} Try again for another.` },
  "we-called-off": { title: "The match was called off", message: `${CALLED_OFF} Try again for another.` },
  "we-left": { title: "You left", message: "Open the link again to go back." },
};

const INVITE = "The link still works for the next player.";

const FOR_HOST: Readonly<Partial<Record<Parting, string>>> = {
  lost: `Your opponent's connection was lost. ${INVITE}`,
  version: `Somebody came with another version of Maai. ${UPDATE}`,
  dropped: `Your opponent's game sent things that no honest game sends, and was dropped. ${INVITE}`,
  broken: "Your opponent could not make sense of what this page sent. Reload it, then try again.",
  claimed: `You were away too long, and your opponent claimed the win. ${INVITE}`,
  "we-claimed": `${WE_CLAIMED} ${INVITE}`,
  "called-off": `${CALLED_OFF} ${INVITE}`,
  "we-called-off": `${CALLED_OFF} ${INVITE}`,
};

export function explainClosing(closed: Parting | Error): Explanation {
  return closed instanceof Error
    ? { title: "Could not connect", message: closed.message }
    : FOR_VISITOR[closed];
}

export function explainToHost(news: Parting): string {
  return FOR_HOST[news] ?? `Your opponent left. ${INVITE}`;
}

/** For a match that stopped before its last breath, as a player sees it. */
export const CUT_SHORT: Readonly<Partial<Record<Parting | "abandoned", Explanation>>> = {
  left: { title: "Your opponent left", message: "The win is yours." },
  dropped: {
    title: "Opponent dropped",
    message: "Their game sent things that no honest game sends. The win is yours.",
  },
  "we-claimed": { title: "Win claimed", message: WE_CLAIMED },
  claimed: { title: "You were away too long", message: "Your opponent claimed the win." },
  version: { title: "Different versions", message: `One of you now has another version of Maai. ${UPDATE}` },
  "called-off": { title: "Your opponent called the match off", message: CALLED_OFF },
  "we-called-off": { title: "The match was called off", message: CALLED_OFF },
  abandoned: { title: "The match is over", message: "It ended while you were apart." },
};
