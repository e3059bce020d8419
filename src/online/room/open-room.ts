// A page's stay in a room, from opening its link to leaving. Start reading online play here.
import type { Buttons } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { giveUp, hearSignedResult, suspendMatch } from "../match/online-match.ts";
import type { SignedResult } from "../match/result.ts";
import type { Terms } from "../match/ticket.ts";
import type { Identity } from "../signalling/keys.ts";
import type { World } from "../world.ts";
import { applyAction } from "./actions.ts";
import { createArchives, type SharedReplay } from "./archive.ts";
import { CHAT_LINES_KEPT, type ChatLine, createChatLimit, isGenuineLine, isPhrase } from "./chat.ts";
import { type Joining, joinRoom } from "./find-keeper.ts";
import { archivedMessages, type FromKeeper } from "./messages.ts";
import { followOwnMatches, startFeed } from "./own-match.ts";
import { isFighting, type Room, type RoomStorage, request } from "./room.ts";
import { newRoom, type Profile, type RoomState } from "./state.ts";
import { askForFrames, FEATURED, updateWatching } from "./watching.ts";

export type Entrance =
  /** With `terms`, the room is a new one, and this player is its host. */
  | { readonly code: string; readonly isQuick?: boolean; readonly terms?: Terms }
  | { readonly watchCode: string };

export interface Player {
  readonly me: Identity;
  readonly profile: Profile;
  readonly storage: RoomStorage;
  readonly comesToWatch?: boolean;
}

export interface OpenRoom {
  readonly room: Room;
  readonly joining: Pick<Joining, "keeper" | "isReachable">;
  /** Call it about 60 times a second. */
  update(nowMs: number, buttons: Buttons): void;
  /** For a page that is closing or reloading. Its seat and its match are kept for it. */
  suspend(): void;
  /** Gives up the seat, and any match under way. */
  leave(): void;
}

const SAVE_EVERY_MS = 2000;
/** Checking a signature takes a good part of a frame, so a page in a match checks few. */
const CHECK_IN_A_MATCH_EVERY_MS = 500;

export function openRoom(
  world: World,
  entrance: Entrance,
  { me, profile, storage, comesToWatch }: Player,
): OpenRoom {
  const {
    code,
    isQuick = false,
    terms,
    watchCode,
  }: { code?: string; isQuick?: boolean; terms?: Terms; watchCode?: string } = entrance;
  const saved = code === undefined ? undefined : storage.loadRoom(code);
  const room: Room = {
    world,
    storage,
    me,
    profile,
    comesToWatch,
    code,
    watchCode,
    isQuick: isQuick || saved?.isQuick === true,
    watchSecret: saved?.watchSecret ?? (terms && world.randomToken()),
    clockOffsetMs: saved?.clockOffsetMs ?? 0,
    isEntered: false,
    chat: [],
    chatLimit: createChatLimit(),
    pingsMs: new Map(),
    watching: watchCode || comesToWatch ? FEATURED : undefined,
  };
  const joining = joinRoom(room, !saved && terms !== undefined, (message, bytes) =>
    hear(room, message, bytes, setState),
  );
  let lastSave: (Pick<Room, "code" | "match" | "state"> & { results: unknown; atMs: number }) | undefined;
  let checkedAtMs = Number.NEGATIVE_INFINITY;

  function setState(state: RoomState, results: readonly SignedResult[] = []): void {
    if (state.id !== room.state?.id) {
      const onResult = (signed: SignedResult): void => {
        joining.keeper?.news.results.push(signed);
        storage.noteResult(signed);
      };
      const onReplay = (replay: SharedReplay): unknown => joining.keeper?.news.replays.push(replay);
      room.archives = createArchives(
        world.cryptography,
        state.id,
        { results: onResult, replays: onReplay },
        results,
      );
    }
    room.state = state;
  }

  function checkSignatures(): void {
    if (isFighting(room) && world.now() - checkedAtMs < CHECK_IN_A_MATCH_EVERY_MS) return;
    if (room.archives?.results.checkOne() || room.archives?.replays.checkOne()) checkedAtMs = world.now();
  }

  /** A new code or match is saved at once. A room can be large, so other changes wait for a match to end. */
  function save(isUrgent: boolean): void {
    const { code, watchSecret, isQuick, state, clockOffsetMs, archives, match } = room;
    if (!code || !watchSecret || !state || !archives) return;
    const results = archives.results.items;
    const hasChanged = results !== lastSave?.results || state !== lastSave.state;
    const isDue = isUrgent || (!isFighting(room) && world.now() - (lastSave?.atMs ?? 0) >= SAVE_EVERY_MS);
    if (code === lastSave?.code && match === lastSave.match && !(hasChanged && isDue)) return;
    lastSave = { code, match, results, state, atMs: world.now() };
    storage.saveRoom({ code, watchSecret, isQuick, state, clockOffsetMs, results: [...results] });
  }

  if (saved) setState(saved.state, saved.results);
  else if (terms) setState(newRoom(world.randomToken(), me.key, Math.round(world.date()), terms));
  const ownMatches = followOwnMatches(room);
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    save(true);
    ownMatches.close();
    joining.close();
  }

  return {
    room,
    joining,
    update(nowMs, buttons) {
      // The seat has moved to another page, and the match with it.
      if (room.closed === "replaced" && !isStopped) stop();
      if (isStopped) return;
      joining.update();
      ownMatches.update(nowMs, buttons);
      updateWatching(room, nowMs);
      checkSignatures();
      save(false);
    },
    suspend() {
      if (isStopped) return;
      if (room.match) suspendMatch(room.match);
      stop();
    },
    leave() {
      if (isStopped) return;
      if (room.match) giveUp(room.match);
      ownMatches.report();
      request(room, { type: "leave" });
      room.closed ??= "we-left";
      stop();
    },
  };
}

