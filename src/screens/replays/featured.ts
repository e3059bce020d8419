import { type Replay, readReplay } from "../../../replays/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";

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
