import { type FighterPick, isSamePick } from "../content/setup.ts";
import { freshId } from "../storage/fresh-id.ts";
import { choices } from "../storage/kept/choices.ts";
import {
  fighters,
  mergeFighters,
  type OwnFighter,
  type SavedFighter,
  withFighter,
} from "../storage/kept/fighters.ts";
import { lifetimeCounts } from "../storage/kept/profile.ts";
import { lockOn } from "./achievements.ts";

/** A fighter from a friend keeps its accessories, but wears only those that this player has earned. */
export function asWorn(fighter: OwnFighter): OwnFighter {
  const counts = lifetimeCounts();
  const accessories = fighter.look.accessories.filter((accessory) => !lockOn(accessory, counts));
  return { ...fighter, look: { ...fighter.look, accessories } };
}

/** The saved fighters, for fighter select. A component that calls it is drawn again when they change. */
export function ownPicks(): FighterPick[] {
  return fighters.current.value.map(({ fighter }) => asWorn(fighter));
}

/** Saves a new fighter or a change to one. If it was chosen for the next match, it stays chosen. */
export function saveFighter(saved: SavedFighter): void {
  const before = fighters.current.peek().find(({ id }) => id === saved.id);
  fighters.update((list) => withFighter(list, saved));
  if (!before) return;
  const follow = (pick: FighterPick): FighterPick =>
    isSamePick(pick, asWorn(before.fighter)) ? asWorn(saved.fighter) : pick;
  choices.update((present) => ({ ...present, picks: [follow(present.picks[0]), follow(present.picks[1])] }));
}

export function deleteFighter(id: string): void {
  fighters.update((list) => list.filter((saved) => saved.id !== id));
}

/** Saves a fighter from a file or a link, unless it is saved already. Gives its id either way. */
export function adoptFighter(fighter: OwnFighter): string {
  const id = freshId();
  fighters.update((list) => mergeFighters(list, [{ id, fighter }]));
  return fighters.current.peek().find((saved) => isSamePick(saved.fighter, fighter))?.id ?? id;
}
