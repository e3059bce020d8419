// One trial for each fighter: their plan, a move at a time, and then their super.

import { Action, Button, Loss, recoveryFrame } from "../../../engine/index.ts";
import { guarding } from "../../driver.ts";
import { all, partner, timesDone, wonBy, you } from "../checks.ts";
import type { Check, Drill, Lesson } from "../lesson.ts";
import { onTheCount, parries, strikesBack, techs, walksIn } from "../partners.ts";
import { apart, landed, moveIdOf, ON_THE_SWING, reachOf, stepsDrill, withSuper } from "../steps.ts";

const WALKS_IN = { partner: walksIn, isCounted: true, hint: "Stand still, and press as they come in range." };
const TOO_SLOW = "They struck first. Press the second button as its cue shows.";

const countered: Check = ({ journal }) =>
  journal.some(({ type, side, counter }) => type === "hit" && side === 0 && counter);

const finisher = (say: string, praise: string): Drill =>
  stepsDrill({ ...ON_THE_SWING, say: `${say} with {right} + {special}.`, praise });

const trial = (style: string, rest: Omit<Lesson, "id" | "style" | "stage"> & { stage?: string }): Lesson => ({
  id: `trial-${style}`,
  style,
  stage: "dojo",
  ...rest,
});

const ronin = trial("baseline", {
  title: "Ronin's trial",
  summary: "Poke, trap and punish.",
  moral:
    "Stand where your palm just reaches. If they come, poke. If they swing, punish. If they guard, trap.",
  drills: [
    stepsDrill({
      ...WALKS_IN,
      say: "They will walk in. Stop them at the tip of your longest Light: {right} + {light}.",
      scene: (match) => apart(reachOf(match, 0, "forwardLight") + 1.5),
      steps: [{ press: "forwardLight" }],
      praise: "They never got to their own range.",
    }),
    stepsDrill({
      say: "Let them block your elbow, {left} + {light}. It is still your turn: catch their reply with {light}.",
      scene: (match) => apart(reachOf(match, 0, "backLight") - 0.25),
      partner: strikesBack,
      steps: [
        { press: "backLight", does: you("blocked") },
        { press: "light", does: countered },
      ],
      hint: TOO_SLOW,
      praise: "A frame trap: it looked like their turn.",
    }),
    stepsDrill({
      ...onTheCount(Button.heavy),
      say: "Their Heavy will fall short. Punish it with {left} + {heavy}.",
      scene: (match) => apart(reachOf(match, 1, "heavy") + 0.15),
      steps: [
        { press: "backHeavy", after: partner("attack"), does: all(partner("whiff"), landed("backHeavy")) },
      ],
      praise: "It sways away first, and comes back on the arm.",
    }),
    finisher("Your super is ready. Cut through their Heavy", "One opening is enough."),
  ],
});

const dashedOut: Check = ({ match, before }) =>
  match.fighters[0].action === Action.backdash &&
  before.fighters[0].action === Action.attack &&
  recoveryFrame(before.fighters[0]) < match.rules.combo.cancelFrames;

