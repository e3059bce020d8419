// Previews play the real game against nobody, so they show exactly what a match will.

import { matchFrom } from "../../content/compile/match.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import type { Look } from "../../content/schemas/look.ts";
import { DEFAULT_PICK, type MatchSetup, type Player, resolveSetup } from "../../content/setup.ts";
import { Button, type Buttons, backButton, forwardButton } from "../../core/buttons.ts";
import { isFree, recoveryFrame } from "../../core/duel/actions.ts";
import { swing } from "../../core/duel/attacks.ts";
import { enterPhase } from "../../core/rounds.ts";
import { pairOf, type Side } from "../../core/sides.ts";
import { moveOf } from "../../core/state.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import { Action, Phase } from "../../core/vocabulary.ts";
import { type Journal, stepAndRecord } from "../../match/journal.ts";
import type { Scene } from "../../match/scene.ts";

export interface Rehearsal extends Scene {
  play(buttons0: Buttons, buttons1: Buttons): void;
}

let emptyRoom: MatchSetup | undefined;

const OUT_OF_REACH = -5.5 * DISTANCE_SCALE;

/** An untimed fight that has already begun, with the player in the middle and the opponent far off. */
export function soloRehearsal(player: Player, side: Side, mirrorMatch = false): Rehearsal {
  const { look } = player.fighter;
  const unlike: Look = { ...look, outfit: look.outfit === "robe" ? "wraps" : "robe" };
  const opponent = mirrorMatch ? player : { ...player, fighter: { ...player.fighter, look: unlike } };
  const players = pairOf((each) => (each === side ? player : opponent));
  const nobody = { name: "Player", pick: DEFAULT_PICK };
  emptyRoom ??= resolveSetup(builtInRulebook(), {}, [nobody, nobody], 0);
  const setup = { ...emptyRoom, rules: { ...emptyRoom.rules, roundSeconds: 0 }, players };
  const match = matchFrom(setup);
  const journal: Journal = [];
  enterPhase(match, Phase.fight);
  match.fighters[side].advance = 0;
  match.fighters[side].opponent.advance = OUT_OF_REACH;
  return {
    setup,
    match,
    journal,
    confirmedFrame: Number.POSITIVE_INFINITY,
    play(buttons0, buttons1) {
      stepAndRecord(match, journal, buttons0, buttons1);
    },
  };
}

const REST_FRAMES = 50;

export interface Showreel {
  readonly scene: Scene;
  advance(): void;
}

/** Stands, then shows each move in turn, for ever. */
export function showreelOf(player: Player, side: Side, mirrorMatch: boolean): Showreel {
  const scene = soloRehearsal(player, side, mirrorMatch);
  const fighter = scene.match.fighters[side];
  const hasOwnLunge = player.fighter.moves.forwardHeavy !== undefined;
  const lunge = hasOwnLunge ? [Button.heavy | forwardButton(side)] : [];
  const moves = [Button.light, Button.heavy, Button.grab, ...lunge, Button.parry, Button.special];
  let shown = 0;
  let rested = 0;

  function nextButtons(): Buttons {
    if (!isFree(fighter)) return 0;
    if (fighter.advance > 0) return backButton(side);
    if (++rested < REST_FRAMES) return 0;
    rested = 0;
    fighter.stamina = scene.match.rules.stamina.max;
    fighter.cooldown = 0;
    return moves[shown++ % moves.length];
  }

  function advance(): void {
    const buttons = nextButtons();
    scene.play(side === 0 ? buttons : 0, side === 1 ? buttons : 0);
    // Nobody will strike a stance here, so it is answered anyway.
    if (fighter.action === Action.stance && recoveryFrame(fighter) === -1) {
      swing(scene.match, fighter, moveOf(fighter));
    }
  }
  return { scene, advance };
}
