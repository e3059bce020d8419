import {
  AttackKind,
  Button,
  clamp,
  type EventType,
  Loss,
  type Match,
  type MatchEvent,
  type Move,
  NOBODY,
} from "../../engine/index.ts";
import { ATTACK_SOUNDS, IMPACTS } from "./attacks.ts";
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

function moveIn(match: Match, { side, move }: MatchEvent): Move {
  return match.fighters[side === 1 ? 1 : 0].config.moves[move];
}

function byWeight({ base }: Move, [light, heavy, grab]: readonly EffectName[]): EffectName {
  return base === AttackKind.light ? light : base === AttackKind.grab ? grab : heavy;
}

/** A move that names no sound, or one that there is not, sounds like Ronin's of its kind. */
function swingOf(move: Move): EffectName {
  if (Object.hasOwn(ATTACK_SOUNDS, move.sound)) return move.sound as EffectName;
  return byWeight(move, ["jab", "lungePunch", "seize"]);
}

function hitOf(move: Move): EffectName[] {
  const isMighty = move.button === Button.special && move.hits.length === 1;
  const impacts = Object.entries(IMPACTS).filter(([, sounds]) => sounds.some((name) => name === move.sound));
  return [
    isMighty ? "specialHit" : byWeight(move, ["lightHit", "heavyHit", "throwHit"]),
    ...impacts.map(([impact]) => impact as EffectName),
  ];
}

function effectsOf(match: Match, event: MatchEvent): EffectName[] {
  switch (event.type) {
    case "roundStart":
    case "turn":
      return [];
    case "attack":
      return [swingOf(moveIn(match, event))];
    case "whiff":
      return [byWeight(moveIn(match, event), ["lightWhiff", "heavyWhiff", "lightWhiff"])];
    case "blocked":
      return [byWeight(moveIn(match, event), ["lightBlock", "heavyBlock", "heavyBlock"])];
    case "hit":
      return event.counter ? [...hitOf(moveIn(match, event)), "counterHit"] : hitOf(moveIn(match, event));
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
