import { applyAction, tableLacking } from "../actions.ts";
import type { Archives } from "../archive.ts";
import { archivedMessages, SILENT_AFTER_MS } from "../messages.ts";
import { isFighting, type Room, roomTime } from "../room.ts";
import { hostOf, isPresent, memberOf, type RoomState } from "../state.ts";
import { admitted, apply, type Keeper, members, sendTo, watchers } from "./callers.ts";
import { closeListeners, updateListeners } from "./listeners.ts";

const PING_EVERY_MS = 2000;
const PINGS_PER_REPORT = 3;
const TICK_EVERY_MS = 1000;

export function startKeeping(room: Room, state: RoomState, archives: Archives, isNew: boolean): Keeper {
  const never = Number.NEGATIVE_INFINITY;
  return {
    room,
    archives,
    state: applyAction(state, { type: "take-over" }, room.me.key, roomTime(room)),
    callers: [],
    takesLaterCopyUntilMs: isNew ? never : Number.POSITIVE_INFINITY,
    formerMembers: [state.founder, ...state.members.map(({ key }) => key)],
    news: { results: [], replays: [] },
    knocks: new Map(),
    passes: new Map(),
    hasMetOtherVersion: false,
    ping: { id: 0, sentAtMs: never },
    tickedAtMs: never,
  };
}

/** `isListed` says whether members can reach this page. While they cannot, their time does not run out. */
export function updateKeeper(keeper: Keeper, isListed: boolean): void {
  const nowMs = keeper.room.world.now();
  dropSilentCallers(keeper, nowMs);
  updateListeners(keeper, isListed);
  passOnNews(keeper);
  if (nowMs - keeper.ping.sentAtMs >= PING_EVERY_MS) ping(keeper, nowMs);
  if (nowMs - keeper.tickedAtMs < TICK_EVERY_MS) return;
  keeper.tickedAtMs = nowMs;
  countResults(keeper);
  askForFrames(keeper);
  if (isListed) tick(keeper);
}

export function stopKeeping(keeper: Keeper): void {
  for (const { channel } of keeper.callers) channel.close();
  keeper.callers = [];
  closeListeners(keeper);
}

/** A member who is let in and never joins is dropped like a silent one. */
function dropSilentCallers(keeper: Keeper, nowMs: number): void {
  for (const caller of keeper.callers) {
    if (caller.isIn && (caller.isWatcher || isPresent(keeper.state, caller.key))) caller.cameAtMs = nowMs;
    if (Math.max(caller.channel.silentMs, nowMs - caller.cameAtMs) >= SILENT_AFTER_MS) caller.channel.close();
  }
  const gone = keeper.callers.filter(({ channel }) => !channel.isOpen);
  if (gone.length > 0) keeper.callers = keeper.callers.filter(({ channel }) => channel.isOpen);
  for (const { key = "", isIn, isWatcher } of gone) {
    const isStillHere = members(keeper).some((member) => member.key === key);
    if (isIn && !isWatcher && !isStillHere && memberOf(keeper.state, key))
      apply(keeper, { type: "away", key });
  }
}

/** Without a relay each copy of a message is an upload of its own, so news and pings wait for a match to end. */
const sparesUpload = (room: Room): boolean => !room.world.network.relay && isFighting(room);

function passOnNews(keeper: Keeper): void {
  const { news, room } = keeper;
  if (news.results.length + news.replays.length === 0) return;
  countResults(keeper);
  if (sparesUpload(room)) return;
  for (const message of archivedMessages({ results: news.results.splice(0) }))
    sendTo(admitted(keeper), message);
  for (const message of archivedMessages({ replays: news.replays.splice(0) }))
    sendTo(members(keeper), message);
}

/** A new table may have old results: a set that was played while the room was split can be called again. */
function countResults(keeper: Keeper): void {
  const results = keeper.archives.results.items;
  const tables = keeper.state.tables.map(({ set, counted }) => set + counted).join();
  if (results === keeper.compared?.results && tables === keeper.compared.tables) return;
  keeper.compared = { results, tables };
  for (const { result } of results) {
    const { id: match, set, players } = result.match;
    const action = { type: "count", set, match, players, winner: result.winner } as const;
    if (tableLacking(keeper.state, action)) apply(keeper, action);
  }
}

function askForFrames(keeper: Keeper): void {
  for (const { key, channel } of members(keeper)) {
    const unfed = keeper.callers.filter(({ watches }) => watches?.isFed === false && watches.from === key);
    for (const match of new Set(unfed.map(({ watches }) => watches?.match as string)))
      channel.send({ type: "send-frames", match });
  }
}

function ping(keeper: Keeper, nowMs: number): void {
  const id = keeper.ping.id + 1;
  keeper.ping = { id, sentAtMs: nowMs };
  const pingOf = (key: string): number | null =>
    members(keeper).find((caller) => caller.key === key)?.pingMs ?? null;
  const pingsMs =
    id % PINGS_PER_REPORT === 0 && !sparesUpload(keeper.room)
      ? keeper.state.members.map(({ key }) => pingOf(key))
      : undefined;
  sendTo(admitted(keeper), { type: "ping", id, pingsMs });
}

/** An action is sent only if the passing of time has changed something, so a quiet room costs nothing. */
function tick(keeper: Keeper): void {
  const { state, room } = keeper;
  const count = watchers(keeper).length;
  const later = applyAction(state, { type: "tick" }, room.me.key, roomTime(room));
  const whatTimeChanges = (each: RoomState): string =>
    JSON.stringify([hostOf(each), each.tables.map(({ set, played }) => [set, played])]);
  if (count !== state.watchers) apply(keeper, { type: "watchers", count });
  else if (whatTimeChanges(later) !== whatTimeChanges(state)) apply(keeper, { type: "tick" });
}
