import { beforeEach, expect, test, vi } from "vitest";
import { EFFECTS } from "../../../src/browser/sound/effects.ts";

let contexts;

/** Just enough of Web Audio to see what is started, and how it is wired. */
class FakedContext {
  state = "running";
  currentTime = 10;
  sampleRate = 3_000;
  nodes = [];
  resume = vi.fn(() => Promise.reject(new Error("No sound device")));

  constructor() {
    contexts.push(this);
    const kinds = [
      "Gain",
      "Oscillator",
      "BufferSource",
      "BiquadFilter",
      "WaveShaper",
      "StereoPanner",
      "Convolver",
      "ChannelMerger",
      "DynamicsCompressor",
    ];
    for (const kind of kinds) this[`create${kind}`] = () => this.createNode(kind);
  }

  createBuffer = (_channels, length, sampleRate) => ({ length, sampleRate, copyToChannel() {} });

  createNode(kind) {
    const node = { kind, context: this, outputs: [], start: vi.fn(), stop: vi.fn() };
    node.connect = (next) => node.outputs.push(next) && next;
    node.disconnect = () => node.outputs.splice(0);
    for (const name of [
      "gain",
      "playbackRate",
      "frequency",
      "Q",
      "pan",
      "threshold",
      "knee",
      "ratio",
      "attack",
      "release",
    ]) {
      const change = () => node[name];
      node[name] = {
        setValueAtTime: change,
        linearRampToValueAtTime: change,
        exponentialRampToValueAtTime: change,
      };
    }
    this.nodes.push(node);
    return node;
  }
}

class FakedOfflineContext extends FakedContext {
  constructor(_channels, length) {
    super();
    contexts.pop();
    this.destination = this.createNode("Destination");
    this.startRendering = async () => ({ length });
  }
}

let speakers;
beforeEach(async () => {
  contexts = [];
  vi.resetModules();
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("AudioContext", FakedContext);
  vi.stubGlobal("OfflineAudioContext", FakedOfflineContext);
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: true } });
  speakers = {
    ...(await import("../../../src/browser/sound/speakers.ts")),
    ...(await import("../../../src/browser/storage/player-data/settings.ts")),
  };
});

const nodesOf = (kind) => contexts[0].nodes.filter((node) => node.kind === kind);

test("nothing sounds before a gesture, and there is one context after any number", async () => {
  navigator.userActivation.hasBeenActive = false;
  void speakers.prepareSpeakers();
  await vi.runAllTimersAsync();
  speakers.wakeSpeakers();
  expect(speakers.play("effects", EFFECTS.parry)).toBeUndefined();
  navigator.userActivation.hasBeenActive = true;
  speakers.wakeSpeakers();
  speakers.wakeSpeakers();
  expect([speakers.play("effects", EFFECTS.parry) !== undefined, contexts.length]).toEqual([true, 1]);
});

test("a stopped context is given no sounds to burst out later, and is asked to resume", () => {
  speakers.wakeSpeakers();
  contexts[0].state = "suspended";
  vi.advanceTimersByTime(5_000);
  expect(speakers.play("effects", EFFECTS.parry)).toBeUndefined();
  speakers.wakeSpeakers();
  expect(contexts[0].resume).toHaveBeenCalledOnce();
});

test("each kind of sound has its own volume, which follows the settings", () => {
  speakers.wakeSpeakers();
  for (const bus of ["effects", "music"]) speakers.play(bus, EFFECTS.lightHit);
  speakers.changeSettings({ effectsVolume: 1, musicVolume: 0.5, menuVolume: 0 });
  expect(nodesOf("StereoPanner").map(({ outputs }) => outputs[0].gain.value)).toEqual([1, 0.25]);
  expect(speakers.play("menu", EFFECTS.lightHit)).toBeUndefined();
});

test("the reverb is made as the page opens, an ear at a time, and never by a gesture", async () => {
  speakers.wakeSpeakers();
  const counts = [nodesOf("Convolver").length];
  while (vi.getTimerCount() > 0) {
    await vi.advanceTimersToNextTimerAsync();
    counts.push(nodesOf("Convolver").length);
  }
  expect([...new Set(counts)]).toEqual([0, 1, 2]);
});

const sources = () => [...nodesOf("Oscillator"), ...nodesOf("BufferSource")];

function playFor(seconds) {
  for (let tick = 0; tick < seconds * 100; tick++) {
    contexts[0].currentTime += 0.01;
    vi.advanceTimersByTime(10);
  }
}

test("the fanfare costs its frame no source, and each of its notes is still on time", () => {
  speakers.wakeSpeakers();
  speakers.play("effects", EFFECTS.fanfare);
  expect(sources()).toEqual([]);
  playFor(3);
  const startsMs = sources().map(({ start }) => Math.round((start.mock.calls[0][0] - 10) * 1000));
  expect(startsMs.sort()).toEqual(EFFECTS.fanfare.layers.map(({ delayMs }) => delayMs).sort());
});

test("once the page has settled, a blow is one source: its recording, at the cue's pitch", async () => {
  speakers.wakeSpeakers();
  await vi.runAllTimersAsync();
  contexts[0].nodes = [];
  // The modules were loaded anew, and a recording is found by the sound itself.
  const { heavyHit } = (await import("../../../src/browser/sound/effects.ts")).EFFECTS;
  speakers.play("effects", heavyHit, { pitch: 1.04 });
  // Its longest layer lasts 520 ms.
  expect(sources()).toMatchObject([{ buffer: { length: 1_560 }, playbackRate: { value: 1.04 } }]);
});

test("every source is made after the frame and stops, and the last to end unplugs the sound", () => {
  speakers.wakeSpeakers();
  const voice = speakers.play("effects", EFFECTS.decisiveBlow);
  expect(sources()).toEqual([]);
  playFor(2);
  const stops = sources().map(({ stop }) => stop.mock.calls[0][0]);
  expect([stops.length, Math.max(...stops)]).toEqual([
    EFFECTS.decisiveBlow.layers.length,
    expect.closeTo(voice.end, 2),
  ]);
  for (const source of sources()) {
    expect(nodesOf("StereoPanner")[0].outputs).toHaveLength(1);
    source.onended();
  }
  expect(nodesOf("StereoPanner")[0].outputs).toEqual([]);
});

test("an iPhone's silent switch does not mute the game, and a muted game lets other music play", () => {
  navigator.audioSession = { type: "auto" };
  speakers.wakeSpeakers();
  expect(navigator.audioSession.type).toBe("playback");
  speakers.changeSettings({ effectsVolume: 0, musicVolume: 0, menuVolume: 0 });
  expect(navigator.audioSession.type).toBe("ambient");
});
