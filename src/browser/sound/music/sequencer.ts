import { audioTime, play } from "../speakers.ts";
import type { Voice } from "../voice.ts";
import { composeMotif, type Motif, type Note, PHRASE_STEPS, type Step } from "./score.ts";

/** Notes are handed to the audio clock between these two times ahead, so that a late frame does not bend the rhythm. */
const AHEAD_SECONDS = 0.35;
const URGENT_SECONDS = 0.25;
/** After a rest this long the music starts a new phrase. */
const LONG_REST_SECONDS = 1;
const FIRST_NOTE_SECONDS = 0.03;

interface Sequencer {
  /** Schedules the notes now due. The music stops by itself when the calls do. */
  keepPlaying(stepAt: (step: number, motif: Motif) => Step): void;
  /** Silences the notes that are ringing, and those scheduled. */
  hush(): void;
}

export function createSequencer(): Sequencer {
  let step = 0;
  let nextStart = Number.NEGATIVE_INFINITY;
  let motif: Motif = [];
  let voices: Voice[] = [];
  const waiting: (Note & { readonly start: number })[] = [];
  return {
    keepPlaying(stepAt) {
      const now = audioTime();
      if (now === undefined) return;
      if (now - nextStart > LONG_REST_SECONDS) step = 0;
      if (nextStart < now) nextStart = now + FIRST_NOTE_SECONDS;
      while (nextStart < now + AHEAD_SECONDS) {
        // A motif is heard twice, which is what makes it a tune.
        if (step % (2 * PHRASE_STEPS) === 0) motif = composeMotif(Math.random);
        const { notes, seconds } = stepAt(step++, motif);
        waiting.push(...notes.map((note) => ({ ...note, start: nextStart })));
        nextStart += seconds;
      }
      // A chord is slow to start, so its notes are handed over one to a call for as long as there is time.
      const urgent = waiting.filter(({ start }) => start < now + URGENT_SECONDS).length;
      for (const { sound, pan, start } of waiting.splice(0, Math.max(1, urgent))) {
        const voice = start < now ? undefined : play("music", sound, { start, pan });
        if (voice) voices = [...voices.filter(({ end }) => end > now), voice];
      }
    },
    hush() {
      waiting.length = 0;
      for (const voice of voices.splice(0)) voice.cut();
    },
  };
}
