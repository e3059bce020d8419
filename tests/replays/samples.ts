import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { decode, encode } from "@msgpack/msgpack";
import { readReplay } from "../../replays/index.ts";
import { recordInputs } from "../../replays/recorder.ts";
import { Button } from "../../src/engine/index.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { setupOf } from "../support/scene.ts";

export const GOLDEN_FOLDER = "replays/golden";
export const GOLDEN = readdirSync(GOLDEN_FOLDER)
  .filter((file) => file.endsWith(".maai"))
  .map((file) => file.replace(".maai", ""));

export const goldenBytes = (name) => new Uint8Array(readFileSync(`${GOLDEN_FOLDER}/${name}.maai`));
export const golden = (name) => readReplay(goldenBytes(name), name);
export const fixture = (name) => readFileSync(`tests/fixtures/${name}`);

/** Writes the digest into the last 8 bytes, with Node's own hash. */
export function sealBytes(bytes) {
  bytes.set(createHash("sha256").update(bytes.subarray(0, -8)).digest().subarray(0, 8), bytes.length - 8);
  return bytes;
}

/** Packs fields as the format's description says, with another library. */
export function seal(fields) {
  const { digest, ...rest } = fields;
  return sealBytes(encode({ ...rest, digest: new Uint8Array(8) }, { maxDepth: 1000 }).slice());
}

/** A file with some fields edited, and sealed again. */
export function edited(bytes, edit) {
  const fields = decode(bytes.slice());
  edit(fields);
  return seal(fields);
}

export function faultOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("It was accepted.");
}

/** Buttons that change at random, every few frames. */
export function randomInputs(seed, frames) {
  return [0, 1].map((side) => {
    const dice = createDice(`inputs ${seed} ${side}`);
    const toward = side === 0 ? Button.right : Button.left;
    const choices = [0, 0, toward, toward, toward, Button.guard, ...Object.values(Button)];
    const buttons = new Uint16Array(frames);
    for (let frame = 0; frame < frames; frame += dice.between(2, 18)) {
      buttons.fill(choices[dice.below(choices.length)], frame, frame + 18);
    }
    return buttons;
  });
}

export const randomReplay = (seed, frames, choices = {}) =>
  recordInputs(setupOf({ seed, ...choices }), randomInputs(seed, frames));

export function named(setup, ...names) {
  return { ...setup, players: setup.players.map((player, side) => ({ ...player, name: names[side] })) };
}

/** The countdown takes 3 seconds, so this input is the first that is fought with. */
export const FIGHT = 180;

/**
 * The baseline fighters begin one unit apart, where every move reaches, unless `mark` says otherwise.
 * A side is a list of `[buttons, at, frames]`, counted from the fight's first frame.
 */
export function staged(first, second, { frames = 120, mark = 0.5, rules = {}, fighters = undefined } = {}) {
  const setup = setupOf({ rules: { space: { mark }, ...rules }, stage: "dojo", fighters });
  const inputs = [first, second].map((presses) => {
    const buttons = new Uint16Array(FIGHT + frames);
    for (const [name, at, length = 1] of presses) buttons.fill(Button[name], FIGHT + at, FIGHT + at + length);
    return buttons;
  });
  return recordInputs(setup, inputs);
}

/** The lines of a section that are not zero. */
export const values = (section) =>
  Object.fromEntries(Object.entries(section).flatMap(([id, { value }]) => (value ? [[id, value]] : [])));
