// Lets a bot play a real match, which it is never handed.

import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  ALL_BUTTONS,
  createSnapshot,
  hideButtons,
  load,
  otherSide,
  type Side,
  save,
} from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { quote } from "../../parsing/names.ts";
import type { Controller } from "../driver.ts";
import { type BotFactory, movesIn, publicMatch } from "./match.ts";

export const MAX_LATE_FRAMES = 120;

export interface NamedBot {
  /** For messages. */
  readonly name: string;
  readonly create: BotFactory;
}

export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message.split("\n")[0] : quote(thrown);
}

function describeAnswer(answer: unknown): string {
  if (!(answer instanceof Promise)) return typeof answer === "bigint" ? `${answer}n` : quote(answer);
  // Its own failure would otherwise end the program before ours is told.
  answer.catch(() => {});
  return "a promise";
}

/**
 * The bot is shown a copy of the match as it was `lateFrames` ago, without its opponent's buttons. Reads has
 * no reactions, so there it is never late. The controller is for one match, from its first frame.
 */
export function seatBot(
  { name, create }: NamedBot,
  setup: MatchSetup,
  side: Side,
  lateFrames = 0,
): Controller {
  const own = structuredClone(setup);
  const copy = matchFrom(own);
  const shown = publicMatch(copy, movesIn(own));
  const late = setup.rules.reads ? 0 : lateFrames;
  const past = Array.from({ length: late + 1 }, createSnapshot);

  function ask<Answer>(
    when: string,
    wanted: string,
    isSound: (answer: Answer) => boolean,
    call: () => Answer,
  ): Answer {
    let fault: string;
    try {
      const answer = call();
      if (isSound(answer)) return answer;
      fault = `returned ${describeAnswer(answer)} ${when}, not ${wanted}.`;
    } catch (thrown) {
      fault = `threw ${when}: ${describeThrown(thrown)}`;
    }
    throw new BadInput(`${name} ${fault}`);
  }

  const isButtons = (buttons: number): boolean =>
    Number.isInteger(buttons) && buttons >= 0 && buttons <= ALL_BUTTONS;
  const bot = ask(
    "as it started",
    "a function of the match",
    (made) => typeof made === "function",
    () => create({ player: side + 1, seed: setup.seed }),
  );
  return (match) => {
    const { frame } = match.flow;
    save(match, past[frame % past.length]);
    load(copy, past[Math.max(0, frame - late) % past.length]);
    hideButtons(copy.fighters[otherSide(side)]);
    return ask(`on frame ${frame}`, `buttons: a whole number from 0 to ${ALL_BUTTONS}`, isButtons, () =>
      bot(shown),
    );
  };
}
