/** PeerJS's rule for ids, less the underscore. */
const ROOM_ID = /^[a-z0-9]+(?:-[a-z0-9]+)*$/i;
const MAX_ROOM_ID_LENGTH = 64;

export function checkRoomId(id: string): void {
  if (id.length <= MAX_ROOM_ID_LENGTH && ROOM_ID.test(id)) return;
  throw new RangeError(
    `A room's id is up to ${MAX_ROOM_ID_LENGTH} letters and digits, with single dashes between them.`,
  );
}

/** A caller's id starts with the room's, so that a proxy can send both to one signalling server. */
export function callerId(roomId: string, suffix: string): string {
  return `${roomId}_${suffix}`;
}

/** The room of a listener's or a caller's id. */
export function roomIdOf(id: string): string {
  return id.split("_", 1)[0];
}
