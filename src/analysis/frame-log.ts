import {
  Action,
  type Buttons,
  type EventType,
  type Fighter,
  hitIndexOf,
  inActiveFrames,
  initiativeOf,
  inStartup,
  isDown,
  isFree,
  type Match,
  type Pair,
  Phase,
  pairOf,
  projectileOf,
  SIDES,
  type Side,
} from "../engine/index.ts";

/** The hits of one move are `active` and `nextHit` by turns. In `flight` the fighter is free, and their projectile flies. */
export type MeterState = "free" | "startup" | "active" | "nextHit" | "recovery" | "flight" | "stun";

/** What the frame meter and the input display need of the past. Every list is by frame, and is read only up to the present. */
export interface FrameLog {
  readonly buttons: Pair<Buttons[]>;
  readonly states: Pair<MeterState[]>;
  /** It stands still in hitstop and between rounds. */
  readonly fightFrames: number[];
  /** Player 1's, as the round's last contact left it. */
  readonly advantage: (number | undefined)[];
}

const CONTACTS: readonly EventType[] = ["hit", "blocked", "absorbed", "parry", "dodge", "tech", "break"];

export function createFrameLog(): FrameLog {
  return { buttons: [[], []], states: [[], []], fightFrames: [], advantage: [] };
}

/** Many times faster than `structuredClone`, which matters in a long match. */
export function copyOfLog({ buttons, states, fightFrames, advantage }: FrameLog): FrameLog {
  return {
    buttons: pairOf((side) => buttons[side].slice()),
    states: pairOf((side) => states[side].slice()),
    fightFrames: fightFrames.slice(),
    advantage: advantage.slice(),
  };
}

function meterStateOf(fighter: Fighter): MeterState {
  const { action } = fighter;
  if (isFree(fighter)) return projectileOf(fighter) ? "flight" : "free";
  if (action >= Action.blockstun) return action === Action.roll && !isDown(fighter) ? "recovery" : "stun";
  if (!inActiveFrames(fighter)) return inStartup(fighter) ? "startup" : "recovery";
  return action === Action.attack && hitIndexOf(fighter) % 2 === 1 ? "nextHit" : "active";
}

/** Call it after every step. After a rewind it simply writes over what was undone. */
export function logFrame(log: FrameLog, { flow, fighters, events }: Match): void {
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

export interface Run<Value> {
  readonly value: Value;
  frames: number;
}

export const METER_FRAMES = 80;
/** Both being free for this long ends an exchange, and the next begins on an empty meter. */
const LULL_FRAMES = 20;
/** No reading looks further back. */
const MEMORY_FRAMES = 900;

function extend<Value>(runs: Run<Value>[], value: Value): void {
  const last = runs.at(-1);
  if (last?.value === value) last.frames++;
  else runs.push({ value, frames: 1 });
}

/** The last `most` things that a side held, newest first. */
export function inputRuns(log: FrameLog, side: Side, frame: number, most: number): Run<Buttons>[] {
  const runs: Run<Buttons>[] = [];
  for (let at = frame; at > Math.max(0, frame - MEMORY_FRAMES) && runs.length <= most; at--) {
    extend(runs, log.buttons[side][at] ?? 0);
  }
  return runs.slice(0, most);
}

/** The latest exchange, oldest first. Hitstop takes no room, so the lengths are those of the move list. */
export function meterRuns({ states, fightFrames }: FrameLog, frame: number): Pair<Run<MeterState>[]> {
  const shown: number[] = [];
  let lull = 0;
  for (
    let at = frame;
    at > frame - MEMORY_FRAMES && fightFrames[at] > 0 && shown.length < METER_FRAMES;
    at--
  ) {
    if (fightFrames[at] === fightFrames[at - 1]) continue;
    lull = SIDES.every((side) => states[side][at] === "free") ? lull + 1 : 0;
    if (shown.length === 0 && lull > 0) continue;
    shown.push(at);
    if (lull === LULL_FRAMES) break;
  }
  const frames = shown.slice(0, Math.max(0, shown.length - lull)).reverse();
  return pairOf((side) => {
    const runs: Run<MeterState>[] = [];
    for (const at of frames) extend(runs, states[side][at]);
    return runs;
  });
}
