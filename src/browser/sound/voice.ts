import type { Bus } from "./mixer.ts";
import { curveOf, type Hertz, type Layer, lengthMs, noiseSamples, type Sound } from "./sound.ts";

const NOISE_SECONDS = 1.5;
/** The shortest rise that does not click. */
const ATTACK_MS = 1.5;
const CUT_SECONDS = 0.012;
const SIXTY_DB_DOWN = 0.001;
const AHEAD_MS = 200;
const LOOK_AGAIN_MS = 30;
const OVERDRIVE = curveOf((input) => Math.tanh(input * 2.5));

let noise: AudioBuffer | undefined;

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (noise?.sampleRate !== context.sampleRate) {
    noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    noise.copyToChannel(noiseSamples(noise.length, 1), 0);
  }
  return Object.assign(context.createBufferSource(), { buffer: noise, loop: true });
}

export const WAVES: readonly Layer["wave"][] = ["noise", "sine", "triangle", "sawtooth"];

function sourceOf(context: BaseAudioContext, wave: Layer["wave"]): AudioBufferSourceNode | OscillatorNode {
  return wave === "noise" ? noiseSource(context) : Object.assign(context.createOscillator(), { type: wave });
}

/** The first source of each wave takes milliseconds, while its table is made. */
export function prepareWave(context: BaseAudioContext, wave: Layer["wave"]): void {
  sourceOf(context, wave);
}

/** `soundStart` is in the context's seconds. */
function startLayer(
  layer: Layer,
  into: AudioNode,
  soundStart: number,
  pitch: number,
): AudioScheduledSourceNode {
  const { wave, filter, gain, delayMs = 0, attackMs = ATTACK_MS, decayMs } = layer;
  const { context } = into;
  // A layer that a busy page hands over late must still begin with its attack.
  const start = Math.max(context.currentTime, soundStart + delayMs / 1000);
  const end = start + (attackMs + decayMs) / 1000;
  const glideEnd = layer.glideMs ? start + layer.glideMs / 1000 : (start + end) / 2;
  const tune = (frequency: AudioParam, hz: Hertz): void => {
    const [from, to] = typeof hz === "number" ? [hz] : hz;
    frequency.value = from * pitch;
    if (to) frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, glideEnd);
  };

  const source = sourceOf(context, wave);
  if ("frequency" in source && layer.hz) tune(source.frequency, layer.hz);
  let last: AudioNode = source;
  if (layer.isDriven) last = last.connect(Object.assign(context.createWaveShaper(), { curve: OVERDRIVE }));
  if (filter) {
    const node = Object.assign(context.createBiquadFilter(), { type: filter.type });
    node.Q.value = filter.q ?? 0;
    tune(node.frequency, filter.hz);
    last = last.connect(node);
  }
  const envelope = context.createGain();
  envelope.gain.value = 0;
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attackMs / 1000)
    .exponentialRampToValueAtTime(gain * SIXTY_DB_DOWN, end);
  last.connect(envelope).connect(into);

  // Each burst takes its own stretch of the noise, or two of them would add up as one.
  if ("buffer" in source) source.start(start, ((decayMs * 7 + delayMs) / 1000) % NOISE_SECONDS);
  else source.start(start);
  source.stop(end);
  return source;
}

/** One channel, with no reverb. */
export function renderAlone(sound: Sound, sampleRate: number, pitch = 1): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil((lengthMs(sound) / 1000) * sampleRate), sampleRate);
  for (const layer of sound.layers) startLayer(layer, context.destination, 0, pitch);
  return context.startRendering();
}

/**
 * Nodes are slow to make and a fanfare has hundreds. So a live context is given each layer shortly before its time,
 * and never in the animation frame that asked for the sound, whose picture would have to wait.
 */
function whenNearlyDue(
  context: BaseAudioContext,
  start: number,
  layers: readonly Layer[],
  begin: (layer: Layer) => void,
): void {
  const beginDue = (waiting: readonly Layer[]): void => {
    const elapsedMs = Math.max(0, context.currentTime - start) * 1000;
    const isDue = ({ delayMs = 0 }: Layer): boolean => delayMs <= elapsedMs + AHEAD_MS;
    waiting.filter(isDue).forEach(begin);
    const later = waiting.filter((layer) => !isDue(layer));
    if (later.length > 0) setTimeout(beginDue, LOOK_AGAIN_MS, later);
  };
  if ("startRendering" in context) layers.forEach(begin);
  else setTimeout(beginDue, 0, layers);
}

export interface Placing {
  /** In the context's seconds. By default, now. */
  readonly start?: number;
  readonly pan?: number;
  readonly pitch?: number;
}

export interface Voice {
  /** In the context's seconds. */
  readonly end: number;
  /** Fades out too fast to notice, but without a click. */
  cut(): void;
}

/** A `recording` of the sound takes one node, where its layers take dozens. */
export function playSound(bus: Bus, sound: Sound, placing: Placing = {}, recording?: AudioBuffer): Voice {
  const { context } = bus.dry;
  const { start = context.currentTime, pan = 0, pitch = 1 } = placing;
  const fader = context.createGain();
  const panner = context.createStereoPanner();
  const send = context.createGain();
  panner.pan.value = pan;
  send.gain.value = sound.reverb;
  fader.connect(panner).connect(bus.dry);
  fader.connect(send).connect(bus.wet);

  let sounding = recording ? 1 : sound.layers.length;
  const onEnded = (): void => {
    if (--sounding > 0) return;
    panner.disconnect();
    send.disconnect();
  };
  if (recording) {
    const source = Object.assign(context.createBufferSource(), { buffer: recording, onended: onEnded });
    source.playbackRate.value = pitch;
    source.connect(fader);
    source.start(start);
  } else {
    whenNearlyDue(context, start, sound.layers, (layer) => {
      startLayer(layer, fader, start, pitch).onended = onEnded;
    });
  }
  return {
    end: start + lengthMs(sound) / 1000,
    cut: () => fader.gain.setTargetAtTime(0, context.currentTime, CUT_SECONDS),
  };
}
