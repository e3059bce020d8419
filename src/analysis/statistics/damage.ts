import { MOVE_NAMES } from "../../content/schemas/move.ts";
import { eventOf, HEALTH_SCALE, SIDES } from "../../engine/index.ts";
import type { Section } from "./section.ts";

/** The first release's lines keep their order, which readers of its tables rely on. */
const LISTED = new Set(["light", "heavy", "forwardHeavy", "grab", ...MOVE_NAMES]);

export const MOVE_LINES = Object.fromEntries(
  [...LISTED].map((name) => [name, { label: name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/, " $&") }]),
);

const SOURCES = { ...MOVE_LINES, chip: { label: "Chip" } };

/** Health really taken: a last blow counts only for what was left. */
export const damage: Section = {
  id: "damage",
  title: "Damage dealt",
  scale: HEALTH_SCALE,
  lines: { ...SOURCES, total: { label: "Total", gathers: Object.keys(SOURCES) } },
  watch(note) {
    const dealtBefore = [0, 0];
    return (match) => {
      for (const side of SIDES) {
        const dealt = match.fighters[side].tally.damage;
        const amount = dealt - dealtBefore[side];
        dealtBefore[side] = dealt;
        if (amount <= 0) continue;
        const hit = eventOf(match, "hit", side) ?? eventOf(match, "absorbed", side);
        note({ side, line: hit ? MOVE_NAMES[hit.move] : "chip", amount });
      }
    };
  },
};
