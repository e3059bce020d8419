// Guards what it sees coming, punishes what is stuck, and otherwise pokes from the tip of its Heavy.
// Try it: maai match --p1 bot:examples/bot.js --p2 cpu:easy

import { Button } from "maai/engine";

export default ({ player }) => {
  const forward = player === 1 ? Button.right : Button.left;
  const back = player === 1 ? Button.left : Button.right;

  return (match) => {
    const me = match.fighters[player - 1];
    const them = match.fighters[2 - player];
    const distance = Math.abs(me.x - them.x);
    const moveOf = (side, id) => match.moves[side].find(({ move }) => move === id);
    const [light, heavy, grab] = ["light", "heavy", "grab"].map((id) => moveOf(player - 1, id));
    // A button fires on the press, so it is let go on every other frame.
    const tap = (button) => (match.frame % 2 === 0 ? button : 0);

    if (me.action === "held") return tap(Button.grab);
    if (!me.canAct) return Button.guard;
    const threat = them.move && moveOf(2 - player, them.move);
    const isComing = threat && them.actionFrame < threat.startup + threat.active;
    if (isComing || them.projectileX !== null) return Button.guard;

    const isStuckFor = ({ startup, reach }) => me.initiative > startup + 1 && distance <= reach;
    if (isStuckFor(heavy)) return tap(Button.heavy);
    if (isStuckFor(light)) return tap(Button.light);
    if (me.stamina < 45) return back;
    if (them.action === "guard") return distance <= grab.reach ? tap(Button.grab) : forward;
    return distance > heavy.reach ? forward : tap(distance <= light.reach ? Button.light : Button.heavy);
  };
};
