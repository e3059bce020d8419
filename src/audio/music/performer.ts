import { audioTime, play } from "../speakers.ts";
import type { Voice } from "../voice.ts";
import { composeMotif, type Motif, PHRASE_STEPS, type Step } from "./score.ts";

/** Notes are handed to the audio clock this early, so that a late frame does not bend the rhythm. */
const AHEAD_SECONDS = 0.25;
/** After a rest this long the music starts a new phrase. */
const LONG_REST_SECONDS = 1;
const FIRST_NOTE_SECONDS = 0.03;

interface Performer {
  /** Schedules the notes now due. The music stops by itself when the calls do. */
  keepPlaying(stepAt: (step: number, motif: Motif) => Step): void;
  /** Silences the notes that are ringing, and those scheduled. */
  hush(): void;
}

export function createPerformer(): Performer {
  let step = 0;
  let nextStart = Number.NEGATIVE_INFINITY;
  let motif: Motif = [];
  let voices: Voice[] = [];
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
        const started = notes.flatMap(
          ({ sound, pan }) => play("music", sound, { start: nextStart, pan }) ?? [],
        );
        voices = [...voices.filter(({ end }) => end > now), ...started];
        nextStart += seconds;
      }
    },
    hush() {
      for (const voice of voices.splice(0)) voice.cut();
    },
  };
}
