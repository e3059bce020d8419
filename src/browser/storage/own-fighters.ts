import { lockOn } from "../../analysis/achievements.ts";
import type { OwnFighter } from "../../content/creator/fighter-file.ts";
import { shuffledLook } from "../../content/creator/wardrobe.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, isPlayable, isSamePick } from "../../content/setup.ts";
import { notices, notify, undone } from "../notices.ts";
import { choices } from "./player-data/choices.ts";
import { fighters, mergeFighters, type SavedFighter, withFighter } from "./player-data/fighters.ts";
import { lifetimeCounts } from "./player-data/profile.ts";
import { changeOptions, trainingOptions } from "./player-data/training.ts";
import { freshId } from "./stored.ts";

/** A fighter from a friend keeps its accessories, but wears only those that this player has earned. */
export function asWorn(fighter: OwnFighter): OwnFighter {
  const counts = lifetimeCounts();
  const accessories = fighter.look.accessories.filter((accessory) => !lockOn(accessory, counts));
  return { ...fighter, look: { ...fighter.look, accessories } };
}

/** The saved fighters. A component that calls it is drawn again when they change. */
export function ownPicks(): FighterPick[] {
  return fighters.current.value.map(({ fighter }) => asWorn(fighter));
}

/** Every fighter that this player can choose under a rulebook. */
export function rosterOf(rulebook: Rulebook): FighterPick[] {
  const builtIn = [...rulebook.fighters.keys()].map((style) => ({ style }));
  return [...builtIn, ...ownPicks().filter((pick) => isPlayable(rulebook, pick))];
}

/** Wherever `before` is chosen for the next match or for training, `after` takes its place. */
function chooseInstead(before: FighterPick, after: FighterPick): void {
  const follow = (pick: FighterPick): FighterPick => (isSamePick(pick, before) ? after : pick);
  choices.update((present) => ({ ...present, picks: [follow(present.picks[0]), follow(present.picks[1])] }));
  if (isSamePick(trainingOptions.current.peek().dummyPick, before)) changeOptions({ dummyPick: after });
}

/** Saves a new fighter or a change to one. If it was chosen for the next match, it stays chosen. */
export function saveFighter(saved: SavedFighter): void {
  const before = fighters.current.peek().find(({ id }) => id === saved.id);
  fighters.update((list) => withFighter(list, saved));
  if (before) chooseInstead(asWorn(before.fighter), asWorn(saved.fighter));
}

/** Where it was chosen, its style is. Gives what puts it back in its place, and chooses it again. */
export function deleteFighter(saved: SavedFighter): () => void {
  const place = fighters.current.peek().findIndex(({ id }) => id === saved.id);
  const others = (list: readonly SavedFighter[]): SavedFighter[] => list.filter(({ id }) => id !== saved.id);
  const [worn, style] = [asWorn(saved.fighter), { style: saved.fighter.style }];
  const wasChosen = choices.current.peek().picks.map((pick) => isSamePick(pick, worn));
  fighters.update(others);
  chooseInstead(worn, style);
  return () => {
    fighters.update((list) => others(withFighter(list, saved)).toSpliced(place, 0, saved));
    choices.update((present) => {
      const [first, second] = present.picks.map((pick, side) =>
        wasChosen[side] && isSamePick(pick, style) ? worn : pick,
      );
      return { ...present, picks: [first, second] };
    });
  };
}

const SHUFFLED = "The look is shuffled.";

/** Its Undo goes back one shuffle at a time, and leaves whatever has been chosen by hand since. */
export function shuffleFighter({ id, fighter }: SavedFighter, chance: () => number): void {
  const look = shuffledLook(fighter.look, chance);
  const earlier = notices.peek().find(({ text }) => text === SHUFFLED);
  const undo = (): void => {
    const present = fighters.current.peek().find((saved) => saved.id === id)?.fighter;
    if (present) saveFighter({ id, fighter: { ...present, look: undone(present.look, fighter.look, look) } });
    if (earlier) notify({ ...earlier });
  };
  saveFighter({ id, fighter: { ...fighter, look } });
  notify({ text: SHUFFLED, action: { label: "Undo", run: undo } });
}

/** Saves a fighter from a file or a link, unless it is saved already. Gives its id either way. */
export function importFighter(fighter: OwnFighter): string {
  const id = freshId();
  fighters.update((list) => mergeFighters(list, [{ id, fighter }]));
  return fighters.current.peek().find((saved) => isSamePick(saved.fighter, fighter))?.id ?? id;
}
