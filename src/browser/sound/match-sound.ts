import { Phase } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { cuesOf } from "./cues.ts";
import { EFFECTS } from "./effects.ts";
import { createFollower } from "./follower.ts";
import { holdMenuMusic } from "./menu-sound.ts";
import { fightStep, tensionOf } from "./music/score.ts";
import { createSequencer } from "./music/sequencer.ts";
import { audioTime, play } from "./speakers.ts";
import type { Voice } from "./voice.ts";

/** A match that moves slower than this is being stepped through, and gets no music. */
const LEAST_FRAMES_A_SECOND = 12;

export interface MatchSound {
  /** Call it once for each picture, after the driver's update. `isLively` keeps the music up between turns. */
  update(scene: Scene, isLively?: boolean): void;
  /** Ends the music. Effects ring out. */
  stop(): void;
}

export function createMatchSound(): MatchSound {
  const sequencer = createSequencer();
  let ringing: Voice[] = [];
  let last = { frame: 0, seconds: 0 };
  let releaseMenuMusic: (() => void) | undefined;

  const follow = createFollower((event, match) => {
    const voices = cuesOf(match, event).flatMap((cue) => play("effects", EFFECTS[cue.effect], cue) ?? []);
    ringing = [...ringing.filter(({ end }) => end > (audioTime() ?? 0)), ...voices];
    return () => {
      for (const voice of voices) voice.cut();
    };
  });

  function accompany({ match }: Scene, isLively: boolean): void {
    const now = { frame: match.flow.frame, seconds: audioTime() ?? 0 };
    const isSteady = now.frame - last.frame >= (now.seconds - last.seconds) * LEAST_FRAMES_A_SECOND;
    if (match.flow.phase === Phase.fight && (isSteady || isLively)) {
      sequencer.keepPlaying((step, motif) => fightStep(step, motif, tensionOf(match)));
    }
    last = now;
  }

  return {
    update(scene, isLively = false) {
      releaseMenuMusic ??= holdMenuMusic();
      const motion = follow(scene);
      if (motion === "playing" || isLively) accompany(scene, isLively);
      if (motion !== "jumped") return;
      sequencer.hush();
      for (const voice of ringing.splice(0)) voice.cut();
    },
    stop() {
      sequencer.hush();
      releaseMenuMusic?.();
      releaseMenuMusic = undefined;
    },
  };
}
