import { MENU_SOUNDS } from "./effects.ts";
import { menuStep } from "./music/score.ts";
import { createSequencer } from "./music/sequencer.ts";
import { play, prepareSpeakers, wakeSpeakers } from "./speakers.ts";

const SCHEDULE_EVERY_MS = 100;
/** The gap between one match and the next is not a visit to the menu. */
const REST_MS = 1_000;

const sequencer = createSequencer();
let holds = 0;

export function playMenuSound(name: keyof typeof MENU_SOUNDS): void {
  play("menu", MENU_SOUNDS[name]);
}

/** Keeps the menu's music quiet until the function returned is called. */
export function holdMenuMusic(): () => void {
  holds++;
  sequencer.hush();
  return () => void setTimeout(() => holds--, REST_MS);
}

/** Starts sound on the first gesture, plays the menu's music, and gives every button its sound. */
export function startMenuSound(): void {
  void prepareSpeakers();
  for (const gesture of ["keydown", "pointerup", "click"])
    addEventListener(gesture, wakeSpeakers, { capture: true });
  addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest?.("button, a[href], summary");
    if (pressed) playMenuSound(pressed.matches("[data-back]") ? "back" : "press");
  });
  setInterval(() => {
    if (holds === 0 && !document.hidden) sequencer.keepPlaying(menuStep);
  }, SCHEDULE_EVERY_MS);
}
