import { Action, Button, canBreak, inStartup, Loss, MoveId } from "../../../engine/index.ts";
import { guarding } from "../../driver.ts";
import { all, bothAreFree, partner, wonBy, you, youAreFree, youHitWith } from "../checks.ts";
import { parryCue, riposteCue } from "../cues.ts";
import type { Check, Drill, Lesson } from "../lesson.ts";
import { combos, onTheCount } from "../partners.ts";

const CLOSE: Drill["scene"] = [{ x: -0.5 }, { x: 0.5 }];
const STAND_YOUR_GROUND = [partner("whiff"), "You left its reach. Stand your ground for this one."] as const;

export const guardAndGrab: Lesson = {
  id: "guard-and-grab",
  pose: Button.guard,
  title: "Guard and Grab",
  summary: "A guard stops strikes, and a Grab beats a guard.",
  moral:
    "Guard beats a strike, Grab beats a guard, and a strike beats a Grab. No one of them is safe for long.",
  stage: "dojo",
  drills: [
    {
      say: "A Heavy comes on the count. Hold {guard} to block it.",
      times: 2,
      scene: CLOSE,
      ...onTheCount(Button.heavy),
      passes: partner("blocked"),
      praise: "Blocked. It filled your guard meter, and a full one breaks.",
      faults: [
        [partner("hit"), "Your guard was down. Hold {guard} early, and keep holding."],
        STAND_YOUR_GROUND,
      ],
    },
    {
      say: "Now they guard. Walk right up to them, and Grab with {grab}.",
      times: 2,
      scene: [{ x: -1 }, { x: 1 }],
      partner: guarding,
      passes: you("hit", MoveId.grab),
      praise: "No guard stops a Grab.",
      faults: [
        [you("blocked"), "A guard stops strikes. Use {grab}."],
        [you("whiff"), "Too far. A Grab has the shortest reach of all."],
      ],
    },
    {
      say: "They will Grab you. Once you are caught, press {grab} to tech out of it.",
      times: 2,
      scene: CLOSE,
      ...onTheCount(Button.grab),
      cue: ({ match }) => match.fighters[0].techFrames > 0 && "Now {grab}",
      cueSpeed: 0.15,
      passes: you("tech"),
      praise: "Teched, and unhurt.",
      faults: [
        [all(partner("hit"), you("attack")), "Too early: nobody can tech in the middle of an attack."],
        [partner("hit"), "Thrown. Press {grab} as soon as they take hold."],
        STAND_YOUR_GROUND,
      ],
    },
  ],
};

const parriedEarly: Check = ({ before }) => {
  const learner = before.fighters[0];
  return learner.action === Action.parry && !inStartup(learner);
};

const PARRY_DRILL = { times: 2, scene: CLOSE, ...onTheCount(Button.heavy), cueSpeed: 0.12 };
const PARRY_FAULTS: Drill["faults"] = [
  [all(partner("hit"), parriedEarly), "Too early: the parry had closed again. Wait for the cue."],
  [partner("hit"), "It landed first. Tap {parry} as soon as the cue shows."],
  [partner("blocked"), "That was a guard. Let go of it, and tap {parry}."],
  STAND_YOUR_GROUND,
];

export const parry: Lesson = {
  id: "parry",
  pose: Button.parry,
  title: "Parry",
  summary: "Turn a strike aside, and take your turn.",
  moral: "At full speed a parry is a guess about when they will strike. It loses to a Grab, and to patience.",
  stage: "dojo",
  drills: [
    {
      ...PARRY_DRILL,
      say: "A Heavy comes on the count. Tap {parry} just before it lands.",
      cue: parryCue,
      passes: you("parry"),
      praise: "No damage, and they are off balance.",
      faults: PARRY_FAULTS,
    },
    {
      ...PARRY_DRILL,
      say: "Parry with {parry}, then strike back with {light} before they recover.",
      cue: (attempt) => (you("parry")(attempt) ? riposteCue(attempt) : parryCue(attempt)),
      passes: all(you("parry"), you("hit")),
      praise: "A parry earns a sure hit.",
      faults: [
        ...PARRY_FAULTS,
        [you("blocked"), "They had recovered. Press {light} sooner after the parry."],
        [all(you("parry"), bothAreFree), "A good parry, but the opening passed. Follow it with {light}."],
      ],
    },
  ],
};

export const breakAndEdge: Lesson = {
  id: "break-and-edge",
  pose: Button.left | Button.evade,
  title: "Break and the edge",
  summary: "Escape a combo, and mind the ground that it costs.",
  moral: "Ground is a second health bar. A Break spends it, and with the edge behind you a Break is a fall.",
  stage: "plateau",
  drills: [
    {
      say: "Let their combo begin. Then hold {guard} and press {special} to Break out.",
      times: 2,
      scene: CLOSE,
      partner: combos,
      isCounted: true,
      cue: ({ match }) => canBreak(match.fighters[0]) && "Now {guard} + {special}",
      cueSpeed: 0.3,
      passes: you("break"),
      praise: "Free, but see how far you slid. You have one Break a round.",
      faults: [
        [partner("blocked"), "You blocked it. A Break needs a hit to break from, so let one land."],
        [
          all(partner("hit"), bothAreFree),
          "The combo ran its course. Hold {guard} first, then press {special}.",
        ],
        STAND_YOUR_GROUND,
      ],
    },
    {
      say: "The edge is behind you, and one clean Heavy ends the round. Hold {guard}.",
      scene: [{ x: -5.6 }, { x: -4.2 }],
      ...onTheCount(Button.heavy),
      passes: partner("blocked"),
      praise: "A blocked hit stops at the edge.",
      faults: [[partner("hit"), "A ring-out takes a breath, whatever your health. Hold {guard}."]],
    },
    {
      say: "Now the edge is theirs. Walk in, and knock them off with {heavy} or {grab}.",
      scene: [{ x: 3 }, { x: 5.6 }],
      passes: wonBy(Loss.ringOut),
      praise: "Ring-out, from full health.",
      faults: [
        [youHitWith(Button.light), "A Light stops at the edge. Use {heavy} or {grab}."],
        [you("whiff"), "Too far. Walk closer first."],
      ],
    },
  ],
};

function wakeWith(action: Action, direction: "left" | "right", say: string, praise: string): Drill {
  return {
    say,
    scene: CLOSE,
    ...onTheCount(Button.special),
    cue: ({ match }) => match.fighters[0].action === Action.knockdown && `Hold {${direction}}`,
    passes: ({ match }) => match.fighters[0].action === action,
    praise,
    faults: [
      [partner("blocked"), "You blocked it. Let this one floor you."],
      [all(partner("knockdown"), youAreFree), `Not that way. Hold {${direction}} while you are down.`],
      STAND_YOUR_GROUND,
    ],
  };
}

export const gettingUp: Lesson = {
  id: "getting-up",
  pose: Button.evade,
  title: "Getting up",
  summary: "Rise at once, roll away, or lie still.",
  moral: "Or press nothing, and get up late. They must guess which, so do not always choose the same.",
  stage: "dojo",
  drills: [
    wakeWith(
      Action.rise,
      "right",
      "Let their special floor you. Then hold {right}, toward them, to rise at once.",
      "Up before they expect it.",
    ),
    wakeWith(
      Action.roll,
      "left",
      "This time hold {left}, away from them, to roll back.",
      "It gives up ground, and its end can be struck.",
    ),
  ],
};
