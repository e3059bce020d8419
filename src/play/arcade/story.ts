// The words of an arcade run: the places on its road, what each rival says, and how it ends.

import type { Run, Rung } from "./run.ts";

/** One for each fight, in the order of the ladder's stages. */
export const PLACES = [
  { name: "The village school", words: "It begins where you learned to stand." },
  { name: "The pine pass", words: "The road leaves the last roofs behind, and narrows." },
  { name: "The old bridge", words: "Nobody has mended it in years, and there is no other way across." },
  { name: "The mountain temple", words: "The monks give you rice, a mat, and an opponent." },
  { name: "The roof of the world", words: "Above the clouds there is room for only one of you." },
  { name: "The last bridge", words: "Somebody is waiting on it, who stands just as you do." },
];

const CHALLENGES: ReadonlyMap<string, string> = new Map([
  ["baseline", "One step closer, and we will both know."],
  ["heron", "I am in no hurry. Are you?"],
  ["magpie", "That is near enough. I can hit you from here."],
  ["mantis", "Watch this hand. No, the other."],
  ["ox", "Hit me as often as you like. I need only the once."],
  ["swallow", "You will not have time to blink, so do it now."],
]);

export function challengeOf({ pick, isShadow }: Rung): string {
  return (!isShadow && CHALLENGES.get(pick.style)) || "I know what you will do next.";
}

const EPILOGUES: ReadonlyMap<string, string> = new Map([
  [
    "baseline",
    "Ronin had walked for years to find an equal, and found one at the far end of the bridge, wearing the same face. " +
      "It took one step too many. Ronin bowed to the empty planks, and for the first time took the road home.",
  ],
  [
    "swallow",
    "They always said that Swallow's arms were too short. The shadow had the same arms, and had believed them. " +
      "Swallow was inside its reach before it had finished the thought, and over the hills before the dust came down.",
  ],
  [
    "heron",
    "Heron and the shadow stood from dusk until the moon was high, each waiting for the other. The shadow moved first. " +
      "Pupils now climb to the pond to ask for the secret, and Heron lets them wait for it.",
  ],
  [
    "magpie",
    "Magpie had never let anybody within ten paces, and neither had the shadow. They threw until both their pockets were empty. " +
      "Then Magpie, who had always kept one pebble back, walked up close for the first time, and made a present of it.",
  ],
  [
    "mantis",
    "Mantis raised a hand, and the shadow raised its own. Each knew it for a lie, and knew that the other knew. " +
      "So Mantis did what nobody had ever seen Mantis do, and meant it. They still argue in the valley about whether that was a feint.",
  ],
  [
    "ox",
    "Nobody had ever lifted Ox, so Ox was curious to learn the weight. It was less than a wet harvest. " +
      "He set the shadow down, mended the planks that they had broken, and was back in his field by morning.",
  ],
]);

const ANY_FIGHTER =
  "The last opponent knew every step that you knew, and every habit. You won by leaving one of them behind. " +
  "The road down is quiet, and you know just how far away everything on it stands.";

/** By continues used. */
const RANKS = ["Master of the Distance", "Teacher", "Duellist", "Survivor"];

/** A fighter of the player's own has no story but the player's. */
export function epilogueOf({ pick }: Run): string {
  return (pick.name === undefined && EPILOGUES.get(pick.style)) || ANY_FIGHTER;
}

export function rankOf(losses: number): string {
  return RANKS[Math.min(losses, RANKS.length - 1)];
}
