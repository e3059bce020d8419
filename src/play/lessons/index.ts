import { breakAndEdge, gettingUp, guardAndGrab, parry } from "./course/defence.ts";
import { spacing, whiffPunish } from "./course/footing.ts";
import { combo, decisiveBlow, special, stamina, superMove } from "./course/offence.ts";
import { reads } from "./course/reads.ts";
import type { Lesson } from "./lesson.ts";

export const LESSONS: readonly Lesson[] = [
  spacing,
  guardAndGrab,
  parry,
  whiffPunish,
  combo,
  stamina,
  special,
  gettingUp,
  breakAndEdge,
  decisiveBlow,
  superMove,
  reads,
];
