// Who is likely to take a round of the duel, and how that is known.

import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { digestOf } from "../../../replays/format/digest.ts";
import type { Replay } from "../../../replays/replay.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { load, type Match, type Pair, Phase, pairOf, type Side, step } from "../../engine/index.ts";
import { createDice } from "../../play/cpu/dice.ts";
import FITTED from "./chance-model.json";
import { FEATURE_NAMES, featuresOf, fit, healthShareOf, predict, type Sample, SPREADS } from "./model.ts";
import { resultOf, sampleRound, simplePlayer } from "./playouts.ts";

/** Where a review's chances come from. With "none" it has no chances and no costs. */
export type ChanceSource = "fitted" | "sampled" | "solved" | "none";

export interface Forecaster {
  readonly source: ChanceSource;
  /** Player 1's chance of the round. With no source it is only a score, for putting moments in order. */
  chanceOf(match: Match): number;
}

export function ownChance(forecaster: Forecaster, match: Match, side: Side): number {
  const first = forecaster.chanceOf(match);
  return side === 0 ? first : 1 - first;
}

/** What `scripts/fit-chances.ts` writes. All but the weights are fingerprints of what it played. */
export interface FittedModel {
  readonly rules: string;
  readonly stages: readonly string[];
  /** Each style with each special, as "style special". */
  readonly kits: Readonly<Record<string, string>>;
  readonly weights: Readonly<Record<string, number>>;
}

/** Either the model reads these, or they have no bearing on who takes a round. */
const NOT_FIGURES = ["breaths", "roundFrames", "judged", "allowDraws", "flow", "plankFalls", "pose", "sound"];

function fingerprint(figures: object): string {
  const text = JSON.stringify(figures, (name, value) => (NOT_FIGURES.includes(name) ? undefined : value));
  return bytesToHex(digestOf(utf8ToBytes(text))).slice(0, 10);
}

export function fingerprintsOf(setup: MatchSetup): { rules: string; stage: string; kits: Pair<string> } {
  const { rules, stage, fighters } = matchFrom(setup);
  return {
    rules: fingerprint(rules),
    stage: fingerprint([stage, setup.stage.planks]),
    kits: pairOf((side) => fingerprint(fighters[side].config)),
  };
}

/** The weights that add up to a matchup, each with 1 if it counts for player 1 and -1 if against. */
export function matchupTerms(kits: Pair<string>): [name: string, sign: number][] {
  const [[style0, special0], [style1, special1]] = kits.map((kit) => kit.split(" "));
  return [
    [`style ${style0}`, 1],
    [`style ${style1}`, -1],
    [`special ${special0}`, 1],
    [`special ${special1}`, -1],
    [`${style0} against ${style1}`, 1],
    [`${style1} against ${style0}`, -1],
  ];
}

/** Undefined unless every figure of the match is one that the model was fitted to. */
export function fittedWeights(setup: MatchSetup, model: FittedModel = FITTED): number[] | undefined {
  const { rules, stage, kits } = fingerprintsOf(setup);
  const known = pairOf((side) => model.kits[kits[side]]);
  if (rules !== model.rules || !model.stages.includes(stage) || !known.every(Boolean)) return undefined;
  const matchup = matchupTerms(known).reduce((sum, [name, sign]) => sum + sign * model.weights[name], 0);
  return [...FEATURE_NAMES.map((name) => model.weights[name]), matchup];
}

/** The playouts are given steps in proportion to the replay, so that a review's time is too. */
const STEPS_PER_FRAME = 220;
const SAMPLED_ROUNDS = { least: 300, most: 1_000 };
const SAMPLE_EVERY_FRAMES = 90;

/** Fits the model afresh, to rounds under the replay's own rules. Undefined if too few can be played. */
function sampledWeights(
  { setup, frames }: Replay,
  onProgress: (share: number) => void,
): number[] | undefined {
  const match = matchFrom(setup);
  while (match.flow.phase !== Phase.fight) step(match, 0, 0);
  const start = match.cells.slice();
  const startFrame = match.flow.frame;
  const dice = createDice(`playouts ${setup.seed}`);
  const players = pairOf((side) => simplePlayer(side, dice));
  const budget = STEPS_PER_FRAME * frames;
  const samples: Sample[] = [];
  let rounds = 0;
  for (
    let steps = 0;
    steps < budget && rounds < SAMPLED_ROUNDS.most;
    steps += match.flow.frame - startFrame
  ) {
    load(match, start);
    const round = sampleRound(match, players, SAMPLE_EVERY_FRAMES, startFrame + budget - steps);
    samples.push(...round);
    if (round.length > 0) rounds++;
    onProgress(Math.max(steps / budget, rounds / SAMPLED_ROUNDS.most));
  }
  return rounds < SAMPLED_ROUNDS.least ? undefined : fit(samples, SPREADS);
}

function forecasterBy(source: ChanceSource, whileFighting: Forecaster["chanceOf"]): Forecaster {
  return {
    source,
    // In sudden death the first clean hit wins, whatever has gone before.
    chanceOf: (match) =>
      match.flow.phase > Phase.fight ? resultOf(match) : match.flow.suddenDeath ? 0.5 : whileFighting(match),
  };
}

export const BY_HEALTH = forecasterBy(
  "none",
  ({ fighters }) => (1 + healthShareOf(fighters[0]) - healthShareOf(fighters[1])) / 2,
);

export function forecasterOf(replay: Replay, onProgress: (share: number) => void): Forecaster {
  const fitted = fittedWeights(replay.setup);
  const weights = fitted ?? sampledWeights(replay, onProgress);
  if (!weights) return BY_HEALTH;
  return forecasterBy(fitted ? "fitted" : "sampled", (match) => predict(weights, featuresOf(match)));
}
