import { Button, HealthState, healthStateOf, isSuperEarned, Loss, MoveId } from "../../../engine/index.ts";
import { guarding } from "../../driver.ts";
import { all, DIRECTION_HELD, partner, timesDone, wonBy, you, youAreFree, youHitWith } from "../checks.ts";
import { comboCue } from "../cues.ts";
import type { Check, Drill, Lesson } from "../lesson.ts";
import { guardsOnceHit, onTheCount, pokes } from "../partners.ts";
import { landed, ON_THE_SWING, stepsDrill } from "../steps.ts";
import { punishWith } from "./footing.ts";

const TOO_FAR = [you("whiff"), "Too far. Walk closer first."] as const;
const APART = [{ x: -1 }, { x: 1.4 }] as const;

const hasHit =
  (hits: number): Check =>
  (attempt) =>
    timesDone(attempt, 0, "hit") >= hits;

const COMBO_DRILL = {
  scene: [{ x: 0 }, { x: 0.9 }],
  cueSpeed: 0.25,
  faults: [
    DIRECTION_HELD,
    TOO_FAR,
    [you("blocked"), "There was a gap, and they guarded. Press the next button as the last blow lands."],
    [all(you("hit", MoveId.light), youAreFree), "The combo dropped. Press each button as its cue shows."],
    [all(you("hit"), youAreFree), "A combo begins with a Light. Press {light} first."],
  ],
} satisfies Partial<Drill>;

export const combo: Lesson = {
  id: "combo",
  pose: Button.light,
  title: "The combo",
  summary: "Light, Light, Heavy: one opening, three hits.",
  moral:
    "Only a Light that hits leads on. The second Light is sure, but the Heavy is a gamble: a held guard can just stop it.",
  stage: "dojo",
  drills: [
    {
      ...COMBO_DRILL,
      say: "A Light that hits leads into another. Press {light}, and {light} again as it lands.",
      times: 2,
      partner: guardsOnceHit,
      cue: comboCue,
      passes: (attempt) => timesDone(attempt, 0, "hit", MoveId.light) === 2,
      praise: "Two hits, with no room to guard between them.",
    },
    {
      ...COMBO_DRILL,
      say: "The second leads into a Heavy: {light}, {light}, {heavy}.",
      times: 3,
      cue: comboCue,
      passes: all(you("sequence"), ({ match }) => match.fighters[0].cancels === 2),
      praise: "Nearly a third of their health.",
    },
  ],
};

export const stamina: Lesson = {
  id: "stamina",
  pose: Button.left | Button.light,
  title: "Stamina",
  summary: "Every attack spends it, and only rest brings it back.",
  moral: "Watch their stamina too. An exhausted opponent can only defend, so walk in and Grab.",
  stage: "dojo",
  drills: [
    {
      say: "Your stamina is the bar under your health. Press {heavy} until it runs out.",
      scene: [{ x: 4.8, stamina: 50 }, { x: 6 }],
      partner: guarding,
      passes: you("exhausted"),
      praise: "Exhausted: no attacks for two seconds.",
      faults: [
        [
          (attempt) => timesDone(attempt, 0, "attack") > 6,
          "It comes back while you pause. Press {heavy} faster.",
        ],
      ],
    },
    {
      say: "Exhausted, you cannot attack, but defence is free. Hold {guard} until you recover.",
      scene: [{ x: -0.7, stamina: 0 }, { x: 0.7 }],
      ...onTheCount(Button.heavy),
      passes: all(partner("blocked"), ({ match }) => match.fighters[0].exhaustion === 0),
      praise: "You have your wind back.",
      faults: [[partner("hit"), "You were open. Hold {guard} and wait."]],
    },
    {
      say: "Land five hits with {light} without running out. Pause between them to breathe.",
      scene: [{ x: 5, stamina: 25 }, { x: 6 }],
      passes: all(hasHit(5), (attempt) => !you("exhausted")(attempt)),
      praise: "Strike, breathe, strike.",
      faults: [
        [you("exhausted"), "Exhausted. Stamina returns only while you are not attacking, so slow down."],
      ],
    },
  ],
};

