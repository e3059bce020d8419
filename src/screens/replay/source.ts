import type { Replay } from "../../../replays/index.ts";
import { inBackground } from "../../browser/background/background.ts";
import { findEntry } from "../../browser/storage/library/library.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { loadFeatured } from "../replays/featured.ts";

export interface Source {
  readonly replay: Replay;
  readonly frame: number;
  /** Whether it is in the library. */
  readonly isKept: boolean;
}

/** What follows `#/replay/`: `link/CODE`, `featured/NAME`, or the id of a match in the library. */
export async function openSource([first = "", second = ""]: readonly string[]): Promise<Source> {
  if (first === "link") return { ...(await inBackground("readLinkCode", second)), isKept: false };
  if (first === "featured") return { replay: await loadFeatured(second), frame: 0, isKept: false };
  const entry = await findEntry(first);
  if (entry)
    return { replay: await inBackground("readReplay", entry.bytes, "This replay"), frame: 0, isKept: true };
  throw new BadInput(
    "This replay is not in this browser's library. If someone sent you the address, ask them for the link that Share gives, or for the file.",
  );
}
