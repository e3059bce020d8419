import { Button, type Buttons, backButton, forwardButton, type Side } from "../../engine/index.ts";
import { faultAt, type Place, within } from "../../parsing/bad-input.ts";
import { findName, quote, suggest } from "../../parsing/names.ts";
import type { Controller } from "../driver.ts";
import type { Press } from "./script.ts";

function buttonsIn(typed: string, side: Side, place: Place): Buttons[] {
  const known: Record<string, Buttons> = { ...Button, forward: forwardButton(side), back: backButton(side) };
  return typed.split("+").map((part) => {
    const name = findName(part, Object.keys(known));
    if (name !== undefined) return known[name];
    throw faultAt(place, `names ${quote(part)}, which is no button. ${suggest(part, Object.keys(known))}`);
  });
}

/** Plays a script's presses. Where they overlap, a button is down for as long as any of them holds it. */
export function pressing(presses: readonly Press[], side: Side, place: Place): Controller {
  const downs = presses
    .flatMap(({ at, press, for: frames = 1 }, index) =>
      buttonsIn(press, side, within(place, index, "press")).map((button) => ({
        at,
        button,
        upAt: at + frames,
      })),
    )
    .sort((a, b) => b.at - a.at);
  const upAt = new Map<Buttons, number>();

  return ({ flow: { frame } }) => {
    for (let down = downs.at(-1); down && down.at <= frame; down = downs.at(-1)) {
      upAt.set(down.button, Math.max(down.upAt, upAt.get(down.button) ?? 0));
      downs.pop();
    }
    let buttons = 0;
    for (const [button, up] of upAt) if (frame < up) buttons |= button;
    return buttons;
  };
}
