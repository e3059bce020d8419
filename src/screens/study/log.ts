import {
  Action,
  type Buttons,
  type EventType,
  type Fighter,
  inActiveFrames,
  initiativeOf,
  inStartup,
  isFree,
  type Match,
  type Pair,
  Phase,
  pairOf,
  SIDES,
} from "../../engine/index.ts";

export type MeterState = "free" | "startup" | "active" | "recovery" | "stun";

/** What the study overlays need of the past. Every list is by frame, and is read only up to the present. */
export interface StudyLog {
  readonly buttons: Pair<Buttons[]>;
  readonly states: Pair<MeterState[]>;
  /** It stands still in hitstop and between rounds. */
  readonly fightFrames: number[];
  /** Player 1's, as the round's last contact left it. */
  readonly advantage: (number | undefined)[];
}

const CONTACTS: readonly EventType[] = ["hit", "blocked", "parry", "dodge", "tech", "break"];

export function createStudyLog(): StudyLog {
  return { buttons: [[], []], states: [[], []], fightFrames: [], advantage: [] };
}

/** Many times faster than `structuredClone`, which matters in a long match. */
export function copyOfLog({ buttons, states, fightFrames, advantage }: StudyLog): StudyLog {
  return {
    buttons: pairOf((side) => buttons[side].slice()),
    states: pairOf((side) => states[side].slice()),
    fightFrames: fightFrames.slice(),
    advantage: advantage.slice(),
  };
}

function meterStateOf(fighter: Fighter): MeterState {
  if (isFree(fighter)) return "free";
  if (fighter.action >= Action.blockstun) return "stun";
  return inStartup(fighter) ? "startup" : inActiveFrames(fighter) ? "active" : "recovery";
}

/** Call it after every step. After a rewind it simply writes over what was undone. */
export function logFrame(log: StudyLog, { flow, fighters, events }: Match): void {
  const { frame } = flow;
  for (const side of SIDES) {
    log.buttons[side][frame] = fighters[side].held;
    log.states[side][frame] = meterStateOf(fighters[side]);
  }
  log.fightFrames[frame] = flow.fightFrames;
  const hasContact =
    events.count > 0 && events.records.slice(0, events.count).some(({ type }) => CONTACTS.includes(type));
  const carried = flow.phase === Phase.countdown ? undefined : log.advantage[frame - 1];
  log.advantage[frame] = hasContact ? initiativeOf(fighters[0]) : carried;
}
