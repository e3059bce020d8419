// The camera remembers nothing. Fighters move without jumps, so a smooth function of where they stand
// is a smooth camera, and any frame of a replay is framed the same however it was reached.

import {
  Action,
  clamp,
  DISTANCE_SCALE,
  edgeOf,
  type Fighter,
  Loss,
  type Match,
  type MatchEvent,
  matchWinner,
  NOBODY,
  otherSide,
  Phase,
  type SideOrNobody,
  xOf,
} from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import type { LayerTransform } from "./brush.ts";
import { between, easeInOut, easeOut, progress } from "./curves.ts";
import { NO_OFFSETS } from "./motion.ts";
import {
  ageOf,
  endedByBlow,
  framesSinceRoundEnd,
  latestEvent,
  recentEvents,
  roundEndTime,
  slowMotionOf,
  weightOf,
} from "./timing.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Camera extends Size {
  /** The place on the stage that is in the middle of the picture. */
  readonly x: number;
  /** The floor's line, in pixels from the top. */
  readonly floor: number;
  /** Pixels to a unit, now and at fighting range. */
  readonly scale: number;
  readonly usualScale: number;
}

/** The part of the picture that the touch buttons and the HUD leave to the fight. */
export interface Thumbs {
  /** The share of the width, about the middle. */
  readonly gap: number;
  /** Where it starts and ends, as shares of the height from the top. */
  readonly top: number;
  readonly bottom: number;
}

/** A touch button, in pixels: how far down it starts, and how far in from its side it reaches. */
export interface ThumbButton {
  readonly top: number;
  readonly inset: number;
}

/** The units in view at fighting range, in which a fighter of 1.9 fills about 40% of the height. */
const VIEW_HEIGHT = 4.55;
const LEAST_VIEW_WIDTH = 4.2;
const ROOM_BEHIND_FIGHTER = 1.05;
/** A wind-up and its trail reach this far back. */
const ROOM_BESIDE_THUMB = 1.55;
const ROOM_LYING = 1.9;
const FALLING_FRAMES = 20;
const GETTING_UP = [78, 128] as const;
const ROOM_PAST_EDGE = 1.3;
const ROOM_PAST_EDGE_ON_PHONE = 0.5;
const MOST_PAST_EDGE = 2.8;
const MOST_PAST_WALL = 1.7;
/** The edge starts to pull the camera at the first distance, and is wholly in view from the second. */
const EDGE_NOTICED = 4.2;
const EDGE_SHOWN = 2.2;
const CHEST_HEIGHT = 1.15;
const PLANK_EASE_FRAMES = 50;
const LAG_A_FRAME = 1 / 3;
const THROWN = 1.5;
const THROW_FRAMES = 30;
/** As shares of the picture's width and height. */
const WINNER_OFF_CENTRE = 0.3;
const RAISED_FLOOR = 0.48;
const MAKING_ROOM_FRAMES = 30;
const GROUND_ABOVE_THUMBS = 0.02;
const HUD_HEIGHT_PX = 96;
/** In units: the height that a fighter needs, and the width of a fight at the marks. */
const HEADROOM = 2.1;
const USUAL_FIGHT_WIDTH = 6;

/** The width that the fight may fill, its floor, and the pixels to a unit at fighting range. */
function clearSpace(
  { width, height }: Size,
  thumbs?: Thumbs,
): Record<"clearWidth" | "floor" | "usualScale", number> {
  const usualFloor = height * between(0.6, 0.815, progress(width / height, 0.55, 1.3));
  const floor = Math.min(usualFloor, height * ((thumbs?.bottom ?? 1) - GROUND_ABOVE_THUMBS));
  const clearWidth = width * (thumbs?.gap ?? 1);
  const underHud = Math.max(1, floor - height * (thumbs?.top ?? 0)) / HEADROOM;
  const usualScale = Math.min(clearWidth / LEAST_VIEW_WIDTH, height / VIEW_HEIGHT, underHud);
  return { clearWidth, floor, usualScale };
}

