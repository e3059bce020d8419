import type { MatchEvent } from "../../core/events.ts";
import { Loss, MoveId } from "../../core/vocabulary.ts";
import type { Scene } from "../../match/scene.ts";
import type { Camera } from "../camera.ts";
import { ageOf, recentEvents } from "../recent.ts";

const SHAKE_FRAMES = 14;

/** In units. */
function strengthOf({ type, move, counter, reason }: Readonly<MatchEvent>): number {
  const weight = move === MoveId.light ? 0.03 : move === MoveId.special ? 0.11 : 0.07;
  if (type === "hit") return counter ? weight * 1.5 : weight;
  if (type === "blocked") return weight * 0.4;
  if (type === "roundEnd") return reason <= Loss.ringOut ? 0.09 : 0;
  if (type === "guardBreak" || type === "break") return 0.08;
  return type === "parry" || type === "answer" || type === "plankFall" ? 0.04 : 0;
}

/** The picture is thrown the way that the blow travels, and springs back. A falling plank throws it down. */
export function shaken(camera: Camera, scene: Scene): Camera {
  let { x, floor } = camera;
  for (const event of recentEvents(scene, SHAKE_FRAMES)) {
    const age = ageOf(scene, event);
    const offset = strengthOf(event) * Math.cos(age * 1.35) * (1 - age / SHAKE_FRAMES) ** 2;
    if (event.side === 0) x -= offset;
    if (event.side === 1) x += offset;
    floor += offset * camera.scale * (event.side < 0 ? 1 : 0.25);
  }
  return { ...camera, x, floor };
}
