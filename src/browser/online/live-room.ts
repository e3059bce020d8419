// A room as this tab is in it: the room's logic, joined to the player's settings, devices and library.
import { type Buttons, otherSide } from "../../engine/index.ts";
import { resultOf } from "../../online/match/online-match.ts";
import type { Result } from "../../online/match/result.ts";
import type { WatchedMatch } from "../../online/match/spectator.ts";
import type { Keeper } from "../../online/room/keeper/callers.ts";
import { type Entrance, type OpenRoom, openRoom } from "../../online/room/open-room.ts";
import { changeProfile, isFighting, ownSide, ownTable, type Room, setReady } from "../../online/room/room.ts";
import { memberOf, type Profile } from "../../online/room/state.ts";
import { isWatchedOver, watch } from "../../online/room/watching.ts";
import { watchAddress, watchCodeOf } from "../../online/signalling/addresses.ts";
import type { Hosting } from "../../online/signalling/hosting.ts";
import { idOf } from "../../online/signalling/keys.ts";
import type { World } from "../../online/world.ts";
import { notify } from "../notices.ts";
import { choices } from "../storage/player-data/choices.ts";
import { settings } from "../storage/player-data/settings.ts";
import { type OwnRecording, type Recording, recordOwnMatch, recordWatchedMatch } from "./recording.ts";
import { createRoomStorage, identityIn, loadRoom } from "./room-storage.ts";
import type { Slot, Tabs } from "./tab-slots.ts";

/** The first part of the address that the room is shown at. */
export type RoomPage = "host" | "join" | "watch" | "stream" | "quick";

/** What the screens may change. It outlasts them. */
export interface RoomUi {
  page: RoomPage;
  isOnScreen: boolean;
  /** Set while this player's match is on screen. */
  readButtons?: () => Buttons;
  /** The ids of the last result and the last watched match that the player has put away. */
  seenResult?: string;
  seenWatched?: string;
  /** The keys of those whose chat is hidden, and a line that is half typed. */
  muted: readonly string[];
  draft: string;
}

export interface LiveRoom extends Pick<OpenRoom, "room" | "joining" | "suspend" | "leave"> {
  readonly hosting: Hosting;
  readonly ui: RoomUi;
  /** For a player who has given no name. */
  readonly defaultName: string;
  /** Every code and watch code that has led here. */
  readonly codes: Set<string>;
  watchCode?: string;
  /** By key, of all who have been here, since chat and results outlast a member's stay. */
  readonly names: Map<string, string>;
  recording?: OwnRecording;
  update(nowMs: number): void;
}

export interface Surroundings {
  readonly world: World;
  readonly hosting: Hosting;
  readonly tabs: Tabs;
  readonly slot: Slot;
  /** Somebody has come, or wants this player, who may be looking elsewhere. */
  callPlayer(news: string): void;
}

const seenResultKey = ({ state }: Room): string => `maai.seenResult.${state?.id}`;
/** On a stream nobody presses anything, so a result gives way to the bracket by itself. */
const STREAM_RESULT_MS = 4000;

function savedChoices(defaultName: string): Omit<Profile, "allowsDirect"> {
  const { name = defaultName, inputDelay, autoDelay } = settings.current.peek();
  return { name, pick: choices.current.peek().picks[0], delay: autoDelay ? "auto" : inputDelay };
}

