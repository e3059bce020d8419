// Every pose of a fighter, each reached by playing the real game up to it.

import { compileAttacks } from "../../../content/compile/fighter.ts";
import { moveTitle } from "../../../content/move-list.ts";
import { MOVE_NAMES } from "../../../content/schemas/move.ts";
import type { Player } from "../../../content/setup.ts";
import {
  Action,
  Button,
  type Buttons,
  DISTANCE_SCALE,
  type Fighter,
  Loss,
  type Move,
  MoveId,
  Phase,
  percentOf,
  stageScene,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { type PreviewScene, previewScene } from "./preview.ts";

export interface PoseSample {
  readonly title: string;
  /** The fighter is side 0. */
  readonly scene: Scene;
  readonly roundEndTime: number;
}

type Arrange = (scene: PreviewScene, fighter: Fighter) => void;
type Entry = readonly [title: string, arrange: Arrange, roundEndTime?: number];

function playing(buttons: Buttons, frames: number): Arrange {
  return (scene) => {
    for (let frame = 0; frame <= frames; frame++) scene.play(buttons, 0);
  };
}

function suffering(action: Action, frames: number, frame: number, move: MoveId = MoveId.light): Arrange {
  return ({ match }, fighter) => {
    stageScene(match, { fighters: [{ action: [action, frames], frame }] });
    fighter.opponent.move = move;
  };
}

function withHealth(percent: number): Arrange {
  return (_scene, fighter) => {
    fighter.health = percentOf(fighter.config.fullHealth, percent);
  };
}

function ending(loss: Loss): Arrange {
  return ({ match }) => {
    match.flow.decided = 1;
    stageScene(match, { phase: Phase.result, fighters: [{ loss }] });
  };
}

/** Plays the move, with its button held if `held`, up to the first frame that `isThere`. */
function attacking(move: Move, isThere: (fighter: Fighter) => boolean, held: Buttons = 0): Arrange {
  return (scene, fighter) => {
    stageScene(scene.match, { fighters: [{ attack: move.id, stance: move.toStance ?? move.inStance ?? 0 }] });
    while (fighter.action === Action.attack && !isThere(fighter)) scene.play(held, 0);
  };
}

function attackEntries(name: string, move: Move): Entry[] {
  const { startup, hits, charge, projectile } = move;
  const at = (frame: number): Arrange => attacking(move, ({ actionFrame }) => actionFrame >= frame);
  const entries: Entry[] = [
    ["first frame", at(0)],
    ["wind-up", at(startup * 0.6)],
  ];
  if (charge)
    entries.push(["charged", attacking(move, (fighter) => fighter.charge === charge.frames, move.button)]);
  if (move.feintFrames > 0)
    entries.push([
      "feint",
      (scene, fighter) => {
        at(0)(scene, fighter);
        playing(Button.evade, 2)(scene, fighter);
      },
    ]);
  hits.forEach((hit, index) => {
    entries.push([hits.length > 1 ? `hit ${index + 1}` : "strike", at(startup + hit)]);
  });
  if (projectile) entries.push(["in flight", at(startup + Math.min(12, DISTANCE_SCALE / projectile.speed))]);
  entries.push(["recovery", at(startup + move.active + move.recovery * 0.6)]);
  return entries.map(([moment, arrange]) => [`${name}: ${moment}`, arrange]);
}

const STANDING: readonly Entry[] = [
  ["Stand", playing(0, 0)],
  ["Walk forward", playing(Button.right, 4)],
  ["Walk back", playing(Button.left, 6)],
  ["Guard", playing(Button.guard, 4)],
  ["Parry", playing(Button.parry, 3)],
  ["Parry: missed", playing(Button.parry, 14)],
  ["Deflect", suffering(Action.deflect, 4, 0)],
  ["Evade", playing(Button.evade, 4)],
  ["Step", playing(Button.evade | Button.right, 2)],
  ["Backdash", playing(Button.evade | Button.left, 3)],
  ["Break", suffering(Action.break, 20, 2)],
  ["Tech", suffering(Action.tech, 18, 2)],
];

const SUFFERING: readonly Entry[] = [
  ["Blockstun", suffering(Action.blockstun, 12, 0)],
  ["Hit by a Light", suffering(Action.hitstun, 16, 0)],
  ["Hit by a Heavy", suffering(Action.hitstun, 28, 4, MoveId.heavy)],
  ["Guard broken", suffering(Action.stagger, 40, 0)],
  ["Stagger", suffering(Action.stagger, 40, 30)],
  ["Recoil", suffering(Action.recoil, 16, 0)],
  ["Held", suffering(Action.held, 1, 0)],
  ["Knocked down", suffering(Action.knockdown, 180, 7, MoveId.heavy)],
  ["Landing", suffering(Action.knockdown, 180, 20)],
  ["Down", suffering(Action.knockdown, 180, 80)],
  ["Sitting up", suffering(Action.knockdown, 180, 154)],
  ["Rising", suffering(Action.knockdown, 180, 168)],
  ["Quick rise", suffering(Action.rise, 16, 8)],
  [
    "Roll",
    (scene, fighter) => {
      suffering(Action.knockdown, 180, 80)(scene, fighter);
      playing(Button.left, 8)(scene, fighter);
    },
  ],
  [
    "Super ready",
    ({ match }) => stageScene(match, { fighters: [{ momentum: match.rules.supers?.momentum }] }),
  ],
  [
    "Last chance",
    (scene, fighter) => {
      withHealth(25)(scene, fighter);
      stageScene(scene.match, { fighters: [{ lastChance: scene.match.rules.supers?.lastChanceFrames }] });
    },
  ],
  ["Cut", withHealth(75)],
  ["Wounded", withHealth(50)],
  ["Broken", withHealth(25)],
  ["Decisive Blow ready", (scene, { opponent }) => withHealth(25)(scene, opponent)],
  ["Ring-out", ending(Loss.ringOut), 8],
  ["Defeat", ending(Loss.timeout), 70],
  ["Triumph", ending(Loss.none), 90],
  ["Bow", ending(Loss.none), 240],
];

export function poseSheetOf(player: Player): PoseSample[] {
  const { special } = player;
  const entries: Entry[] = [
    ...STANDING,
    ...compileAttacks(player).flatMap((move) => attackEntries(moveTitle(player, MOVE_NAMES[move.id]), move)),
    ...SUFFERING,
  ];
  if (compileAttacks(player).some(({ toStance }) => toStance))
    entries.push(["Second stance", ({ match }) => stageScene(match, { fighters: [{ stance: 1 }] })]);
  if (special.stance)
    entries.push([`${special.name}: stance`, playing(Button.special, special.stance.startup)]);
  return entries.map(([title, arrange, roundEndTime = 0]) => {
    const scene = previewScene(player, 0);
    arrange(scene, scene.match.fighters[0]);
    return { title, scene, roundEndTime };
  });
}
