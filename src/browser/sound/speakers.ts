import { settings } from "../storage/player-data/settings.ts";
import { EFFECTS } from "./effects.ts";
import { addReverb, type BusName, createDryMixer, EARS, type Mixer, setVolume } from "./mixer.ts";
import { lengthMs, type Sound } from "./sound.ts";
import { type Placing, playSound, prepareWave, renderAlone, type Voice, WAVES } from "./voice.ts";

/** A context that is still starting keeps the sounds of this long, so the first press is heard. */
const STARTING_MS = 300;
/** Between two slow steps of setting up, the page gets this long to itself. */
const BREATHER_MS = 40;

/** Every blow is this short. The longer sounds, which end a round, would take megabytes. */
const LONGEST_RECORDING_MS = 1_600;

interface Speakers {
  readonly context: AudioContext;
  readonly mixer: Mixer;
}

let speakers: Speakers | undefined;
let wokenAtMs: number | undefined;
const recordings = new Map<Sound, AudioBuffer>();

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, BREATHER_MS));

/** Whatever is slow the first time, a step at a time. Sounds can be played all the while. */
async function finishSettingUp({ context, mixer }: Speakers): Promise<void> {
  for (const wave of WAVES) {
    await breathe();
    prepareWave(context, wave);
  }
  for (const ear of EARS) {
    await breathe();
    addReverb(mixer, ear);
  }
  for (const sound of Object.values(EFFECTS)) {
    if (lengthMs(sound) > LONGEST_RECORDING_MS) continue;
    await breathe();
    recordings.set(sound, await renderAlone(sound, context.sampleRate));
  }
}

function setUp(): Speakers | undefined {
  if (speakers || typeof AudioContext === "undefined") return speakers;
  const context = new AudioContext({ latencyHint: "interactive" });
  const mixer = createDryMixer(context);
  speakers = { context, mixer };
  settings.current.subscribe(({ effectsVolume, musicVolume, menuVolume }) => {
    setVolume(mixer.effects, effectsVolume);
    setVolume(mixer.music, musicVolume);
    setVolume(mixer.menu, menuVolume);
    // An iPhone's silent switch mutes all but "playback". That stops other apps' music, so a muted game yields.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession)
      audioSession.type = effectsVolume + musicVolume + menuVolume > 0 ? "playback" : "ambient";
  });
  void finishSettingUp(speakers);
  return speakers;
}

/** Sets up in silence as the page opens, so that neither the first press nor a fight has to wait for it. */
export async function prepareSpeakers(): Promise<void> {
  // A new context holds up the page until Chromium's sound service has started. This starts it, and holds up nothing.
  await navigator.mediaDevices?.enumerateDevices().catch(() => {});
  await breathe();
  setUp();
}

/** Browsers allow sound only after a key, a click or a touch, so call this on each of those. */
export function wakeSpeakers(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = setUp()?.context;
  wokenAtMs ??= performance.now();
  // A machine with no sound device refuses, and the game goes on in silence.
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** The audio clock in seconds, or nothing while no sound can be made. */
export function audioTime(): number | undefined {
  if (!speakers || wokenAtMs === undefined) return undefined;
  const { context } = speakers;
  // Sounds given to a stopped context would all burst out together when it resumed.
  return context.state === "running" || performance.now() - wokenAtMs < STARTING_MS
    ? context.currentTime
    : undefined;
}

export function play(bus: BusName, sound: Sound, placing?: Placing): Voice | undefined {
  const isMuted = settings.current.peek()[`${bus}Volume`] === 0;
  if (!speakers || isMuted || audioTime() === undefined) return undefined;
  return playSound(speakers.mixer[bus], sound, placing, recordings.get(sound));
}
