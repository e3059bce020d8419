import type { Buttons, Match, Side } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import type { Dice } from "./dice.ts";
import type { Reactions } from "./levels.ts";
import { createPerception, lookAfresh, type Perception, perceive, rememberPress } from "./perception.ts";

/** The deciding half of a player. It is given a perception and never the match, so it cannot cheat. */
export interface Thinker {
  /** One more frame has been seen. */
  notice(): void;
  /** The match jumped to another moment, so whatever was under way is void. */
  startOver(): void;
  choose(): Buttons;
}

/** A controller that sees late, and copes with a match that is rewound, reset or replaced under it. */
export function createLatePlayer(
  side: Side,
  reactions: Reactions,
  dice: Dice,
  createThinker: (perception: Perception) => Thinker,
): Controller {
  let player: { match: Match; perception: Perception; thinker: Thinker } | undefined;
  let lastFrame = 0;
  let buttons = 0;

  return (match) => {
    const { frame } = match.flow;
    if (player?.match !== match) {
      const perception = createPerception(match, side);
      lookAfresh(perception, match, reactions);
      player = { match, perception, thinker: createThinker(perception) };
    } else if (frame === lastFrame + 1) {
      perceive(player.perception, match, reactions, dice, player.thinker.notice);
    } else if (frame === lastFrame) {
      return buttons;
    } else {
      lookAfresh(player.perception, match, reactions);
      player.thinker.startOver();
    }
    lastFrame = frame;
    buttons = player.thinker.choose();
    rememberPress(player.perception, buttons);
    return buttons;
  };
}