const swallow = trial("swallow", {
  title: "Swallow's trial",
  summary: "Get in, and stay in.",
  moral: "You have less health, and less reach. Get in once, and keep them choosing between strike and Grab.",
  drills: [
    stepsDrill({
      say: "Fly in on their guard with {right} + {heavy}. You recover first, so beat their reply with {light}.",
      scene: (match) => apart(reachOf(match, 0, "forwardHeavy") - 0.6),
      partner: strikesBack,
      steps: [
        { press: "forwardHeavy", does: you("blocked") },
        { press: "light", does: countered },
      ],
      hint: TOO_SLOW,
      praise: "In, and it is still your turn.",
    }),
    stepsDrill({
      say: "Up close, one press is a whole flurry: {right} + {light}.",
      scene: (match) => apart(reachOf(match, 0, "forwardLight") - 0.5),
      steps: [
        {
          press: "forwardLight",
          does: (attempt) =>
            timesDone(attempt, 0, "hit") ===
            attempt.match.fighters[0].config.moves[moveIdOf("forwardLight")].hits.length,
        },
      ],
      praise: "On a guard it fills their meter fast.",
    }),
    stepsDrill({
      say: "Touch their guard with {left} + {light}, and dash out of it with {left} + {evade}.",
      scene: (match) => apart(reachOf(match, 0, "backLight") - 0.3),
      partner: strikesBack,
      steps: [
        { press: "backLight", does: you("blocked") },
        { press: ["left", "evade"], does: dashedOut },
      ],
      hint: "Too late to dash. Press it as the blow meets their guard.",
      praise: "Gone before the answer. You can dash in from it, too.",
    }),
    stepsDrill({
      say: "Now they only guard, and think themselves out of reach. Run in and Grab: {right} + {grab}.",
      scene: (match) => apart(reachOf(match, 0, "forwardGrab") - 0.2),
      partner: guarding,
      steps: [{ press: "forwardGrab" }],
      praise: "The same run as your kick, and the other answer.",
    }),
    finisher("Your super is ready. Beat their Heavy to it", "Too many to count."),
  ],
});

const heron = trial("heron", {
  title: "Heron's trial",
  summary: "Make them come, and push it all back.",
  moral:
    "Every step back is a loan. Take it back with a push before the edge calls it in, and fear their Grab.",
  stage: "plateau",
  drills: [
    stepsDrill({
      ...WALKS_IN,
      say: "They will walk in. Strike and give ground in one move: {left} + {light}.",
      scene: (match) => apart(reachOf(match, 0, "backLight") + 1.5),
      steps: [{ press: "backLight" }],
      praise: "Now they must cross it all again.",
    }),
    stepsDrill({
      ...onTheCount(Button.heavy),
      say: "Your special waits for a strike, and answers it. Meet their Heavy with {special}.",
      scene: (match) => apart(reachOf(match, 1, "heavy") - 0.4),
      steps: [{ press: "special", after: partner("attack") }],
      praise: "It answers any strike, and no Grab.",
    }),
    stepsDrill({
      say: "Push them to the edge with {right} + {light}, and off it with {right} + {heavy}.",
      scene: (match) => [{ x: 5.7 - reachOf(match, 0, "forwardLight") }, { x: 5.4 }],
      steps: [{ press: "forwardLight" }, { press: "forwardHeavy", does: wonBy(Loss.ringOut) }],
      praise: "Ground wins rounds, whatever their health.",
    }),
    finisher("Your super is ready. Wash their Heavy away", "Near an edge, that is the round."),
  ],
});

const ox = trial("ox", {
  title: "Ox's trial",
  summary: "Walk through their blows, and guess right once.",
  moral: "Armour beats their strike, and a Grab beats their guard. You have the health to guess wrong twice.",
  drills: [
    stepsDrill({
      ...onTheCount(Button.heavy),
      say: "Armour takes a strike and carries on. Charge through their Heavy with {right} + {heavy}.",
      scene: (match) => apart(Math.min(reachOf(match, 1, "heavy"), reachOf(match, 0, "forwardHeavy")) - 0.1),
      steps: [{ press: "forwardHeavy", does: all(partner("absorbed"), landed("forwardHeavy")) }],
      hint: "The armour was not up as their blow came. Press as the cue shows.",
      praise: "It still hurts, but it does not stop you.",
    }),
    stepsDrill({
      say: "They guard from afar. Pull them in with {left} + {grab}, and then throw them with {grab}.",
      scene: (match) => apart(reachOf(match, 0, "backGrab") - 0.15),
      partner: guarding,
      steps: [{ press: "backGrab" }, { press: "grab" }],
      hint: "Nobody can be Grabbed while they reel. Wait for the cue.",
      praise: "After the pull they must guess: strike or Grab.",
    }),
    stepsDrill({
      say: "Now they tech every Grab. Use the one that they cannot: {special}.",
      scene: (match) => apart(reachOf(match, 0, "special") - 0.2),
      partner: techs,
      steps: [{ press: "special" }],
      praise: "They had to strike first, or not be there.",
    }),
    finisher("Your super is an armoured throw. Take their Heavy, and them,", "One right guess."),
  ],
});

