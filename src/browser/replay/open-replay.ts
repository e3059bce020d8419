import { type Signal, signal } from "@preact/signals";
import { type Replay, readReplay } from "../../../replays/index.ts";
import { openPlayer } from "../../../replays/player.ts";
import { createFrameLog, type FrameLog, logFrame } from "../../analysis/frame-log.ts";
import type { Statistics } from "../../analysis/statistics/statistics.ts";
import { sectionsFor } from "../../analysis/statistics/statistics.ts";
import { healthPaths } from "../../analysis/timeline-chart.ts";
import type { Pair, Side } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { inBackground } from "../background/background.ts";
import { inSlices, yieldToPage } from "../scheduling.ts";
import { findEntry } from "../storage/replay-library/library.ts";
import { createPlayback, type Playback, play } from "./playback.ts";

/** Golden replays that are worth watching, by file name. */
export const FEATURED = ["plateau-duel", "bridge-duel", "dojo-duel"] as const;

// Not inlined, because the page's security policy lets it fetch no data: address.
const addresses = import.meta.glob<string>("../../../replays/golden/*-duel.maai", {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});

export async function loadFeatured(name: string): Promise<Replay> {
  const address = addresses[`../../../replays/golden/${name}.maai`];
  if (!address) throw new BadInput("There is no such replay. The link may have been cut short.");
  const response = await fetch(address).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new BadInput("This replay could not be loaded. Check your connection, then reload.");
  return readReplay(new Uint8Array(bytes), "This replay");
}

export interface LoadedReplay {
  readonly replay: Replay;
  readonly frame: number;
  /** Its id, if it is in the library. */
  readonly id?: string;
  /** Whose review it opens with. */
  readonly reviewed?: Side;
}

/**
 * What follows `#/replay/`: `link/CODE`, `featured/NAME`, or the id of a match in the library, which may go
 * on with `at/FRAME` or `review/PLAYER`.
 */
export async function loadReplay([first = "", second = "", third]: readonly string[]): Promise<LoadedReplay> {
  if (first === "link") return inBackground("readLinkCode", second);
  if (first === "featured") return { replay: await loadFeatured(second), frame: 0 };
  const entry = await findEntry(first);
  if (entry)
    return {
      replay: await inBackground("readReplay", entry.bytes, "This replay"),
      frame: (second === "at" && Number(third)) || 0,
      id: entry.id,
      reviewed: second === "review" ? (third === "2" ? 1 : 0) : undefined,
    };
  throw new BadInput(
    "This replay is not in this browser's library. If someone sent you the address, ask them for the link that Share gives, or for the file.",
  );
}

export interface OpenReplay extends LoadedReplay {
  readonly playback: Playback;
  /** Each side's health, as an SVG path. */
  readonly health: Pair<string>;
  readonly log: FrameLog;
  readonly statistics: Signal<Statistics | "counting" | undefined>;
}

/** Loads a replay and readies it for the viewer. A link to a frame opens paused on it. */
export async function openReplay(path: readonly string[], left: AbortSignal): Promise<OpenReplay> {
  const loaded = await loadReplay(path);
  const log = createFrameLog();
  const player = await inSlices(
    openPlayer(loaded.replay, (match) => logFrame(log, match)),
    left,
  );
  const health = await inSlices(healthPaths(player), left);
  const playback = createPlayback(player);
  await yieldToPage();
  if (loaded.frame > 0) playback.seek(loaded.frame);
  else if (loaded.reviewed === undefined) play(playback);
  return { ...loaded, playback, health, log, statistics: signal(undefined) };
}

/** Fills in `statistics`, the first time that they are looked at. */
export async function countStatistics({ replay, statistics }: OpenReplay): Promise<void> {
  if (statistics.peek()) return;
  statistics.value = "counting";
  statistics.value = { sections: sectionsFor(replay.setup), ...(await inBackground("figuresOf", replay)) };
}
