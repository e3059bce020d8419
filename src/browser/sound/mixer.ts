import { curveOf, noiseSamples } from "./sound.ts";

const REVERB_SECONDS = 2.2;
const REVERB_DELAY_SECONDS = 0.018;
/** Samples up to this level pass the safety curve unchanged. */
export const SAFETY_KNEE = 0.9;
const CEILING = 0.99;

/** Where sounds of one kind go, to share a volume. */
export interface Bus {
  readonly dry: GainNode;
  readonly wet: GainNode;
}

export type BusName = "effects" | "music" | "menu";

export interface Mixer extends Readonly<Record<BusName, Bus>> {
  /** The reverb goes between these two. */
  readonly toHall: AudioNode;
  readonly fromHall: ChannelMergerNode;
}

export const EARS = [0, 1];

/** The echo of a wooden hall in one ear: noise that grows duller as it dies away. */
function hallResponse(context: BaseAudioContext, ear: number): AudioBuffer {
  const { sampleRate } = context;
  const length = Math.round(REVERB_SECONDS * sampleRate);
  const fade = 0.001 ** (1 / length);
  const samples = noiseSamples(length, ear + 2).fill(0, 0, REVERB_DELAY_SECONDS * sampleRate);
  let smoothed = 0;
  for (let index = 0, level = 1; index < length; index++, level *= fade) {
    smoothed += (samples[index] - smoothed) * (0.1 + 0.35 * level);
    samples[index] = smoothed * level;
  }
  const response = context.createBuffer(1, length, sampleRate);
  response.copyToChannel(samples, 0);
  return response;
}

/** The slowest part of a mixer to make, since the browser prepares the whole response at once. */
export function addReverb({ toHall, fromHall }: Mixer, ear: number): void {
  const reverb = toHall.context.createConvolver();
  reverb.buffer = hallResponse(toHall.context, ear);
  toHall.connect(reverb).connect(fromHall, 0, ear);
}

/** The curve's input is halved first, so that it has room for twice the full level. */
function bendPeaks(half: number): number {
  const over = Math.abs(half * 2) - SAFETY_KNEE;
  const room = CEILING - SAFETY_KNEE;
  return over <= 0 ? half * 2 : Math.sign(half) * (SAFETY_KNEE + room * Math.tanh(over / room));
}

/** A fast compressor does the work. A soft curve catches what is too sudden even for that. */
function createLimiter(context: BaseAudioContext): AudioNode {
  const compressor = context.createDynamicsCompressor();
  compressor.threshold.value = -7;
  compressor.knee.value = 2;
  compressor.ratio.value = 20;
  compressor.attack.value = 0.001;
  compressor.release.value = 0.12;
  const halve = context.createGain();
  halve.gain.value = 0.5;
  const safety = context.createWaveShaper();
  safety.curve = curveOf(bendPeaks);
  compressor.connect(halve).connect(safety).connect(context.destination);
  return compressor;
}

export function createDryMixer(context: BaseAudioContext): Mixer {
  const limiter = createLimiter(context);
  const toHall = context.createGain();
  const fromHall = context.createChannelMerger(EARS.length);
  fromHall.connect(limiter);
  const createBus = (): Bus => {
    const bus = { dry: context.createGain(), wet: context.createGain() };
    bus.dry.connect(limiter);
    bus.wet.connect(toHall);
    return bus;
  };
  return { effects: createBus(), music: createBus(), menu: createBus(), toHall, fromHall };
}

/** A whole mixer at once, for where no frame waits. */
export function createMixer(context: BaseAudioContext): Mixer {
  const mixer = createDryMixer(context);
  for (const ear of EARS) addReverb(mixer, ear);
  return mixer;
}

/** The square of a slider's position is closer to what the ear calls even steps. */
export function setVolume({ dry, wet }: Bus, position: number): void {
  dry.gain.value = wet.gain.value = position ** 2;
}
