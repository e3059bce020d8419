// Which room this tab is in, or is looking for. It lives outside the screens, so that it outlasts a visit to another.
import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { SAMPLE_MS } from "../../online/match/link-history.ts";
import { giveUp } from "../../online/match/online-match.ts";
import { type Terms, TermsSchema, termsOf } from "../../online/match/ticket.ts";
import type { Entrance } from "../../online/room/open-room.ts";
import { isFighting, type Room } from "../../online/room/room.ts";
import type { Hosting } from "../../online/signalling/hosting.ts";
import type { Pairing } from "../../online/signalling/server-protocol.ts";
import type { World } from "../../online/world.ts";
import { notify } from "../notices.ts";
import { choices, chosenRulebook } from "../storage/player-data/choices.ts";
import type { Heartbeat } from "./heartbeat.ts";
import {
  type LiveRoom,
  openLiveRoom,
  type RoomPage,
  type Surroundings,
  shownMatch,
  whenChanged,
} from "./live-room.ts";
import { type Tabs, takeSlot } from "./tab-slots.ts";

/** All that a session needs from the browser. */
export interface Browser extends Pick<Surroundings, "callPlayer"> {
  readonly tabs: Tabs;
  /** Rejects with a `TransportFailure` while the server is out of reach. */
  loadHosting(): Promise<Hosting>;
  worldFor(hosting: Hosting, token: string): World;
  findOpponent(hosting: Hosting, declined: readonly string[], signal: AbortSignal): Promise<Pairing>;
  startHeartbeat(tick: (nowMs: number) => void): Heartbeat;
  /** Calls `suspend` if the page closes or reloads, until the function returned is called. */
  onPageHide(suspend: () => void): () => void;
}

/** On the way to a room. */
export interface Opening {
  /** A room's code, a watch code, or `QUICK` for the search. */
  readonly place: string;
  readonly trouble?: Error;
  readonly hasGivenUp?: boolean;
}

/** New objects whenever there is something new to show, which is what makes components render. */
export interface SessionView {
  readonly live?: LiveRoom;
  /** Another room, which takes the place of `live` once it answers. So a wrong code costs nothing. */
  readonly next?: LiveRoom;
  readonly opening?: Opening;
}

export interface Session {
  readonly view: ReadonlySignal<SessionView>;
  /** Does nothing if this tab is in that room, or on its way there. */
  enter(page: RoomPage, entrance: Entrance): void;
  /** The same for quick match, whose room outlasts a reload. */
  enterQuickMatch(): void;
  /** Leaves any room, and looks for a stranger until one stays. */
  findAnother(): void;
  /** Enters anew a room that has closed, or failed to open. */
  retry(): void;
  /** Gives up on any room but the one that this tab is in. */
  stayHere(): void;
  leave(): void;
  /** Ticks now, for a picture that is about to be drawn. */
  beforePicture(nowMs: number): void;
}

export const QUICK = "quick";
const QUICK_ROOM = "maai.quickRoom";
const LOAD_AGAIN_MS = 1000;
/** A stranger's page opens its room at the same moment as ours. This also covers their reload. */
const WAIT_FOR_STRANGER_MS = 10_000;
/** A player who gives up and leaves stays this long at most, out of sight, for the other's signature. */
const WAIT_FOR_SIGNATURE_MS = 2000;

/** What this player last chose, for a new room. */
export function chosenTerms(): Terms {
  const rulebook = chosenRulebook();
  const terms = termsOf(rulebook, choices.current.peek().options);
  return v.is(TermsSchema, terms) ? terms : termsOf(rulebook, {});
}

export const placeOf = (entrance: Entrance): string =>
  "code" in entrance ? entrance.code : entrance.watchCode;

