import type { VNode } from "preact";
import type { ReadsMove } from "../../engine/index.ts";

/** By move: a few strokes in a box of 24, facing right. */
const ICONS = [
  "M7 12h.1M12 12h.1M17 12h.1",
  "M4 12h15M14 7l5 5-5 5",
  "M10 5a7 7 0 0 0 0 14M14 5a7 7 0 0 1 0 14M12 12h.1",
  "M8 4v16M20 19l-8-7 8-7M15 5h5v5",
  "M4 9h9M7 15h6M14 6l6 6-6 6",
  "M4 6c8-3 13 2 13 11M12 13l5 6 4-6",
  "M4 19C4 3 19 3 19 17M14 13l5 5 3-6M4 19h5",
  "M13 3 6 13h6l-1 8 7-11h-6z",
  "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
  "M3 17h4c0-11 10-11 10 0h4M12 17h.1",
  "M6 6l12 12M18 6 6 18",
  "M12 3v4M12 17v4M3 12h4M17 12h4M6 6l2 2M16 16l2 2M18 6l-2 2M8 16l-2 2",
];

export function MoveIcon({ move }: { readonly move: ReadsMove }): VNode {
  return (
    <svg class="reads-icon" viewBox="-5 -5 34 34" aria-hidden="true">
      <circle cx="12" cy="12" r="17" />
      <path d={ICONS[move]} />
    </svg>
  );
}
