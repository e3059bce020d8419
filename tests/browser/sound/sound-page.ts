// Runs in a browser, which alone has Web Audio. It renders the game's sounds offline and measures them.
import { EFFECTS, MENU_SOUNDS } from "../../../src/browser/sound/effects.ts";
import { createMixer, SAFETY_KNEE } from "../../../src/browser/sound/mixer.ts";
import { fightStep, menuStep } from "../../../src/browser/sound/music/score.ts";
import { renderMatchSound } from "../../../src/browser/sound/render.ts";
import { lengthMs } from "../../../src/browser/sound/sound.ts";
import { playSound } from "../../../src/browser/sound/voice.ts";

const RATE = 32_000;
/** The limiter takes a moment to open. */
const START = 0.25;
const SOUNDS = { ...EFFECTS, ...MENU_SOUNDS };
const MOTIF = [3, 4, 5, 4, 3, 2, 3, 1, 2, 3, 5, 4, 3, 2, 1, 0];

function render(seconds, play) {
  const context = new OfflineAudioContext(2, Math.ceil((START + seconds) * RATE), RATE);
  play(createMixer(context), context);
  return context.startRendering();
}

function playMusic(bus, stepAt, seconds) {
  for (let step = 0, start = START; start < seconds; step++) {
    const { notes, seconds: length } = stepAt(step);
    for (const { sound, pan } of notes) playSound(bus, sound, { start, pan });
    start += length;
  }
}

const BUSIEST = [
  "specialHit",
  "counterHit",
  "guardBreak",
  "parry",
  "break",
  "knockdown",
  "decisiveBlow",
  "plankFall",
];

const renders = {
  sound: (name) =>
    render(lengthMs(SOUNDS[name]) / 1000 + 0.1, ({ effects }) =>
      playSound(effects, SOUNDS[name], { start: START }),
    ),
  fightMusic: (tension, seconds = 3) =>
    render(seconds, ({ music }) => playMusic(music, (step) => fightStep(step, MOTIF, tension), seconds)),
  menuMusic: (seconds = 3) =>
    render(seconds, ({ music }) => playMusic(music, (step) => menuStep(step, MOTIF), seconds)),
  /** More than a frame can hold: the loudest effects twice over, on one side, above the tensest music. */
  busiest: () =>
    render(2, ({ effects, music }) => {
      playMusic(music, (step) => fightStep(step, MOTIF, 1), 2);
      for (const name of [...BUSIEST, ...BUSIEST])
        playSound(effects, EFFECTS[name], { start: START, pan: 0.7 });
    }),
  bell: (isCut) =>
    render(1.5, ({ effects }, context) => {
      const voice = playSound(effects, { ...EFFECTS.lostBreath, reverb: 0 }, { start: START });
      context.suspend(0.5).then(() => {
        if (isCut) voice.cut();
        context.resume();
      });
    }),
  match: (match, journal, fromFrame, toFrame) =>
    renderMatchSound({ match, journal }, fromFrame, toFrame, RATE),
};

function levelsOf(samples) {
  const tenths = [];
  for (let at = 0; at + RATE / 10 <= samples.length; at += RATE / 10) {
    const squares = samples.subarray(at, at + RATE / 10).reduce((sum, sample) => sum + sample ** 2, 0);
    tenths.push(Math.sqrt(squares / (RATE / 10)));
  }
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    /** Samples that the limiter's last resort had to bend. */
    bent: samples.filter((sample) => Math.abs(sample) > SAFETY_KNEE).length,
    /** The root mean square of each tenth of a second. */
    tenths,
  };
}

async function measure(what, ...choices) {
  const buffer = await renders[what](...choices);
  return {
    seconds: buffer.duration,
    left: levelsOf(buffer.getChannelData(0)),
    right: levelsOf(buffer.getChannelData(1)),
  };
}

Object.assign(globalThis, { renders, measure });
