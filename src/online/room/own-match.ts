// This player's part at a table: the connection to their opponent, their match, and what the room hears of it.
import { createSpectatorFeed } from "../../../netcode/index.ts";
import { writeLinkCode } from "../../../replays/link/link.ts";
import { type Buttons, clamp, isPicking, otherSide } from "../../engine/index.ts";
import {
  CLAIM_AFTER_MS,
  endForNobody,
  hasEnded,
  hearOpponent,
  hearProposal,
  type MatchContext,
  type OnlineMatch,
  resultOf,
  resumeMatch,
  startMatch,
  updateMatch,
} from "../match/online-match.ts";
import { connectOpponent, type Opponent } from "../match/opponent.ts";
import { offerOf, sessionIdOf, type Ticket } from "../match/ticket.ts";
import { idOf } from "../signalling/keys.ts";
import type { Transport } from "../world.ts";
import { EVENING_ENDS_AFTER_MS } from "./actions.ts";
import { shareReplay } from "./archive.ts";
import { isFighting, ownOffer, ownSide, ownTable, type Room, request, roomTime, setReady } from "./room.ts";
import { NO_SHOW_AFTER_MS } from "./seating.ts";
import { memberOf, type RoomState } from "./state.ts";

/** After a match's end its last packets and signatures are still on their way. */
const LINGER_MS = 3000;
const REPORT_EVERY_MS = 1000;

export interface OwnMatches {
  update(nowMs: number, buttons: Buttons): void;
  /** Tells the room at once how the match has ended, for a page that is leaving. */
  report(): void;
  close(): void;
}

export function followOwnMatches(room: Room): OwnMatches {
  const { world, me, storage } = room;
  /** When the match was last still being played. */
  let playedAtMs = world.now();
  let reportedAtMs = Number.NEGATIVE_INFINITY;
  let shared: OnlineMatch | undefined;

  function connectTo(key: string, roomId: string): Opponent {
    if (room.opponent?.key === key) return room.opponent;
    room.opponent?.close();
    const theirMatch = (): OnlineMatch | undefined =>
      room.match?.opponent === opponent ? room.match : undefined;
    const opponent = connectOpponent(
      world,
      { me, key, roomId },
      {
        onMessage(message, bytes) {
          const match = theirMatch();
          if (match) hearOpponent(match, message, bytes);
        },
        onNonsense() {
          const match = theirMatch();
          if (match) endForNobody(match, "nonsense");
        },
      },
    );
    room.opponent = opponent;
    return opponent;
  }

  function contextFor(ticket: Ticket): MatchContext {
    const opponent = connectTo(ticket.players[otherSide(ownSide(room, ticket))], ticket.room);
    return { world, me, opponent, delay: () => room.profile.delay, save: storage.saveMatch };
  }

  /** Stays connected to the match's opponent until it has ended, and then to whoever shares the table. */
  function followOpponent(): void {
    const table = ownTable(room);
    const isNeeded = room.match && world.now() - playedAtMs < LINGER_MS;
    if (!isNeeded && table && room.state && !room.closed) {
      connectTo(table.players[otherSide(ownSide(room, table))], room.state.id);
    } else if (!isNeeded && (room.isEntered || room.closed)) {
      room.opponent?.close();
      room.opponent = undefined;
    }
    room.opponent?.update(webRtcTo(room, room.opponent.key));
  }

  /** Nobody starts a match whose terms they have not agreed to, whatever the keeper says. */
  function followTicket(): void {
    const ticket = ownTable(room)?.ticket;
    if (ticket && isAgreed(room, ticket) && !isFighting(room)) {
      room.ready = undefined;
      room.match?.witness?.close();
      room.match = startMatch(contextFor(ticket), ticket);
    }
    if (room.ready && room.channel && room.ready.offer !== ownOffer(room)) setReady(room, undefined);
    if (room.match && wasDeclined(room, room.match)) {
      endForNobody(room.match, "abandoned");
      room.match.witness?.close();
      room.match = undefined;
    }
  }

  function report(isLeaving: boolean): void {
    const { match, state } = room;
    const table = ownTable(room);
    const ticket = table?.ticket;
    reportedAtMs = world.now();
    if (ticket && idOf(ticket) !== match?.header.id)
      request(room, { type: "end-match", match: idOf(ticket) });
    const isCalledInVain =
      table && !ticket && isFighting(room) && roomTime(room) - table.calledAt >= NO_SHOW_AFTER_MS / 2;
    if (isCalledInVain) request(room, { type: "playing-on" });
    if (!match?.saved.proposal || match.saved.signed || !state) return;
    const { proposal } = match.saved;
    // A winner waits before freeing the table, since the witness may yet sign for a loser who has gone.
    const patienceMs = proposal.result.winner === match.side ? CLAIM_AFTER_MS : REPORT_EVERY_MS;
    const isKnown = state.proposals.some(({ signature }) => signature === proposal.signature);
    const isDue = isLeaving || world.now() - playedAtMs >= patienceMs;
    if (isDue && (!isKnown || (ticket && idOf(ticket) === match.header.id))) {
      request(room, { type: "end-match", match: match.header.id, proposal });
    }
  }

  /** The result goes into the archive as soon as both have signed, and the replay once it has its last frame. */
  function archive(match: OnlineMatch): void {
    const { archives, channel } = room;
    const { header, saved, recorder, side } = match;
    if (!saved.signed || !archives || match === shared) return;
    if (archives.results.withIds([idOf(saved.signed.result)]).length === 0) {
      archives.results.add([saved.signed]);
      channel?.send({ type: "archived", results: [saved.signed], replays: [] });
    }
    if (!hasEnded(match)) return;
    shared = match;
    // The winner shares it, being the likelier to be there still.
    if (side !== Math.max(0, saved.signed.result.winner) || recorder.frames === 0) return;
    const code = writeLinkCode(recorder.replay());
    if (code === undefined) return;
    const replays = [shareReplay(me, { match: header.id, at: header.at, code })];
    archives.replays.add(replays);
    channel?.send({ type: "archived", results: [], replays });
  }

  const saved = room.state && storage.loadMatch(room.state.id);
  if (saved?.ticket.players.includes(me.key) && roomTime(room) - saved.ticket.at < EVENING_ENDS_AFTER_MS) {
    room.match = resumeMatch(contextFor(saved.ticket), saved);
  }

  return {
    update(nowMs, buttons) {
      followTicket();
      if (isFighting(room)) playedAtMs = world.now();
      followOpponent();
      const { match, state } = room;
      if (match) {
        updateMatch(match, nowMs, buttons);
        if (!match.saved.signed) for (const proposal of state?.proposals ?? []) hearProposal(match, proposal);
        archive(match);
      }
      feedSpectators(room);
      if (world.now() - reportedAtMs >= REPORT_EVERY_MS) report(false);
    },
    report() {
      if (room.match) archive(room.match);
      report(true);
    },
    close() {
      room.match?.witness?.close();
      room.opponent?.close();
    },
  };
}