/** What the keeper says. Throws `BadInput` for what no honest keeper would. */
function hear(
  room: Room,
  message: FromKeeper,
  bytes: Uint8Array,
  setState: (state: RoomState) => void,
): void {
  const { world, state, archives, channel } = room;
  if (message.type === "links" && room.code) {
    room.code = message.code;
    room.watchSecret = message.watchSecret;
  } else if (message.type === "state") {
    if (message.state.id === state?.id && message.state.founder !== state.founder)
      throw new BadInput("A room keeps its founder.");
    setState(message.state);
    room.clockOffsetMs = message.at - world.date();
    introduceSelf(room);
  } else if (!state || !archives || !channel) {
    throw new BadInput("A keeper begins with the room's state.");
  } else if (message.type === "action") {
    setState(applyAction(state, message.action, message.by, message.at));
  } else if (message.type === "ping") {
    channel.send({ type: "pong", id: message.id });
    const { pingsMs } = message;
    if (pingsMs)
      room.pingsMs = new Map(
        state.members.flatMap(({ key }, index) =>
          typeof pingsMs[index] === "number" ? [[key, pingsMs[index]]] : [],
        ),
      );
  } else if (message.type === "want") {
    const wanted = {
      results: archives.results.withIds(message.results),
      replays: archives.replays.withIds(message.replays),
    };
    for (const archived of archivedMessages(wanted)) channel.send(archived);
  } else if (message.type === "archived") {
    archives.results.offer(message.results, channel.close);
    archives.replays.offer(message.replays, channel.close);
    for (const signed of message.results) if (room.match) hearSignedResult(room.match, signed);
  } else if (message.type === "chat") {
    hearChat(room, state, message.lines);
  } else if (message.type === "send-frames") {
    startFeed(room, message.match);
  } else if (message.type === "frames") {
    room.watched?.runner.receive(bytes);
  } else {
    throw new BadInput(`"${message.type}" is out of place.`);
  }
}

/** A keeper may be a new one, or have another copy of the room, so all that this page wants is said again. */
function introduceSelf(room: Room): void {
  const { channel, archives, profile, ready } = room;
  const isJustWatching = room.comesToWatch && !room.isEntered;
  room.isEntered = true;
  room.feed = undefined;
  if (room.code) request(room, { type: "join", profile, isJustWatching });
  if (ready) request(room, { type: "ready", ready });
  if (archives)
    channel?.send({ type: "have", results: archives.results.ids(), replays: archives.replays.ids() });
  askForFrames(room);
}

/** A newcomer gets only the last few lines, as each takes milliseconds to check. */
const LINES_CHECKED_AT_ONCE = 12;

function hearChat(room: Room, { id }: RoomState, lines: readonly ChatLine[]): void {
  const isWelcome = (line: ChatLine): boolean =>
    !room.chat.some(({ nonce, key }) => nonce === line.nonce && key === line.key) &&
    (!room.isQuick || isPhrase(line.text)) &&
    isGenuineLine(room.world.cryptography, id, line);
  for (const line of lines.slice(-LINES_CHECKED_AT_ONCE)) {
    if (isWelcome(line)) room.chat = [...room.chat, line].slice(-CHAT_LINES_KEPT);
  }
}
