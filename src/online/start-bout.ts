import type { Bout, BoutStart } from "./bout.ts";
import { startDuel } from "./duel-bout.ts";

/** Gives a player the kind of bout that the setup's rules call for. */
export function startBout(start: BoutStart): Bout {
  return startDuel(start);
}