function isAgreed(room: Room, ticket: Ticket): boolean {
  const { ready, state } = room;
  const offer = offerOf(
    ticket,
    ticket.entrants.map(({ pick }) => pick),
  );
  return (
    ticket.room === state?.id &&
    ready?.offer === offer &&
    ready.nonce === ticket.nonces[ownSide(room, ticket)]
  );
}

/** The opponent took back their Ready while the ticket was on its way, and never began. */
function wasDeclined(room: Room, match: OnlineMatch): boolean {
  const ticket = ownTable(room)?.ticket;
  const isGone = room.channel !== undefined && (!ticket || idOf(ticket) !== match.header.id);
  return isGone && match.runner?.confirmedFrame === 0 && !resultOf(match);
}

/** An address goes only to an opponent who shows theirs too, unless there is no other way to play. */
function webRtcTo({ world, profile, state }: Room, key: string): Transport | undefined {
  const { relay, direct, turn } = world.network;
  const theyAllow = state !== undefined && memberOf(state, key)?.allowsDirect === true;
  return profile.allowsDirect && (theyAllow || !relay) ? direct : turn;
}

const FEED_EVERY_MS = 100;
const FEED_MS_PER_LISTENER = 90;

/** With no relay the keeper uploads each batch once for every spectator, so a larger room gets fewer and longer ones. */
export function feedIntervalMs({ world }: Room, { members, watchers }: RoomState): number {
  return world.network.relay
    ? FEED_EVERY_MS
    : clamp(FEED_MS_PER_LISTENER * (members.length - 2 + watchers), FEED_EVERY_MS, 3000);
}

/** Starts from the first frame. Spectators who have those frames already skip them. */
export function startFeed(room: Room, matchId: string): void {
  const { match } = room;
  const runner = match?.runner;
  if (!runner || match.header.id !== matchId) return;
  const batches = createSpectatorFeed({
    matchId: sessionIdOf(match.saved.ticket),
    confirmed: runner.confirmed,
    get agreedFrame() {
      return runner.agreedFrame;
    },
    // Anything but "running" sends the last few frames without waiting for a full batch.
    get status() {
      return hasEnded(match) || match.waitedMs > 0 || isPicking(runner.match) ? "interrupted" : "running";
    },
    isFinished: false,
  });
  room.feed = { match, batches, isFirst: true, sentAtMs: Number.NEGATIVE_INFINITY };
}

function feedSpectators(room: Room): void {
  const { feed, channel, state, world } = room;
  if (!feed || !channel || !state || world.now() - feed.sentAtMs < feedIntervalMs(room, state)) return;
  for (let batch = feed.batches.next(); batch; batch = feed.batches.next()) {
    channel.send({ type: "frames", first: feed.isFirst ? feed.match.header.id : undefined }, batch);
    feed.isFirst = false;
    feed.sentAtMs = world.now();
  }
}
