// A host's spectators. They are sent what the players have settled, and nothing waits for them.
import { createSpectatorFeed, type SpectatorFeed } from "../../netcode/index.ts";
import { isPicking } from "../engine/index.ts";
import type { Bout } from "./bout.ts";
import type { Channel } from "./channel.ts";
import type { Play } from "./room.ts";

interface Watcher {
  readonly key: string;
  /** Set once they have the match's ticket. */
  following?: { readonly play: Play; feed?: SpectatorFeed };
}

const FLUSH_AFTER_MS = 500;

export type Gallery = Map<Channel, Watcher>;

function feedOf(matchId: number, bout: Bout): SpectatorFeed {
  return createSpectatorFeed({
    matchId,
    confirmed: bout.confirmed,
    get agreedFrame() {
      return bout.agreedFrame;
    },
    // Anything but "running" sends the last few frames without waiting for a full batch.
    get status() {
      const isHeldUp = bout.silentMs >= FLUSH_AFTER_MS || isPicking(bout.match);
      return bout.status === "playing" && !isHeldUp ? "running" : "interrupted";
    },
    isFinished: false,
  });
}

export function showPlay(gallery: Gallery, play: Play): void {
  for (const watcher of gallery.values()) {
    if (watcher.following?.play !== play) watcher.following = { play };
  }
}

/** One batch each, so that a late arrival catches up without a hitch for the host. */
export function feedGallery(gallery: Gallery): void {
  for (const [channel, { following }] of gallery) {
    if (!following?.play.bout) continue;
    const { matchId, bout } = following.play;
    following.feed ??= feedOf(matchId, bout);
    const batch = following.feed.next();
    if (batch) channel.send({ type: "bout", matchId }, batch);
  }
}
