// Jumps and loops.

import type { Span } from "../../analysis/highlights.ts";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";
import type { Transport } from "./transport.ts";

/** While playing, a jump to a moment lands this much before it, so that its cause is seen. */
const LEAD_IN_FRAMES = FRAMES_PER_SECOND;
/** While playing, "previous" passes over a stop that has only just gone by. */
const JUST_PASSED_FRAMES = FRAMES_PER_SECOND / 2;

function landingFor({ isPlaying, isReversed }: Transport, moment: number): number {
  return isPlaying.value && !isReversed.value ? Math.max(0, moment - LEAD_IN_FRAMES) : moment;
}

/** Goes where the user asked, even if that means letting go of the loop. */
export function goToFrame(transport: Transport, frame: number): void {
  const { loop } = transport;
  if (loop.value && (frame < loop.value.from || frame > loop.value.to)) loop.value = undefined;
  transport.seek(frame);
}

export function visit(transport: Transport, moment: number): void {
  goToFrame(transport, landingFor(transport, moment));
}

function stopBeside(
  { frame, isPlaying }: Transport,
  stops: readonly number[],
  by: 1 | -1,
): number | undefined {
  const passed = frame.value - (isPlaying.value ? JUST_PASSED_FRAMES : 0);
  return by > 0 ? stops.find((stop) => stop > frame.value) : stops.findLast((stop) => stop < passed);
}

export function jumpToHighlight(transport: Transport, by: 1 | -1): void {
  const stops = transport.highlights.map(({ frame }) => landingFor(transport, frame));
  const stop = stopBeside(transport, stops, by);
  if (stop !== undefined) goToFrame(transport, stop);
}

export function jumpToRound(transport: Transport, by: 1 | -1): void {
  const stops = transport.rounds.map(({ fightFrom }) => landingFor(transport, fightFrom));
  goToFrame(transport, stopBeside(transport, stops, by) ?? (by > 0 ? transport.frames : 0));
}

export function presentRound({ rounds, frame, frames }: Transport): Span {
  return rounds.findLast(({ from }) => from <= frame.value) ?? { from: 0, to: frames };
}

/** Moves one end of the loop here. The other stays if it can, and is otherwise the round's own. */
export function markLoop(transport: Transport, end: keyof Span): void {
  const { loop, frame, frames } = transport;
  const others = [loop.value, presentRound(transport), { from: 0, to: frames }];
  const spans = others.flatMap((other) =>
    other ? [{ from: other.from, to: other.to, [end]: frame.value }] : [],
  );
  loop.value = spans.find(({ from, to }) => from < to) ?? loop.value;
}

export function toggleLoop(transport: Transport): void {
  transport.loop.value = transport.loop.value ? undefined : presentRound(transport);
}
