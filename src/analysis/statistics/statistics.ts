import { statesOf } from "../../../replays/player.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Pair, pairOf } from "../../engine/index.ts";
import { accuracy, attacks } from "./accuracy.ts";
import { afterBlocking, gettingUp } from "./after-blocking.ts";
import { damage } from "./damage.ts";
import { punishes } from "./punishes.ts";
import { READS } from "./reads.ts";
import { scorecard } from "./scorecard.ts";
import type { LineSpec, Occurrence, Section } from "./section.ts";

const DUEL: readonly Section[] = [damage, accuracy, attacks, punishes, afterBlocking, gettingUp, scorecard];

/** The tables that suit a match's mode. The viewer, `stats` and `export` all show whatever this gives. */
export function sectionsFor({ rules }: MatchSetup): readonly Section[] {
  return rules.reads ? READS : DUEL;
}

export interface Figure {
  readonly value: number;
  /** The frames that it was made of, in order. */
  readonly moments: readonly number[];
}

/** By section, then by line: `damage.heavy.value`. */
export type PlayerFigures = Readonly<Record<string, Readonly<Record<string, Figure>>>>;

export interface Statistics {
  readonly sections: readonly Section[];
  readonly match: Pair<PlayerFigures>;
  /** Every round that began, ended or not. */
  readonly rounds: readonly Pair<PlayerFigures>[];
}

type NotedOccurrence = Required<Occurrence> & { readonly section: Section };

function figureOf(
  occurrences: readonly NotedOccurrence[],
  id: string,
  spec: LineSpec,
  scale: number,
): Figure {
  const ofLines = (lines: readonly string[]): NotedOccurrence[] =>
    occurrences.filter(({ line }) => lines.includes(line));
  const own = ofLines(spec.gathers ?? [id]);
  const sum = own.reduce((total, { amount }) => total + amount, 0);
  const frames = own.filter(({ isContinued }) => !isContinued).map(({ frame }) => frame);
  return {
    value: spec.percentOf ? Math.round((100 * sum) / (ofLines(spec.percentOf).length || 1)) : sum / scale,
    moments: [...new Set(frames)],
  };
}

function figuresOf(
  sections: readonly Section[],
  occurrences: readonly NotedOccurrence[],
): Pair<PlayerFigures> {
  return pairOf((side) =>
    Object.fromEntries(
      sections.map((section) => {
        const own = occurrences.filter(
          (occurrence) => occurrence.section === section && occurrence.side === side,
        );
        const lines = Object.entries(section.lines);
        return [
          section.id,
          Object.fromEntries(lines.map(([id, spec]) => [id, figureOf(own, id, spec, section.scale ?? 1)])),
        ];
      }),
    ),
  );
}

/** Plays the match once, with every section watching. */
export function statisticsOf(replay: Replay): Statistics {
  const sections = sectionsFor(replay.setup);
  const rounds: NotedOccurrence[][] = [];
  let present = 0;
  const watchers = sections.map((section) =>
    section.watch(({ side, line, amount = 1, frame = present, isContinued = false }) => {
      rounds[rounds.length - 1].push({ section, side, line, amount, frame, isContinued });
    }, replay.setup),
  );
  for (const match of statesOf(replay)) {
    present = match.flow.frame;
    if (match.flow.round > rounds.length) rounds.push([]);
    for (const watch of watchers) watch(match);
  }
  return {
    sections,
    match: figuresOf(sections, rounds.flat()),
    rounds: rounds.map((occurrences) => figuresOf(sections, occurrences)),
  };
}

export interface Row {
  readonly id: string;
  readonly label: string;
  readonly figures: Pair<Figure>;
  readonly texts: Pair<string>;
}

/** A section's lines for people to read, without those that neither player has a moment for. */
export function rowsOf(section: Section, players: Pair<PlayerFigures>): Row[] {
  return Object.entries(section.lines).flatMap(([id, { label, percentOf }]) => {
    const figures = pairOf((side) => players[side][section.id][id]);
    const texts = pairOf((side) => `${Number(figures[side].value.toFixed(2))}${percentOf ? "%" : ""}`);
    return figures.some(({ moments }) => moments.length > 0) ? [{ id, label, figures, texts }] : [];
  });
}
