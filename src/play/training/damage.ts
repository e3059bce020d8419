import { type EventType, HEALTH_SCALE, HURTING_EVENTS, type Side } from "../../engine/index.ts";
import type { Scene } from "../driver.ts";

/** In points of health. */
export interface DamageReading {
  readonly last: number;
  readonly kind: "hit" | "counter" | "chip" | "armour";
  /** Of the latest combo. */
  readonly total: number;
  readonly hits: number;
}

/** More than the longest combo leaves in the journal. */
const EVENTS_READ = 200;
const COMBO_ENDERS: ReadonlySet<EventType> = new Set([
  "blocked",
  "absorbed",
  "parry",
  "dodge",
  "whiff",
  "break",
  "tech",
]);

/** What a side last dealt. It stays to be read until the next blow. `sinceFrame` keeps two tries from adding up. */
export function readDamage({ journal, match }: Scene, side: Side, sinceFrame = 0): DamageReading {
  let [last, total, hits] = [0, 0, 0];
  let kind: DamageReading["kind"] = "hit";
  let endsAtFrame = -1;
  for (const event of journal.slice(-EVENTS_READ)) {
    if (event.frame < sinceFrame) continue;
    const isOwn = event.side === side;
    if (COMBO_ENDERS.has(event.type) || (event.type === "hit" && !isOwn)) endsAtFrame = -1;
    if (!isOwn || !HURTING_EVENTS.includes(event.type)) continue;
    last = event.amount;
    if (event.type !== "hit") {
      kind = event.type === "blocked" ? "chip" : "armour";
      continue;
    }
    kind = event.counter ? "counter" : "hit";
    if (event.frame > endsAtFrame) total = hits = 0;
    total += event.amount;
    hits++;
    const { hitstop } = match.fighters[side].config.moves[event.move];
    endsAtFrame = event.frame + hitstop + match.rules.combo.gapFrames;
  }
  return { last: last / HEALTH_SCALE, kind, total: total / HEALTH_SCALE, hits };
}