/** A higher floor passes over more buttons, and leaves less room under the HUD. The largest fighters decide. */
export function clearOfThumbs(size: Size, buttons: readonly ThumbButton[]): Thumbs {
  const spaces = [size.height, ...buttons.map(({ top }) => top)].map((bottom) => {
    const covered = Math.max(0, ...buttons.filter(({ top }) => top < bottom).map(({ inset }) => inset));
    return {
      gap: 1 - (2 * covered) / size.width,
      top: HUD_HEIGHT_PX / size.height,
      bottom: bottom / size.height,
    };
  });
  const scaleIn = (thumbs: Thumbs): number => {
    const { clearWidth, usualScale } = clearSpace(size, thumbs);
    return Math.min(usualScale, clearWidth / USUAL_FIGHT_WIDTH);
  };
  return spaces.reduce((best, each) => (scaleIn(each) > scaleIn(best) ? each : best));
}

/** Like `Math.max`, with the corner rounded off, so that zooming starts gently. */
function softMax(first: number, second: number, softness: number): number {
  const overlap = Math.max(0, softness - Math.abs(first - second));
  return Math.max(first, second) + (overlap * overlap) / (4 * softness);
}

/** The edge jumps inward when a plank falls. The camera follows it smoothly. */
function glidingEdge(scene: Scene): number {
  const fall = latestEvent(scene, PLANK_EASE_FRAMES, "plankFall");
  const behind = fall ? 1 - easeInOut(ageOf(scene, fall) / PLANK_EASE_FRAMES) : 0;
  return (edgeOf(scene.match) + behind * scene.match.stage.plankWidth) / DISTANCE_SCALE;
}

/** How far past the centre a fighter is seen, on their own side. A last blow throws the loser back. */
function placeOf({ match }: Scene, fighter: Fighter): number {
  const isThrown = fighter.loss !== Loss.none && endedByBlow(match);
  const thrown = isThrown ? THROWN * easeOut(progress(roundEndTime(match, 0), 0, THROW_FRAMES)) : 0;
  return thrown - fighter.advance / DISTANCE_SCALE;
}

/** Knockback is at its fastest in its first frame. Trailing it by this much, the camera starts from rest. */
function lagBehind({ action, actionFrame, slide }: Fighter): number {
  const isThrown = action === Action.knockdown || action === Action.hitstun || action === Action.break;
  return isThrown ? (slide * actionFrame * LAG_A_FRAME) / DISTANCE_SCALE : 0;
}

/** A phone's view is tight, so it widens for as long as somebody lies full length. */
function roomOnPhone(scene: Scene, { gap }: Thumbs): number {
  const lying = recentEvents(scene, GETTING_UP[1])
    .filter(({ type }) => type === "knockdown")
    .map((fall) => ageOf(scene, fall))
    .map((age) => easeOut(progress(age, 0, FALLING_FRAMES)) * (1 - easeInOut(progress(age, ...GETTING_UP))));
  return between(gap < 1 ? ROOM_BESIDE_THUMB : ROOM_BEHIND_FIGHTER, ROOM_LYING, Math.max(0, ...lying));
}

/** How far past the centre the picture has to reach, behind a fighter at `place`. */
function reachBehind(fighter: Fighter, place: number, edge: number, room: number, pastEdge: number): number {
  const wanted = place + room;
  const pull = easeInOut(progress(edge - place + lagBehind(fighter), EDGE_NOTICED, EDGE_SHOWN));
  return between(wanted, Math.max(wanted, edge + pastEdge), pull);
}

/** From 0 to 1 and back, over the freeze and slow motion of a round's last blow. */
function closeness({ match }: Scene): number {
  if (match.flow.phase < Phase.freeze || match.flow.roundWinner === NOBODY) return 0;
  const { holdFrames, slowFrames } = slowMotionOf(match);
  const since = framesSinceRoundEnd(match);
  const leaving = progress(since, holdFrames + slowFrames * 0.3, holdFrames + slowFrames + 14);
  return easeOut(progress(since, -1, 9)) * (1 - easeInOut(leaving));
}

/** The half of the picture that is the winner's after a match: the one that keeps the stage in view, and not the drop past its edge. */
export function winnersHalf(match: Match): SideOrNobody {
  const winner = matchWinner(match);
  if (winner === NOBODY) return NOBODY;
  return match.fighters[winner].advance > 0 ? otherSide(winner) : winner;
}

