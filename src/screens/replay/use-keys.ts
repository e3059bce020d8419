import { useEffect } from "preact/hooks";
import { isTextField, openMenu } from "../../browser/input/page-state.ts";
import { onPress } from "../../browser/input/presses.ts";
import { COMMANDS, type Command, commandFor, keyOf, type Viewing } from "./commands.ts";

/** On the standard mapping: X, Y and the two triggers. */
const PAD_COMMANDS: Readonly<Record<string, Command>> = {
  button2: COMMANDS.play,
  button3: COMMANDS.nextHighlight,
  button6: COMMANDS.stepBack,
  button7: COMMANDS.stepOn,
};

/** Someone who has steered to a button needs these to press it, and to steer on. */
const BUTTONS_KEYS = [" ", "ArrowLeft", "ArrowRight"];

function answerKey(event: KeyboardEvent, viewing: Viewing): void {
  // AltGr, which some layouts need for brackets, reports Ctrl and Alt together.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (isShortcut || event.defaultPrevented || openMenu() || isTextField(document.activeElement)) return;
  if (document.activeElement?.matches("button, a") && BUTTONS_KEYS.includes(event.key)) return;
  // A pad's directions arrive as keys that no keyboard sent. They repeat, so they take the short skip.
  const key = keyOf({ key: event.key, code: event.code, shiftKey: event.shiftKey || !event.isTrusted });
  const command = commandFor(key, viewing.mode);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) command.run(viewing, key);
}

export function useKeys(viewing: Viewing): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => answerKey(event, viewing);
    document.addEventListener("keydown", onKey);
    const stopHearingPads = onPress((press) => {
      if (press.kind === "pad" && press.pad.isStandard && !openMenu())
        PAD_COMMANDS[press.control]?.run(viewing);
    });
    return () => {
      document.removeEventListener("keydown", onKey);
      stopHearingPads();
    };
  }, [viewing]);
}
