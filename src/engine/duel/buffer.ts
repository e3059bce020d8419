import { Button, type Buttons, HELD_BUTTONS } from "../buttons.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { Phase, Refusal } from "../vocabulary.ts";

export function refuseSpecial(match: Match, fighter: Fighter, reason: Refusal): void {
  emit(match, "specialFailed", fighter.side).reason = reason;
}

/** A special that never found its moment says so, however it leaves the buffer. */
function dropPress(match: Match, fighter: Fighter): void {
  if (fighter.buffered & Button.special && match.flow.phase === Phase.fight) {
    refuseSpecial(match, fighter, Refusal.state);
  }
  usePress(fighter);
}

export function usePress(fighter: Fighter): void {
  fighter.buffered = 0;
  fighter.bufferAge = 0;
}

/** Remembers the newest press, which replaces any older one. */
export function bufferPress(match: Match, fighter: Fighter, buttons: Buttons): void {
  const pressed = buttons & ~fighter.held & ~HELD_BUTTONS;
  fighter.held = buttons;
  if (pressed === 0) return;
  if (!(pressed & Button.special)) dropPress(match, fighter);
  fighter.buffered = pressed | (buttons & HELD_BUTTONS);
  fighter.bufferAge = 0;
}

export function ageBuffer(match: Match, fighter: Fighter): void {
  if (fighter.buffered !== 0 && ++fighter.bufferAge > match.rules.bufferFrames) dropPress(match, fighter);
}
