import { type EventType, type MatchEvent, otherSide, Phase, type Side } from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { progress } from "../curves.ts";
import { ageOf, latestEvent, recentEvents } from "../timing.ts";

const CALLOUT_FRAMES = 60;
const WORDS: Partial<Record<EventType, string>> = {
  parry: "Parry",
  dodge: "Dodge",
  tech: "Tech",
  break: "Break",
  guardBreak: "Guard break",
  knockdown: "Knockdown",
  absorbed: "Armour",
  struckDown: "Struck down",
  feint: "Feint",
};

export interface Callout {
  /** What this side did last that is worth a word. It may be a name from a user's rule file. */
  readonly words: string;
  readonly arrived: number;
  readonly gone: number;
  /** Hits in the combo, or 0 until there are two. */
  readonly combo: number;
  /** From 0 to 1 after each hit. */
  readonly comboSettled: number;
}

function wordsFor({ setup }: Scene, side: Side, { type, counter }: Readonly<MatchEvent>): string | undefined {
  const { fighter, special } = setup.players[side];
  if (type === "hit") return counter ? "Counter" : undefined;
  if (type === "super") return fighter.moves.super?.name ?? "Super";
  if (type === "sequence") return fighter.sequence.name;
  return type === "specialUsed" || type === "answer" ? special.name : WORDS[type];
}

/** Armour is the defender's deed, though its event is the attacker's. */
function creditedWith({ type, side }: Readonly<MatchEvent>): number {
  return type === "absorbed" ? otherSide(side as Side) : side;
}

export function readCallout(scene: Scene, side: Side): Callout {
  const { flow, fighters } = scene.match;
  if (flow.phase !== Phase.fight) return { words: "", arrived: 1, gone: 1, combo: 0, comboSettled: 1 };
  const worthy = recentEvents(scene, CALLOUT_FRAMES).filter(
    (event) => creditedWith(event) === side && wordsFor(scene, side, event),
  );
  const last = worthy.at(-1);
  const age = last ? ageOf(scene, last) : CALLOUT_FRAMES;
  const hit = latestEvent(scene, 8, "hit", side);
  const { combo } = fighters[side];
  return {
    // A counter special also knocks down, and both are said.
    words: worthy
      .filter(({ frame }) => frame === last?.frame)
      .map((event) => wordsFor(scene, side, event))
      .join(" · "),
    arrived: progress(age, -1, 5),
    gone: progress(age, CALLOUT_FRAMES - 10, CALLOUT_FRAMES),
    combo: combo > 1 ? combo : 0,
    comboSettled: hit ? ageOf(scene, hit) / 8 : 1,
  };
}
