import type { Accessory } from "../content/schemas/look.ts";
import { type Counter, type Counts, countOf, type MatchKind } from "./match-counts.ts";

export interface Achievement {
  readonly title: string;
  readonly task: string;
  readonly counter: Counter;
  readonly goal: number;
  /** Set if only one kind of match counts. */
  readonly kind?: MatchKind;
  readonly reward?: Accessory;
}

export const ACHIEVEMENTS: readonly Achievement[] = [
  { title: "First Blossom", task: "Win a match", counter: "wins", goal: 1, reward: "blossom" },
  { title: "Wanderer", task: "Finish 5 matches", counter: "matches", goal: 5, reward: "hat" },
  { title: "Champion", task: "Win 10 matches", counter: "wins", goal: 10, reward: "crown" },
  {
    title: "Far Renown",
    task: "Win a match online",
    counter: "wins",
    goal: 1,
    kind: "online",
    reward: "banner",
  },
  { title: "Iron Sleeve", task: "Parry 25 strikes", counter: "parries", goal: 25, reward: "armour" },
  { title: "Feather", task: "Dodge 10 attacks", counter: "dodges", goal: 10, reward: "plume" },
  { title: "Sooner", task: "Land 25 counter hits", counter: "counterHits", goal: 25, reward: "warPaint" },
  {
    title: "By the Book",
    task: "Complete your sequence 5 times",
    counter: "sequences",
    goal: 5,
    reward: "cape",
  },
  { title: "Demon", task: "Land 10 Decisive Blows", counter: "decisiveBlows", goal: 10, reward: "horns" },
  { title: "Long Way Down", task: "Win 5 rounds by ring-out", counter: "ringOuts", goal: 5, reward: "gourd" },
  {
    title: "Untouched",
    task: "Win a round without losing health",
    counter: "flawlessRounds",
    goal: 1,
    reward: "halo",
  },
  {
    title: "Last Breath",
    task: "Win a round while Broken",
    counter: "comebacks",
    goal: 1,
    reward: "eyepatch",
  },
  {
    title: "Good Form",
    task: "Win a round by the judges' decision",
    counter: "decisions",
    goal: 1,
    reward: "beads",
  },
  {
    title: "Outfoxed",
    task: "Break just as a special or super is thrown",
    counter: "specialsRead",
    goal: 1,
    reward: "mask",
  },
  { title: "Finisher", task: "Land 10 supers", counter: "supers", goal: 10 },
  { title: "Not Yet", task: "Land a super as your last chance", counter: "lastChances", goal: 1 },
  { title: "Swatted", task: "Strike down 10 projectiles", counter: "struckDown", goal: 10 },
  { title: "Unmoved", task: "Take 10 strikes on armour", counter: "absorbed", goal: 10 },
];

export const ACCESSORY_TITLES: Readonly<Record<Accessory, string>> = {
  headband: "Headband",
  scarf: "Scarf",
  crown: "Crown",
  hat: "Straw hat",
  horns: "Horns",
  plume: "Plume",
  blossom: "Blossom",
  mask: "Fox mask",
  eyepatch: "Eyepatch",
  warPaint: "War paint",
  beads: "Beads",
  armour: "Armour",
  gourd: "Gourd",
  cape: "Cape",
  banner: "Banner",
  halo: "Halo",
};

/** From 0 to the goal. */
export function progressOf({ counter, kind, goal }: Achievement, counts: Counts): number {
  return Math.min(goal, countOf(counts, counter, kind));
}

export function isEarned(achievement: Achievement, counts: Counts): boolean {
  return progressOf(achievement, counts) === achievement.goal;
}

/** What is yet to be earned before an accessory can be worn, if anything. */
export function lockOn(accessory: Accessory, counts: Counts): Achievement | undefined {
  return ACHIEVEMENTS.find(
    (achievement) => achievement.reward === accessory && !isEarned(achievement, counts),
  );
}