/** After a match the camera makes room for the result: beside the winner, or on a tall screen below them. */
function besideResult(camera: Camera, match: Match, lingerFrames: number): Camera {
  const winner = matchWinner(match);
  if (match.flow.phase !== Phase.over || winner === NOBODY) return camera;
  const { width, height, scale, x, floor } = camera;
  const moved = easeOut(progress(match.flow.phaseFrame + lingerFrames, 0, MAKING_ROOM_FRAMES));
  const winnerX = xOf(match.fighters[winner]) / DISTANCE_SCALE;
  if (height >= width) {
    // A squarer picture has no room under the HUD to rise into.
    const raised = between(floor, height * RAISED_FLOOR, moved * progress(height / width, 1.3, 1.7));
    return { ...camera, x: between(x, winnerX, moved), floor: raised };
  }
  const aside = ((winnersHalf(match) === 0 ? width : -width) * WINNER_OFF_CENTRE) / scale;
  return { ...camera, x: between(x, winnerX + aside, moved) };
}

export function cameraFor(
  scene: Scene,
  { width, height }: Size,
  lingerFrames = 0,
  offsets = NO_OFFSETS,
  thumbs?: Thumbs,
): Camera {
  const { clearWidth, floor, usualScale } = clearSpace({ width, height }, thumbs);
  const first = placeOf(scene, scene.match.fighters[0]) - offsets[0];
  const second = placeOf(scene, scene.match.fighters[1]) + offsets[1];
  const edge = glidingEdge(scene);
  const room = thumbs ? roomOnPhone(scene, thumbs) : ROOM_BEHIND_FIGHTER;
  const pastEdge = thumbs ? ROOM_PAST_EDGE_ON_PHONE : ROOM_PAST_EDGE;
  const left = -reachBehind(scene.match.fighters[0], first, edge, room, pastEdge);
  const right = reachBehind(scene.match.fighters[1], second, edge, room, pastEdge);
  const viewWidth = softMax(clearWidth / usualScale, right - left, 1);
  // It centres on the pair, as far as that keeps all else in view and shows little past the edge.
  const pair = (second - first) / 2;
  const farthest = Math.max(
    0,
    edge + (scene.match.stage.walls ? MOST_PAST_WALL : MOST_PAST_EDGE) - viewWidth / 2,
  );
  const wanted = clamp(between(pair, (left + right) / 2, 0.3), -farthest, farthest);
  const x = clamp(wanted, right - viewWidth / 2, left + viewWidth / 2);

  const gap = first + second;
  const zoom = between(
    1,
    clamp(viewWidth / (gap + 2.3), 1, slowMotionOf(scene.match).zoom),
    closeness(scene),
  );
  const scale = clearWidth / viewWidth;
  const camera = {
    width,
    height,
    x: between(pair, x, 1 / zoom ** 3),
    floor: floor + CHEST_HEIGHT * 0.7 * scale * (zoom - 1),
    scale: scale * zoom,
    usualScale,
  };
  return besideResult(camera, scene.match, lingerFrames);
}

/** Places a layer whose `nearness` is 1 among the fighters and 0 at the horizon. */
export function layerTransform(camera: Camera, nearness: number): LayerTransform {
  const scale = camera.usualScale / between(1, camera.usualScale / camera.scale, nearness);
  return {
    originX: camera.width / 2 - camera.x * nearness * scale,
    originY: camera.floor,
    scale,
    usualScale: camera.usualScale,
  };
}

const SHAKE_FRAMES = 14;

/** In units. */
function strengthOf(scene: Scene, event: Readonly<MatchEvent>): number {
  const { type, counter, reason } = event;
  const weight = [0.03, 0.07, 0.11][weightOf(scene, event)];
  if (type === "hit") return counter ? weight * 1.5 : weight;
  if (type === "blocked" || type === "absorbed") return weight * 0.4;
  if (type === "roundEnd") return reason <= Loss.ringOut ? 0.09 : 0;
  if (type === "guardBreak" || type === "break") return 0.08;
  return type === "parry" || type === "answer" || type === "plankFall" ? 0.04 : 0;
}

/** The picture is thrown the way that the blow travels, and springs back. A falling plank throws it down. */
export function shaken(camera: Camera, scene: Scene): Camera {
  let { x, floor } = camera;
  for (const event of recentEvents(scene, SHAKE_FRAMES)) {
    const age = ageOf(scene, event);
    const offset = strengthOf(scene, event) * Math.cos(age * 1.35) * (1 - age / SHAKE_FRAMES) ** 2;
    if (event.side === 0) x -= offset;
    if (event.side === 1) x += offset;
    floor += offset * camera.scale * (event.side < 0 ? 1 : 0.25);
  }
  return { ...camera, x, floor };
}
