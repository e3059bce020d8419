import { Action, Button, DISTANCE_SCALE, distanceOf, MoveId } from "../../../engine/index.ts";
import { all, beyond, bothAreFree, DIRECTION_HELD, partner, you, youAreFree, youHitWith } from "../checks.ts";
import { punishCue } from "../cues.ts";
import type { Check, Drill, Lesson } from "../lesson.ts";
import { onTheCount } from "../partners.ts";

const isNear: Check = ({ match }) => distanceOf(match) <= 3 * DISTANCE_SCALE;
const isAtHeavyTip: Check = (attempt) => beyond(MoveId.light)(attempt) && !beyond(MoveId.heavy)(attempt);
const isBackingOff: Check = ({ match }) => match.fighters[0].action === Action.walkBack;

export const spacing: Lesson = {
  id: "spacing",
  pose: Button.right | Button.light,
  title: "Spacing",
  summary: "Know what reaches, and stand where theirs does not.",
  moral: "Maai is that distance: just outside their reach, and one step from your own.",
  stage: "dojo",
  showsBoxes: true,
  drills: [
    {
      say: "Walk in close with {right}, and land a Light with {light}.",
      scene: [{}, {}],
      passes: youHitWith(Button.light),
      praise: "A Light is quick, but short.",
      faults: [
        [you("whiff"), "Too far: it met only air. Walk closer first."],
        [you("hit"), "That was not a Light. Press {light}."],
      ],
    },
    {
      say: "A Heavy reaches further. Walk to where a Light would just miss, stop, and land {heavy}.",
      times: 2,
      scene: [{}, {}],
      cue: (attempt) => all(isAtHeavyTip, youAreFree)(attempt) && "In range {heavy}",
      cueSpeed: 0.25,
      passes: all(you("hit", MoveId.heavy), beyond(MoveId.light)),
      praise: "From there, their Light cannot touch you.",
      faults: [
        DIRECTION_HELD,
        [you("hit", MoveId.heavy), "Too close: their Light reaches you there. Stop sooner."],
        [you("whiff", MoveId.heavy), "Too far. Take one more small step."],
        [you("attack", MoveId.light), "That was a Light. Press {heavy}."],
        [you("hit"), "That was not a Heavy. Press {heavy}."],
      ],
    },
    {
      say: "A Heavy comes on the count. Step back with {left}, just out of its reach.",
      times: 2,
      scene: [{ x: -0.8 }, { x: 0.8 }],
      ...onTheCount(Button.heavy),
      cue: (attempt) => all(isBackingOff, beyond(MoveId.heavy), isNear)(attempt) && "Stop here",
      cueSpeed: 0.4,
      passes: all(partner("whiff"), isNear),
      praise: "It missed, and you are near enough to answer.",
      faults: [
        [partner("whiff"), "Safe, but too far away to answer. Take a shorter step."],
        [partner("hit"), "Still in reach. Step further back with {left}."],
        [partner("blocked"), "You guarded it. This time, make it miss with {left}."],
      ],
    },
  ],
};

export function punishWith(name: "light" | "heavy" | "special", say: string, praise: string): Drill {
  return {
    say,
    times: 2,
    scene: [{ x: -1.2 }, { x: 1.2 }],
    ...onTheCount(Button.heavy),
    cue: punishCue(name),
    cueSpeed: 0.25,
    passes: all(partner("whiff"), you("hit", MoveId[name])),
    praise,
    faults: [
      DIRECTION_HELD,
      [partner("hit"), "You walked into its reach. Stand still, and let it miss."],
      [all(partner("whiff"), you("hit")), `A fair punish, but this time use {${name}}.`],
      [you("hit"), "You struck first. Wait for them to miss."],
      [
        all(partner("whiff"), bothAreFree),
        "The arm was gone. Strike as the cue shows, without stepping back.",
      ],
      [you("whiff"), "Nothing was there to hit. Strike as the cue shows, while the arm is out."],
    ],
  };
}

export const whiffPunish: Lesson = {
  id: "whiff-punish",
  pose: Button.heavy,
  title: "Whiff punish",
  summary: "Make them miss, and hit the arm that they leave out.",
  moral: "Every attack that misses is an opening. So is every one of yours.",
  stage: "dojo",
  showsBoxes: true,
  drills: [
    punishWith(
      "light",
      "Their Heavy will fall short. Stand still, and hit the outstretched arm with {light}.",
      "Punished.",
    ),
    punishWith(
      "heavy",
      "If you expect the miss, there is time for more. Punish it with {heavy}.",
      "That is the full price.",
    ),
  ],
};
