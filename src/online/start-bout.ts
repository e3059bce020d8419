import type { Bout, BoutStart } from "./bout.ts";
import { startDuel } from "./duel-bout.ts";
import type { Vault } from "./reads/ledger.ts";
import { startReads } from "./reads/reads-bout.ts";

/** Gives a player the kind of bout that the setup's rules call for. */
export function startBout(start: BoutStart, vault?: Vault): Bout {
  return start.setup.rules.reads ? startReads(start, vault) : startDuel(start);
}