export function openLiveRoom(around: Surroundings, page: RoomPage, entrance: Entrance): LiveRoom {
  const { world, hosting, tabs, slot } = around;
  const isMember = "code" in entrance;
  const saved = isMember ? loadRoom(entrance.code) : undefined;
  // A watch link may be posted anywhere, so whoever opens one shows no key that could be known again.
  const me = isMember
    ? identityIn(world, slot.number, saved)
    : world.cryptography.identityFrom(world.randomToken());
  const isFounder = saved ? saved.state.founder === me.key : isMember && entrance.terms !== undefined;
  const defaultName = isFounder ? "Host" : "Guest";
  // Another tab may have changed what is saved, so after a reload this one goes on as the room knew it.
  const { name, pick, delay } =
    (slot.isResumed && saved && memberOf(saved.state, me.key)) || savedChoices(defaultName);
  const isQuick = page === "quick" || saved?.isQuick === true;
  const profile = { name, pick, delay, allowsDirect: !isQuick && !settings.current.peek().relayOnly };
  const storage = createRoomStorage(world, tabs.shared, {
    key: me.key,
    slot: slot.number,
    onLateResult: (result) => result.match.id !== room.match?.header.id && tellOfClaim(room, result),
  });
  const open = openRoom(world, entrance, { me, profile, storage, comesToWatch: page === "watch" });
  const { room, joining } = open;
  const ui: RoomUi = {
    page,
    isOnScreen: false,
    seenResult: tabs.own.read(seenResultKey(room)),
    muted: [],
    draft: "",
  };
  let watching: Recording<WatchedMatch> | undefined;

  const followSettings = whenChanged(
    () => [settings.current.peek(), choices.current.peek()],
    () => {
      const allowsDirect = !settings.current.peek().relayOnly;
      if (!isMember) room.profile = { ...room.profile, allowsDirect };
      else if (!isQuick && allowsDirect !== room.profile.allowsDirect) changeProfile(room, { allowsDirect });
      if (isMember && !ui.isOnScreen) changeProfile(room, savedChoices(defaultName));
    },
  );

  function noteLinks(): void {
    const { code, watchSecret } = room;
    if (code && live.codes.size > 0 && !live.codes.has(code) && !isQuick) slot.moveTo(code);
    live.watchCode = watchSecret
      ? watchCodeOf(watchAddress(world.cryptography, watchSecret).identity.key)
      : room.watchCode;
    for (const each of [code, live.watchCode]) if (each) live.codes.add(each);
  }
  const followLinks = whenChanged(() => [room.code, room.watchSecret], noteLinks);

  let known = new Map<string, string>();
  const followNews = whenChanged(
    () => [room.state, room.isEntered, joining.keeper?.knocks.size],
    () => {
      for (const { key, name } of room.state?.members ?? []) live.names.set(key, name);
      const present = newsIn(room, joining.keeper);
      const fresh = [...present].filter(([id]) => !known.has(id));
      known = present;
      if (fresh.some(([id]) => id === ownTable(room)?.set)) watch(room, undefined);
      const [, news] = fresh.at(-1) ?? [];
      if (news && isMember && !isFighting(room)) around.callPlayer(news);
    },
  );

  function record(nowMs: number): void {
    const { match, watched } = room;
    if (live.recording?.match !== match) {
      live.recording?.stop();
      live.recording = match && recordOwnMatch(match);
    }
    if (watching?.match !== watched) {
      watching?.stop();
      watching = watched && recordWatchedMatch(room, watched);
    }
    live.recording?.update(nowMs);
    watching?.update(nowMs);
    if (ui.page === "stream" && watched && isWatchedOver(room, watched))
      ui.seenWatched = nowMs - watched.shownAtMs >= STREAM_RESULT_MS ? watched.header.id : undefined;
  }

  function stop(): void {
    live.recording?.stop();
    watching?.stop();
    tabs.own.write(seenResultKey(room), ui.seenResult);
  }

  const live: LiveRoom = {
    room,
    joining,
    hosting,
    ui,
    defaultName,
    codes: new Set(),
    names: new Map(),
    update(nowMs) {
      followSettings();
      // No match may start while the player is looking at something else.
      if (!ui.isOnScreen || shownWatched(live)) setReady(room, undefined);
      const hasMoved = room.closed === "replaced";
      open.update(nowMs, ui.readButtons?.() ?? 0);
      // The match has gone to another page with the seat, and only that page may sign how it ends.
      if (hasMoved) room.match = undefined;
      followLinks();
      followNews();
      record(nowMs);
    },
    suspend() {
      open.suspend();
      stop();
      slot.suspend();
    },
    leave() {
      open.leave();
      if (room.match?.saved.signed) putResultAway(live);
      stop();
      slot.release();
    },
  };
  noteLinks();
  return live;
}

/** Gives a function that calls `react` if any of the values has changed since it was last called. */
export function whenChanged(read: () => readonly unknown[], react: () => void): () => void {
  let before = read();
  return () => {
    const now = read();
    if (now.length === before.length && now.every((value, index) => value === before[index])) return;
    before = now;
    react();
  };
}

/** All that would be news to this player if it had only just come about, by an id. The last matters most. */
function newsIn(room: Room, keeper: Keeper | undefined): Map<string, string> {
  const { state, me, isEntered } = room;
  const news = new Map<string, string>();
  if (!state || !isEntered) return news;
  const nameOf = (key: string): string => memberOf(state, key)?.name ?? "";
  const table = ownTable(room);
  if (table)
    news.set(table.set, `Your turn against ${nameOf(table.players[otherSide(ownSide(room, table))])}`);
  for (const { key, name } of state.members) if (key !== me.key) news.set(key, `${name} is here`);
  for (const { from, to } of state.challenges)
    if (to === me.key) news.set(`challenge ${from}`, `${nameOf(from)} challenges you`);
  for (const [pass, { name }] of keeper?.knocks ?? []) news.set(pass, `${name} asks to watch`);
  return news;
}

function tellOfClaim(room: Room, { match, winner, reason }: Result): void {
  const other = otherSide(ownSide(room, match));
  if (reason !== "claimed" || winner !== other) return;
  notify({
    text: `You stayed away from a match, and ${match.names[other]} claimed the win.`,
    isProblem: true,
  });
}

/** This player's match, while it is played and until its result is put away. A different result shows again. */
export function shownMatch({ room, recording, ui }: LiveRoom): OwnRecording | undefined {
  const result = recording && resultOf(recording.match);
  return result && !isFighting(room) && idOf(result) === ui.seenResult ? undefined : recording;
}

export function shownWatched({ room: { watched }, ui }: LiveRoom): WatchedMatch | undefined {
  return watched?.header.id === ui.seenWatched ? undefined : watched;
}

export function putResultAway({ room, ui }: LiveRoom): void {
  const result = room.match && resultOf(room.match);
  ui.seenResult = result && idOf(result);
  setReady(room, undefined);
}

export function addressOf({ room, ui }: LiveRoom): string {
  return room.isQuick ? "quick" : `${ui.page}/${room.code ?? room.watchCode}`;
}
