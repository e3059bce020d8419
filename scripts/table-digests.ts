import { createHash } from "node:crypto";
import type { Replay } from "../replays/index.ts";
import { csvOf, TABLES } from "../src/analysis/export/tables.ts";

/** What pins a replay beyond its checksums: the start of the SHA-256 of its two tables, as CSV. */
export function tableDigestsOf(replay: Replay): { events: string; frames: string } {
  const [events, frames] = [TABLES.events, TABLES.frames].map((table) =>
    createHash("sha256")
      .update([...csvOf(table(replay))].join(""))
      .digest("hex")
      .slice(0, 16),
  );
  return { events, frames };
}
