// The one room that this tab is in. It lives outside the screens, so that it outlasts a visit to another.
import { signal } from "@preact/signals";
import type { Devices } from "../../../input/devices.ts";
import { SAMPLE_MS } from "../../../online/link-history.ts";
import { type Memory, memoryOf } from "../../../online/memory.ts";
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
  /** The match whose result this player has left for the lobby. */
  dismissed?: Play;
}

/** A new object whenever there is something new to show, which is what makes components render. */
export interface Live {
  readonly visit: Visit;
  readonly room: Room;
}

export const live = signal<Live | undefined>(undefined);

function record(visit: Visit, nowMs: number): void {
  const { room } = visit.connected;
  if (visit.recording?.bout !== room.play?.bout) {
    visit.recording?.stop();
    visit.recording = room.play?.bout && startRecording(room, room.play, room.play.bout);
  }
  visit.recording?.update(nowMs);
}

export function enterRoom(memory: Memory): void {
  leaveRoom();
  const connected = connectRoom(memory);
  const { room } = connected;
  const visit: Visit = { memory, connected, heartbeat: startHeartbeat(tick), openedAtMs: performance.now() };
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
  remember(memoryOf(visit.memory, room), false);
});

// A page that the browser kept frozen has lost its connections, and comes back as after a reload.
addEventListener("pageshow", ({ persisted }) => persisted && live.peek() && location.reload());
