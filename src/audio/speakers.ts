import { settings } from "../storage/kept/settings.ts";
import { createMixer, type Mixer, setVolume } from "./mixer.ts";
import type { Sound } from "./sound.ts";
import { type Placing, playSound, type Voice } from "./voice.ts";

/** A context that is still starting keeps the sounds of this long, so the first press is heard. */
const STARTING_MS = 300;

let speakers:
  | { readonly context: AudioContext; readonly mixer: Mixer; readonly madeAtMs: number }
  | undefined;

/** Browsers allow sound only after a key, a click or a touch, so call this on each of those. */
export function wakeSpeakers(): void {
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === "undefined") return;
  if (!speakers) {
    const context = new AudioContext({ latencyHint: "interactive" });
    const mixer = createMixer(context);
    speakers = { context, mixer, madeAtMs: performance.now() };
    settings.current.subscribe(({ effectsVolume, musicVolume, menuVolume }) => {
      setVolume(mixer.effects, effectsVolume);
      setVolume(mixer.music, musicVolume);
      setVolume(mixer.menu, menuVolume);
    });
  }
  // A machine with no sound device refuses, and the game goes on in silence.
  if (speakers.context.state !== "running") speakers.context.resume().catch(() => {});
}

/** The audio clock in seconds, or nothing while no sound can be made. */
export function audioTime(): number | undefined {
  if (!speakers) return undefined;
  const { context, madeAtMs } = speakers;
  // Sounds given to a stopped context would all burst out together when it resumed.
  return context.state === "running" || performance.now() - madeAtMs < STARTING_MS
    ? context.currentTime
    : undefined;
}

export function play(bus: keyof Mixer, sound: Sound, placing?: Placing): Voice | undefined {
  const isMuted = settings.current.peek()[`${bus}Volume`] === 0;
  if (!speakers || isMuted || audioTime() === undefined) return undefined;
  return playSound(speakers.mixer[bus], sound, placing);
}
