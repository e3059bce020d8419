import { beforeEach, expect, test, vi } from "vitest";
import { EFFECTS } from "../../src/audio/effects.ts";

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
      "DynamicsCompressor",
    ];
    for (const kind of kinds) this[`create${kind}`] = () => this.createNode(kind);
  }

  createBuffer = (_channels, length, sampleRate) => ({ length, sampleRate, copyToChannel() {} });

  createNode(kind) {
    const node = { kind, context: this, outputs: [], start: vi.fn(), stop: vi.fn() };
    node.connect = (next) => node.outputs.push(next) && next;
    node.disconnect = () => node.outputs.splice(0);
    for (const name of ["gain", "frequency", "Q", "pan", "threshold", "knee", "ratio", "attack", "release"]) {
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

let speakers;
beforeEach(async () => {
  contexts = [];
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("AudioContext", FakedContext);
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: true } });
  speakers = {
    ...(await import("../../src/audio/speakers.ts")),
    ...(await import("../../src/storage/kept/settings.ts")),
  };
});

const nodesOf = (kind) => contexts[0].nodes.filter((node) => node.kind === kind);

test("nothing is made before a gesture, and one context after any number", () => {
  navigator.userActivation.hasBeenActive = false;
  speakers.wakeSpeakers();
  expect([speakers.play("effects", EFFECTS.parry), contexts.length]).toEqual([undefined, 0]);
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

test("every source stops, and the last to end unplugs the sound", () => {
  speakers.wakeSpeakers();
  const voice = speakers.play("effects", EFFECTS.decisiveBlow);
  const sources = [...nodesOf("Oscillator"), ...nodesOf("BufferSource")];
  expect(sources.map(({ stop }) => stop.mock.calls.length)).toEqual(EFFECTS.decisiveBlow.layers.map(() => 1));
  const last = sources.find(({ onended }) => onended);
  expect(last.stop.mock.calls[0][0]).toBeCloseTo(voice.end, 2);
  last.onended();
  expect(nodesOf("StereoPanner")[0].outputs).toEqual([]);
});
