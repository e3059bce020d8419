import type { Journal, MatchEvent, SideOrNobody } from "../engine/index.ts";

const HIGHLIGHTS = {
  counter: ({ type, counter }: MatchEvent) => type === "hit" && counter,
  parry: ({ type }: MatchEvent) => type === "parry",
  guardBreak: ({ type }: MatchEvent) => type === "guardBreak",
  special: ({ type }: MatchEvent) => type === "specialUsed" || type === "super",
  roundEnd: ({ type }: MatchEvent) => type === "roundEnd",
};

export type HighlightKind = keyof typeof HIGHLIGHTS;
export const HIGHLIGHT_KINDS = Object.keys(HIGHLIGHTS) as readonly HighlightKind[];

export interface Highlight {
  readonly kind: HighlightKind;
  /** The first frame that shows it clearly. */
  readonly frame: number;
  readonly side: SideOrNobody;
}

/** A round's last blow may whiten the picture, for no longer than this. */
export const FLASH_FRAMES = 7;

export function highlightsOf(journal: Readonly<Journal>): Highlight[] {
  const endings = new Set(journal.filter(HIGHLIGHTS.roundEnd).map(({ frame }) => frame));
  return journal.flatMap((event) => {
    const kind = HIGHLIGHT_KINDS.find((each) => HIGHLIGHTS[each](event));
    const frame = event.frame + 1 + (endings.has(event.frame) ? FLASH_FRAMES : 0);
    return kind ? [{ kind, frame, side: event.side }] : [];
  });
}

/** From one frame to another, both shown. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface RoundSpan extends Span {
  /** Where the countdown ends. */
  readonly fightFrom: number;
}

/** Each round, from its countdown to the end of its result. */
export function roundsOf(journal: Readonly<Journal>, frames: number): RoundSpan[] {
  const starts = journal.filter(({ type }) => type === "roundStart");
  const fights = journal.filter(({ type }) => type === "fight");
  return starts.map(({ frame }, index) => ({
    from: frame,
    to: index + 1 < starts.length ? starts[index + 1].frame - 1 : frames,
    fightFrom: index < fights.length ? fights[index].frame + 1 : frames,
  }));
}
