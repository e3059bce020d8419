import {
  AttackKind,
  clamp,
  type EventType,
  Loss,
  type Match,
  type MatchEvent,
  MoveId,
  NOBODY,
} from "../../engine/index.ts";
import type { EffectName } from "./effects.ts";

export interface Cue {
  readonly effect: EffectName;
  /** From -1, the left speaker, to 1. */
  readonly pan: number;
  /** A multiplier of every frequency. */
  readonly pitch: number;
}

/** Even at the edge of the stage a sound reaches both ears. */
const WIDEST_PAN = 0.7;
/** The same blow twice in a row would sound mechanical. */
const PITCHES = [1, 0.95, 1.04, 0.98, 1.07, 0.93, 1.02];
const VARIED: ReadonlySet<EventType> = new Set(["attack", "whiff", "hit", "blocked", "catch"]);

const ROUND_ENDS: Readonly<Record<number, EffectName>> = {
  [Loss.decisive]: "decisiveBlow",
  [Loss.ringOut]: "ringOut",
  [Loss.timeout]: "timeUp",
  [Loss.decision]: "timeUp",
};

function byWeight(
  match: Match,
  { side, move }: MatchEvent,
  [light, heavy, grab]: readonly EffectName[],
): EffectName {
  const { base } = match.fighters[side === 1 ? 1 : 0].config.moves[move];
  return base === AttackKind.light ? light : base === AttackKind.grab ? grab : heavy;
}

function effectsOf(match: Match, event: MatchEvent): EffectName[] {
  switch (event.type) {
    case "roundStart":
    case "turn":
      return [];
    case "attack":
      return [byWeight(match, event, ["lightSwing", "heavySwing", "grabSwing"])];
    case "whiff":
      return [byWeight(match, event, ["lightWhiff", "heavyWhiff", "lightWhiff"])];
    case "blocked":
      return [byWeight(match, event, ["lightBlock", "heavyBlock", "heavyBlock"])];
    case "hit": {
      const isSpecial = event.move === MoveId.special;
      const blow = isSpecial ? "specialHit" : byWeight(match, event, ["lightHit", "heavyHit", "throwHit"]);
      return event.counter ? [blow, "counterHit"] : [blow];
    }
    case "absorbed":
      return ["heavyBlock"];
    case "struckDown":
      return ["tech"];
    case "feint":
      return ["lightWhiff"];
    case "super":
      return ["specialUsed"];
    case "lastChance":
      return ["specialReady"];
    case "roundEnd":
      return [ROUND_ENDS[event.reason] ?? "lostBreath"];
    case "matchEnd":
      return [event.side === NOBODY ? "draw" : "fanfare"];
    default:
      return [event.type];
  }
}

/** The same event always gives the same cues, so a replay sounds as its match did. */
export function cuesOf(match: Match, event: MatchEvent): Cue[] {
  const isResult = event.type === "roundEnd" || event.type === "matchEnd";
  const pan = isResult ? 0 : clamp(event.x / match.stage.edge, -1, 1) * WIDEST_PAN;
  const pitch = VARIED.has(event.type) ? PITCHES[event.frame % PITCHES.length] : 1;
  return effectsOf(match, event).map((effect) => ({ effect, pan, pitch }));
}
