import { NOBODY, type SideOrNobody } from "./sides.ts";
import { MoveId } from "./vocabulary.ts";

export type EventType =
  | "roundStart"
  /** `amount` is the number called: 3, 2, 1. */
  | "countdown"
  | "fight"
  /** An attack begins. */
  | "attack"
  /** An attack ends its active frames having met nothing. */
  | "whiff"
  /** A Grab takes hold. A `hit` or a `tech` follows. */
  | "catch"
  | "hit"
  | "blocked"
  /** Armour takes a strike. `side` is the attacker. */
  | "absorbed"
  /** `side` knocks the opponent's projectile down, with a strike or another projectile. */
  | "struckDown"
  | "feint"
  /** A super begins, and the fight stands still for it. An `attack` follows. */
  | "super"
  /** A Broken fighter has earned their super. */
  | "lastChance"
  | "parry"
  /** A counter stance stops a strike. */
  | "answer"
  | "dodge"
  | "tech"
  | "break"
  | "guardBreak"
  | "knockdown"
  | "sequence"
  | "exhausted"
  | "specialUsed"
  | "specialReady"
  /** `reason` is a `Refusal`. */
  | "specialFailed"
  | "plankWarning"
  | "plankFall"
  | "suddenDeath"
  /** Reads: a pick is revealed. `reason` is a `ReadsMove`. */
  | "pick"
  /** Reads: the picks have met. `side` won the turn. */
  | "turn"
  /** `side` is the winner, and `reason` a `Loss`. */
  | "roundEnd"
  /** `side` is the winner. */
  | "matchEnd";

/** Those whose `amount` is health taken from the opponent. */
export const HURTING_EVENTS: readonly EventType[] = ["hit", "blocked", "absorbed"];

export interface MatchEvent {
  /** The frame that it happened in, counted from 0. */
  frame: number;
  type: EventType;
  /** Who did it. */
  side: SideOrNobody;
  /** The attack that was made, stopped or avoided. */
  move: MoveId;
  /** Damage, unless the type says otherwise. */
  amount: number;
  counter: boolean;
  reason: number;
  /** Where on the stage, from its centre toward the right. */
  x: number;
}

/** What the last step did. The next step reuses the records, so copy what you keep. */
export interface EventBuffer {
  readonly records: readonly MatchEvent[];
  count: number;
}

/** More than both fighters, the stage and the judges can report in one frame. */
const MAX_EVENTS_A_FRAME = 32;

export function createEventBuffer(): EventBuffer {
  const records = Array.from(
    { length: MAX_EVENTS_A_FRAME },
    (): MatchEvent => ({
      frame: 0,
      type: "roundStart",
      side: NOBODY,
      move: MoveId.light,
      amount: 0,
      counter: false,
      reason: 0,
      x: 0,
    }),
  );
  return { records, count: 0 };
}