const magpie = trial("magpie", {
  title: "Magpie's trial",
  summary: "Own the far half of the stage.",
  moral: "One thing flies at a time, and a strike can knock it down. Change its speed, and never stay close.",
  drills: [
    stepsDrill({
      say: "From here they can do nothing. Throw a pebble with {left} + {light}.",
      scene: (match) => apart(reachOf(match, 0, "backLight") - 1.2),
      steps: [{ press: "backLight" }],
      praise: "Small, but they must come to you to stop it.",
    }),
    stepsDrill({
      ...WALKS_IN,
      say: "They will walk in. Leave a cloud of ash in their way: {right} + {light}.",
      scene: (match) => apart(reachOf(match, 0, "forwardLight") + 2.5),
      steps: [
        { press: "forwardLight", after: ({ match }) => match.fighters[1].action === Action.walkForward },
      ],
      praise: "It hangs there, and you are free behind it.",
    }),
    stepsDrill({
      say: "Too close. Spring off them with {right} + {heavy}, then trip them from afar with {special}.",
      scene: (match) => apart(reachOf(match, 0, "forwardHeavy") - 0.6),
      steps: [{ press: "forwardHeavy" }, { press: "special" }],
      praise: "The far half is yours again.",
    }),
    stepsDrill({
      ...ON_THE_SWING,
      say: "Your super is ready, and crosses the stage. Punish their miss from afar with {right} + {special}.",
      scene: (match) => apart(reachOf(match, 1, "heavy") + 2, withSuper(match)),
      praise: "Nowhere is far enough.",
    }),
  ],
});

const mantis = trial("mantis", {
  title: "Mantis's trial",
  summary: "Show a cut, and take what they do about it.",
  moral: "If they guard, hold the cut. If they parry, feint it. If they will not wait, let it go at once.",
  drills: [
    stepsDrill({
      say: "Your Heavy grows while you hold it. Hold {heavy} to the end, and break their guard.",
      scene: (match) => apart(reachOf(match, 0, "heavy") - 0.3, {}, { guard: 50 }),
      partner: guarding,
      cueSpeed: 1,
      steps: [{ press: "heavy", isHeld: true, does: you("guardBreak") }],
      hint: "Let go too soon. Keep {heavy} down until the cut comes by itself.",
      praise: "Waiting is no answer to it.",
    }),
    stepsDrill({
      say: "Now they parry. Tap {heavy}, feint it with {evade} as they flinch, and take them with {grab}.",
      scene: (match) => apart(reachOf(match, 0, "grab") - 0.15),
      partner: parries,
      steps: [
        { press: "heavy", does: you("attack") },
        {
          press: ["evade"],
          after: ({ match }) => match.fighters[1].action === Action.parry,
          does: you("feint"),
        },
        { press: "grab" },
      ],
      hint: "The cut came out. Press {evade} while it is still winding up.",
      praise: "They answered a cut that never came.",
    }),
    stepsDrill({
      say: "Fold into your second stance with {left} + {light}. Now {heavy} is another move.",
      scene: (match) => apart(reachOf(match, 0, "backLight") - 0.45),
      steps: [{ press: "backLight" }, { press: "stanceHeavy" }],
      praise: "Light and Grab change too. A hit knocks you out of it.",
    }),
    finisher("Your super is ready, and can be held too. Cut through their Heavy", "They did not wait."),
  ],
});

export const TRIALS: readonly Lesson[] = [ronin, heron, magpie, mantis, ox, swallow];
