import { PICK_BUTTONS, ReadsMove } from "../../../engine/index.ts";
import { you } from "../checks.ts";
import type { Drill, Lesson } from "../lesson.ts";

// The cards show the learner's keys, so these sentences name only moves.

/** One turn against a partner whose pick is known. `leader` is the side that has the advantage. */
function turn(pick: ReadsMove, say: string, praise: string, hint: string, leader?: number): Drill {
  return {
    say,
    scene: [{ combo: Number(leader === 0) }, { combo: Number(leader === 1) }],
    partner: () => PICK_BUTTONS[pick],
    passes: you("turn"),
    praise,
    faults: [[({ journal }) => journal.some(({ type }) => type === "turn"), hint]],
  };
}

export const reads: Lesson = {
  id: "reads",
  title: "Reads",
  summary: "The duel in turns: no timing, only what you expect of them.",
  moral:
    "In a real match the picks are secret, and the clock runs. Everybody has habits: find theirs, and hide yours.",
  rules: "reads",
  stage: "plateau",
  drills: [
    turn(
      ReadsMove.grab,
      "You each pick a move, and both play out. They will Grab: beat it with a Jab.",
      "Jab beats Grab.",
      "Only a Jab beats a Grab.",
    ),
    turn(
      ReadsMove.parry,
      "Now they expect your Jab, and will Parry. What do you pick?",
      "Grab beats Parry.",
      "A Parry stops a Jab, but not a Grab.",
    ),
    turn(
      ReadsMove.jab,
      "They have just been Grabbed, and will pick what beats a Grab. What do you pick?",
      "You read the Jab. Parry beats Jab.",
      "They picked Jab, to beat a Grab. A Parry beats a Jab.",
    ),
    turn(
      ReadsMove.guard,
      "A win gives you the advantage. They will Guard, which stops just one attack. Pick another.",
      "Your combo grows, and your Special with it.",
      "Guard stops a Light. Pick Heavy or Throw.",
      0,
    ),
    turn(
      ReadsMove.heavy,
      "Now they have the advantage, and love their Heavy. Which defence stops it?",
      "Back to neutral.",
      "Guard stops a Light and Tech a Throw. Sidestep a Heavy.",
      1,
    ),
    turn(
      ReadsMove.special,
      "Their Special is coming, and only one card beats it.",
      "Against a Special, a Break costs no ground.",
      "A Special beats everything but a Break.",
      1,
    ),
  ],
};
