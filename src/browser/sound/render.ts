import { eventsBetween, FRAMES_PER_SECOND } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { cuesOf } from "./cues.ts";
import { EFFECTS } from "./effects.ts";
import { createMixer } from "./mixer.ts";
import { renderAlone } from "./voice.ts";

/** Events this long before a span may still be ringing in it. */
const RINGING_FRAMES = 6 * FRAMES_PER_SECOND;

function addInto(track: Float32Array, samples: Float32Array, offset: number, gain: number): void {
  const end = Math.min(samples.length, track.length - offset);
  for (let index = Math.max(0, -offset); index < end; index++) track[offset + index] += samples[index] * gain;
}

/**
 * The effects of a span of frames, in stereo and exactly that long, whatever the player's volumes.
 * An offline context visits every node at every moment, which would take minutes for a whole match.
 * So each sound is rendered once and laid onto tracks, and only those go through the mixer.
 */
export async function renderMatchSound(
  { match, journal }: Pick<Scene, "match" | "journal">,
  fromFrame: number,
  toFrame: number,
  sampleRate = 48_000,
): Promise<AudioBuffer> {
  const sampleAt = (frame: number): number =>
    Math.round(((frame - fromFrame) / FRAMES_PER_SECOND) * sampleRate);
  const context = new OfflineAudioContext(2, Math.max(1, sampleAt(toFrame)), sampleRate);
  const dry = context.createBuffer(2, context.length, sampleRate);
  const wet = context.createBuffer(1, context.length, sampleRate);
  const rendered = new Map<string, Float32Array>();

  for (const event of eventsBetween(journal, fromFrame - RINGING_FRAMES, toFrame)) {
    for (const cue of cuesOf(match, event)) {
      const key = `${cue.effect} ${cue.pitch}`;
      const samples =
        rendered.get(key) ??
        (await renderAlone(EFFECTS[cue.effect], sampleRate, cue.pitch)).getChannelData(0);
      rendered.set(key, samples);
      const angle = ((cue.pan + 1) * Math.PI) / 4;
      addInto(dry.getChannelData(0), samples, sampleAt(event.frame), Math.cos(angle));
      addInto(dry.getChannelData(1), samples, sampleAt(event.frame), Math.sin(angle));
      addInto(wet.getChannelData(0), samples, sampleAt(event.frame), EFFECTS[cue.effect].reverb);
    }
  }

  const { effects } = createMixer(context);
  for (const [buffer, input] of [
    [dry, effects.dry],
    [wet, effects.wet],
  ] as const) {
    const source = Object.assign(context.createBufferSource(), { buffer });
    source.connect(input);
    source.start();
  }
  return context.startRendering();
}