export function createSession(browser: Browser): Session {
  const { tabs } = browser;
  const view = signal<SessionView>({});
  const declined: string[] = [];
  let live: LiveRoom | undefined;
  let next: LiveRoom | undefined;
  let leaving: { readonly left: LiveRoom; readonly atMs: number } | undefined;
  let opening: Opening | undefined;
  let attempt: AbortController | undefined;
  let tryAgain = (): void => {};
  let running: { readonly heartbeat: Heartbeat; readonly unwatch: () => void } | undefined;
  let strangerSeenAtMs = 0;
  let shownAtMs = 0;

  function show(): void {
    const isBusy = live || leaving || opening;
    if (isBusy) running ??= { heartbeat: browser.startHeartbeat(tick), unwatch: browser.onPageHide(suspend) };
    else stopRunning();
    view.value = { live: live && { ...live }, next: next && { ...next }, opening };
  }
  const showChanges = whenChanged(() => [...factsOf(live), ...factsOf(next)], show);

  function stopRunning(): void {
    running?.heartbeat.stop();
    running?.unwatch();
    running = undefined;
  }

  function tick(nowMs: number): void {
    for (const each of [live, next, leaving?.left]) each?.update(nowMs);
    if (next && (next.room.isEntered || isFighting(next.room))) {
      leaveLive();
      [live, next] = [next, undefined];
    }
    if (leaving && (leaving.left.room.match?.saved.signed || leaving.left.room.world.now() >= leaving.atMs))
      finishLeaving();
    if (live?.room.isQuick) followStranger(live);
    showChanges();
    // Pings and clocks change all the time.
    if (nowMs - shownAtMs < SAMPLE_MS) return;
    shownAtMs = nowMs;
    show();
  }

  /** A stranger who goes is simply replaced, unless there is a match or its result to look at. */
  function followStranger(live: LiveRoom): void {
    const { room, names } = live;
    const { state, me, channel, closed, world } = room;
    const stranger = state?.members.find(({ key }) => key !== me.key);
    if (channel && stranger?.awaySince === null) strangerSeenAtMs = world.now();
    if (shownMatch(live)) return;
    const hasLeft = !stranger && [...names.keys()].some((key) => key !== me.key);
    if (!closed && !hasLeft && world.now() - strangerSeenAtMs < WAIT_FOR_STRANGER_MS) return;
    notify({ text: "That opponent left, or could not be reached. The search goes on." });
    findAnother();
  }

  function finishLeaving(): void {
    leaving?.left.leave();
    leaving = undefined;
  }

  function leaveLive(): void {
    finishLeaving();
    tabs.own.write(QUICK_ROOM, undefined);
    if (live?.room.match && isFighting(live.room)) {
      giveUp(live.room.match);
      leaving = { left: live, atMs: live.room.world.now() + WAIT_FOR_SIGNATURE_MS };
    } else {
      live?.leave();
    }
    live = undefined;
  }

  function stopOpening(): void {
    attempt?.abort();
    next?.leave();
    attempt = opening = next = undefined;
  }

  function suspend(): void {
    attempt?.abort();
    finishLeaving();
    for (const each of [live, next]) each?.suspend();
    running?.heartbeat.stop();
  }

  async function loadHosting(place: string, signal: AbortSignal): Promise<Hosting> {
    for (;;) {
      const outcome = await browser.loadHosting().catch((trouble: Error) => trouble);
      signal.throwIfAborted();
      if (outcome instanceof Error && !(outcome instanceof TransportFailure)) throw outcome;
      opening = { place, trouble: outcome instanceof Error ? outcome : undefined };
      show();
      if (!(outcome instanceof Error)) return outcome;
      await tabs.wait(LOAD_AGAIN_MS);
    }
  }

  type FindEntrance = (around: Surroundings, signal: AbortSignal) => Entrance | Promise<Entrance>;

  async function open(page: RoomPage, place: string, findEntrance: FindEntrance): Promise<void> {
    stopOpening();
    if (page === "quick" || !live?.room.code || live.room.isQuick || !live.room.isEntered || live.room.closed)
      leaveLive();
    finishLeaving();
    const own = new AbortController();
    const { signal } = own;
    [attempt, opening] = [own, { place }];
    show();
    try {
      const hosting = await loadHosting(place, signal);
      const slot = await takeSlot(tabs, place, signal);
      signal.addEventListener("abort", slot.release);
      const world = browser.worldFor(hosting, slot.token);
      const around = { world, hosting, tabs, slot, callPlayer: browser.callPlayer };
      const entrance = await findEntrance(around, signal);
      signal.throwIfAborted();
      if (page === "quick") tabs.own.write(QUICK_ROOM, placeOf(entrance));
      if (live) next = openLiveRoom(around, page, entrance);
      else live = openLiveRoom(around, page, entrance);
      strangerSeenAtMs = world.now();
      attempt = opening = undefined;
    } catch (trouble) {
      if (signal.aborted) return;
      own.abort();
      opening = { place, trouble: trouble as Error, hasGivenUp: true };
    }
    show();
  }

  function findAnother(): void {
    tryAgain = findAnother;
    void open("quick", QUICK, async ({ world: { network }, hosting }, signal) => {
      // Otherwise each stranger in turn would be paired with a player who cannot meet them.
      if (hosting.hasQuickMatch && !network.relay && !network.turn) throw new TransportFailure("no-relay");
      const { role, code } = await browser.findOpponent(hosting, declined, signal);
      declined.push(code);
      // A stranger expects the usual game, not the house rules that this player last tried.
      return { code, isQuick: true, terms: role === "host" ? termsOf(builtInRulebook(), {}) : undefined };
    });
  }

  function stayHere(): void {
    if (!live || (!next && !opening)) return;
    stopOpening();
    show();
  }

  return {
    view,
    findAnother,
    stayHere,
    enter(page, entrance) {
      const place = placeOf(entrance);
      if (live?.codes.has(place)) return stayHere();
      if (next?.codes.has(place) || opening?.place === place) return;
      tryAgain = () => void open(page, place, () => entrance);
      tryAgain();
    },
    enterQuickMatch() {
      if (live?.room.isQuick || opening?.place === QUICK) return;
      const code = tabs.own.read(QUICK_ROOM);
      tryAgain = findAnother;
      if (code) void open("quick", QUICK, () => ({ code, isQuick: true }));
      else findAnother();
    },
    retry() {
      const { room, ui } = next ?? live ?? {};
      const code = room?.closed && room.code;
      // Its link may have been renewed since it was entered.
      if (code && ui && !room.isQuick) void open(ui.page, code, () => ({ code }));
      else tryAgain();
    },
    leave() {
      stopOpening();
      leaveLive();
      show();
    },
    beforePicture: (nowMs) => running?.heartbeat.beforePicture(nowMs),
  };
}

/** What must show at once when it changes. */
function factsOf(live: LiveRoom | undefined): unknown[] {
  if (!live) return [];
  const { room, ui } = live;
  const { state, archives, channel, closed, chat, profile, ready, watching, watched, match }: Room = room;
  return [
    ...[room, state, archives?.results.items, channel, closed, chat, profile, ready, watching, watched],
    ...[live.recording, match?.runner, match?.saved.signed, isFighting(room), match?.waitedMs === 0],
    ...[ui.page, ui.seenResult, ui.seenWatched, ui.muted],
  ];
}
