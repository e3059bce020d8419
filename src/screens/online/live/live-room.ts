// The one room that this tab is in. It lives outside the screens, so that it outlasts a visit to another.
import { signal } from "@preact/signals";
import type { Devices } from "../../../browser/input/devices.ts";
import { lastPlayIn, resultOf } from "../../../online/last-result.ts";
import { SAMPLE_MS } from "../../../online/match/link-history.ts";
import { lastMemoryOf, type Memory, memoryOf } from "../../../online/memory.ts";
import type { Play, Room } from "../../../online/room.ts";
import { type ConnectedRoom, connectRoom } from "./connect.ts";
import { type Heartbeat, startHeartbeat } from "./heartbeat.ts";
import { type Recording, startRecording } from "./recording.ts";
import { forget, remember } from "./tab-memory.ts";

export interface Visit {
  readonly memory: Memory;
  readonly connected: ConnectedRoom;
  readonly heartbeat: Heartbeat;
  readonly openedAtMs: number;
  recording?: Recording;
  /** Set while a match is on screen. */
  devices?: Devices;
  /** The result that was on screen before a reload. */
  readonly lastPlay?: Play;
  /** The match whose result this player has left for the lobby. */
  dismissed?: Play;
}

/** A new object whenever there is something new to show, which is what makes components render. */
export interface Live {
  readonly visit: Visit;
  readonly room: Room;
}

export const live = signal<Live | undefined>(undefined);

function latestPlay({ connected: { room }, lastPlay }: Visit): Play | undefined {
  return room.play ?? (room.isEntered ? lastPlay : undefined);
}

/** The match that belongs on screen, under way or ended, if there is one. */
export function shownRecording(visit: Visit): Recording | undefined {
  const { recording, dismissed } = visit;
  const play = latestPlay(visit);
  return play !== dismissed && recording?.play === play ? recording : undefined;
}

function record(visit: Visit, nowMs: number): void {
  const play = latestPlay(visit);
  if (visit.recording?.bout !== play?.bout) {
    visit.recording?.stop();
    visit.recording = play?.bout && startRecording(visit.connected.room, play, play.bout);
  }
  visit.recording?.update(nowMs);
}

export function enterRoom(memory: Memory): void {
  leaveRoom();
  const connected = connectRoom(memory);
  const { room } = connected;
  const visit: Visit = {
    memory,
    connected,
    heartbeat: startHeartbeat(tick),
    openedAtMs: performance.now(),
    lastPlay: lastPlayIn(memory),
  };
  let shown: readonly unknown[] = [];
  let shownAtMs = 0;

  function tick(nowMs: number): void {
    connected.update(nowMs, document.hidden ? 0 : (visit.devices?.read() ?? 0));
    record(visit, nowMs);
    const facts = [
      room.lobby,
      room.play?.ending,
      room.closed,
      room.waitedMs > 0,
      visit.recording,
      visit.dismissed,
    ];
    const hasChanged = facts.some((fact, index) => fact !== shown[index]);
    if (hasChanged) remember(memoryOf(memory, room), true);
    if (!hasChanged && nowMs - shownAtMs < SAMPLE_MS) return;
    shown = facts;
    shownAtMs = nowMs;
    live.value = { visit, room };
  }

  remember(memory, true);
  live.value = { visit, room };
}

export function leaveRoom(): void {
  const visit = live.peek()?.visit;
  if (!visit) return;
  visit.heartbeat.stop();
  visit.connected.leave();
  visit.connected.unlist();
  visit.recording?.stop();
  forget();
  live.value = undefined;
}

addEventListener("pagehide", () => {
  const present = live.peek();
  if (!present) return;
  const { visit, room } = present;
  visit.heartbeat.stop();
  visit.connected.unlist();
  const shown = shownRecording(visit);
  // A second reload can come before the room has answered the first.
  const result = room.isEntered
    ? shown && resultOf(shown.play, shown.recorder.replay())
    : visit.memory.result;
  remember({ ...lastMemoryOf(visit.memory, room), result }, false);
});

// A page that the browser kept frozen has lost its connections, and comes back as after a reload.
addEventListener("pageshow", ({ persisted }) => persisted && live.peek() && location.reload());