export const special: Lesson = {
  id: "special",
  pose: Button.special,
  title: "The special",
  summary: "One great blow, and a long wait for the next.",
  moral: "Its cooldown starts whether it lands or not. Save it for when they cannot guard.",
  stage: "dojo",
  drills: [
    {
      say: "Walk into Heavy range, and throw your special with {special}.",
      scene: APART,
      passes: you("hit", MoveId.special),
      praise: "Twice a Heavy's damage, and a knockdown.",
      faults: [
        [
          you("whiff", MoveId.special),
          "It missed, and the cooldown has begun all the same. Walk closer first.",
        ],
        [you("specialFailed"), "Refused: you must be free to act, with the stamina to pay for it."],
        [you("hit"), "That was not the special. Press {special}."],
      ],
    },
    punishWith(
      "special",
      "Make sure of it. Let their Heavy fall short, and punish the miss with {special}.",
      "No guard could stop that one.",
    ),
  ],
};

const hasSuper: Check = ({ match }) => isSuperEarned(match, match.fighters[0]);

export const superMove: Lesson = {
  id: "super",
  pose: Button.right | Button.heavy,
  title: "The super",
  summary: "Earn it with momentum, or as your last chance.",
  moral: "A super costs all your momentum, and a blocked one is wide open. Watch for theirs, and bait it.",
  stage: "dojo",
  drills: [
    {
      say: "Clean hits build momentum, and it fades when you stop. Land {light} until your super is ready.",
      scene: [{ x: 5 }, { x: 6 }],
      passes: hasSuper,
      praise: "Ready. Parries and dodges build it too, and a hit taken sets it back.",
      faults: [[you("exhausted"), "Exhausted. Leave a beat between your blows."]],
    },
    stepsDrill({
      ...ON_THE_SWING,
      say: "Their Heavy comes on the count. Go straight through it with {right} + {special}.",
      praise: "It took all your momentum, and was worth it.",
    }),
    {
      say: "Broken, you have no momentum, but one last chance. Hold {guard} until it fills, then {right} + {special}.",
      scene: [{ x: -6, health: 25 }, { x: -4.8 }],
      partner: pokes,
      isCounted: true,
      cue: (attempt) => hasSuper(attempt) && "Now {right} + {special}",
      cueSpeed: 0.25,
      passes: landed("super"),
      praise: "Once a round, and each blow that you land or stop brings it sooner.",
      faults: [
        [partner("hit"), "You were open. Hold {guard} until the last chance is full."],
        [you("specialUsed"), "That was the special. Wait for the cue, and hold {right} as you press."],
      ],
    },
  ],
};

const FINISH = {
  scene: [APART[0], { ...APART[1], health: 25 }],
  passes: wonBy(Loss.decisive),
} satisfies Partial<Drill>;

export const decisiveBlow: Lesson = {
  id: "decisive-blow",
  pose: Button.grab,
  title: "The Decisive Blow",
  summary: "Against a Broken opponent, one clean blow ends it.",
  moral:
    "It is yours only while you have more than half your health. When you are the Broken one, fear the Heavy and the Grab.",
  stage: "dojo",
  drills: [
    {
      say: "At a quarter of their health a fighter is Broken. Wear them down with {light} and {heavy}.",
      scene: [{ x: 4.8 }, { x: 6, health: 60 }],
      passes: ({ match }) => healthStateOf(match, match.fighters[1]) === HealthState.broken,
      praise: "Broken. See the warning on their side.",
      faults: [],
    },
    {
      ...FINISH,
      say: "They are Broken and you are fresh. Walk in, and end it with one clean {heavy}.",
      praise: "Decisive, whatever health was left.",
      faults: [TOO_FAR, [youHitWith(Button.light), "A Light is never decisive. Use {heavy}."]],
    },
    {
      ...FINISH,
      say: "A Broken fighter hides behind a guard. Find the other blow that is decisive.",
      partner: guarding,
      praise: "A Grab is decisive too.",
      faults: [TOO_FAR, [you("blocked"), "Blocked, so it was not clean. Walk right in, and press {grab}."]],
    },
  ],
};
