// One player's side of one match: running it, resuming it after a reload, and agreeing on how it ended.
import * as v from "valibot";
import { FRAME_MS } from "../../../netcode/index.ts";
import { createRecorder, type Recorder } from "../../../replays/index.ts";
import { readLinkCode, writeLinkCode } from "../../../replays/link/link.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Buttons, clamp, matchWinner, NOBODY, otherSide, type Side } from "../../engine/index.ts";
import { BadInput, orUndefined } from "../../parsing/bad-input.ts";
import { CountSchema } from "../../parsing/fields.ts";
import { fromBase64Url, toBase64Url } from "../../parsing/link.ts";
import type { Delay } from "../../play/driver.ts";
import { LONGEST_TICK_MS } from "../../play/turns.ts";
import { type Identity, idOf } from "../signalling/keys.ts";
import type { World } from "../world.ts";
import { startDuel } from "./duel.ts";
import type { Opponent, OpponentMessage } from "./opponent.ts";
import { startReads } from "./reads.ts";
import { type Picks, PicksSchema } from "./reads-picks.ts";
import {
  countersigned,
  isSignedByBoth,
  isTrueProposal,
  type MatchHeader,
  type Proposal,
  ProposalSchema,
  propose,
  type Result,
  type SignedResult,
  SignedResultSchema,
} from "./result.ts";
import { type Runner, type RunnerStart, runnerFromReplay } from "./runner.ts";
import { headerOf, sessionIdOf, setupOf, type Ticket, TicketSchema } from "./ticket.ts";
import { reportToWitness, type WitnessClient } from "./witness.ts";

export const CLAIM_AFTER_MS = 30_000;
const INTERRUPTED_AFTER_MS = 500;
const REPEAT_EVERY_MS = 500;
/** An opponent who has signed a result plays no more. Their last packets get this long to bear it out. */
const LAST_PACKETS_MS = 10_000;

/** What a browser keeps of its latest match in a room, so that a reload or a closed tab comes back to it. */
export const SavedMatchSchema = v.object({
  ticket: TicketSchema,
  reloads: CountSchema,
  /** A confirmed frame, which the opponent's account of the match must pass through. */
  checkpoint: v.object({ frame: CountSchema, checksum: CountSchema }),
  /** Player 1's match so far, in base64url, for when both have reloaded. */
  handover: v.optional(v.pipe(v.string(), v.regex(/^(?:[\w-]{4})*(?:[\w-]{2,3})?$/))),
  picks: v.optional(PicksSchema),
  proposal: v.optional(ProposalSchema),
  signed: v.optional(SignedResultSchema),
  /** Once it has ended: its replay, as a link holds it. */
  replay: v.optional(v.string()),
});
export type SavedMatch = v.InferOutput<typeof SavedMatchSchema>;

/** What a match needs from its room. */
export interface MatchContext {
  readonly world: World;
  readonly me: Identity;
  readonly opponent: Opponent;
  delay(): Delay;
  /** Must have stored it by the time that it returns: nothing is signed or revealed before that. */
  save(saved: SavedMatch): void;
}

export interface OnlineMatch extends MatchContext {
  readonly side: Side;
  readonly header: MatchHeader;
  readonly setup: MatchSetup;
  readonly recorder: Recorder;
  readonly witness: WitnessClient | undefined;
  saved: SavedMatch;
  /** Missing after a reload, until the opponent has sent the match so far. */
  runner?: Runner;
  theirProposal?: Proposal;
  /** The last answer to an opponent who reloaded. Making another would void it. */
  admitted?: { readonly reloads: number; readonly bytes?: Uint8Array };
  /** How long the opponent has held the match up, or 0 while all is well. */
  waitedMs: number;
  /** Time lost to outages and slow play, counted up to a confirmed frame. */
  readonly lost: { ms: number; frame: number };
  updatedAtMs: number;
  repeatedAtMs: number;
}

export function startMatch(context: MatchContext, ticket: Ticket): OnlineMatch {
  const match = openMatch(context, { ticket, reloads: 0, checkpoint: { frame: 0, checksum: 0 } });
  match.runner = runnerFor(match);
  return match;
}

export function resumeMatch(context: MatchContext, saved: SavedMatch): OnlineMatch {
  const match = openMatch(context, { ...saved, reloads: saved.reloads + 1 });
  const replay = orUndefined(() => readLinkCode(saved.replay ?? "").replay);
  if (replay) match.runner = runnerFromReplay(replay);
  // A player of Reads has kept every pick, and needs nobody's word.
  else if (match.setup.rules.reads) match.runner = runnerFor(match);
  return match;
}

function openMatch(context: MatchContext, saved: SavedMatch): OnlineMatch {
  const { world, me } = context;
  const side = saved.ticket.players.indexOf(me.key) as Side;
  const setup = setupOf(saved.ticket);
  const header = headerOf(saved.ticket, setup);
  const match: OnlineMatch = {
    ...context,
    side,
    header,
    setup,
    saved,
    recorder: createRecorder(setup),
    witness: reportToWitness(
      world,
      { me, side, match: header },
      {
        signedResult: (signed) => hearSignedResult(match, signed),
        proposal: (theirs) => hearProposal(match, theirs),
      },
    ),
    waitedMs: 0,
    lost: { ms: 0, frame: 0 },
    updatedAtMs: world.now(),
    repeatedAtMs: Number.NEGATIVE_INFINITY,
  };
  context.save(saved);
  return match;
}

function runnerFor(match: OnlineMatch, rejoin?: Uint8Array): Runner {
  const { setup, side, opponent, delay, header, saved } = match;
  const start: RunnerStart = {
    setup,
    side,
    delay,
    rejoin,
    sessionId: sessionIdOf(saved.ticket),
    opponent: {
      link: opponent.link,
      send: (bytes) => opponent.send({ type: "runner", match: header.id }, bytes),
      get silentMs() {
        return opponent.silentMs;
      },
      get pingMs() {
        return opponent.pingMs;
      },
    },
  };
  const savePicks = (picks: Picks): void => save(match, { picks });
  return setup.rules.reads ? startReads(start, saved.picks, savePicks) : startDuel(start);
}

function save(match: OnlineMatch, changes: Partial<SavedMatch>): void {
  match.saved = { ...match.saved, ...changes };
  match.save(match.saved);
}

/** The result that both have signed or, until there is one, the one that this player has. */
export function resultOf({ saved }: OnlineMatch): Result | undefined {
  return (saved.signed ?? saved.proposal)?.result;
}

/** Whether no more frames will be played. A match that is won still plays through the bow. */
export function hasEnded(match: OnlineMatch): boolean {
  const { runner, waitedMs } = match;
  const result = resultOf(match);
  return (
    result !== undefined && (result.reason !== "finished" || runner?.status !== "playing" || waitedMs > 0)
  );
}

export function updateMatch(match: OnlineMatch, nowMs: number, buttons: Buttons): void {
  const { runner } = match;
  // A runner that stopped by itself still owes the other side its last packets. One that was cut short
  // must not play on with an opponent who comes back.
  const isCutShort = runner?.status === "playing" && (resultOf(match)?.reason ?? "finished") !== "finished";
  if (runner && !isCutShort) runner.update(nowMs, buttons);
  if (runner) match.recorder.pull(runner.confirmed);
  countWait(match);
  signIfOver(match);
  if (match.saved.signed && (match.witness?.isDone || !match.saved.proposal)) match.witness?.close();
  else match.witness?.update(match.saved.proposal);
  if (match.updatedAtMs - match.repeatedAtMs >= REPEAT_EVERY_MS) repeatWhatIsUnanswered(match);
}

function countWait(match: OnlineMatch): void {
  const { runner, lost, world } = match;
  const elapsedMs = world.now() - match.updatedAtMs;
  // Time in which this page was frozen is not time spent waiting for the opponent.
  const awakeMs = Math.min(elapsedMs, LONGEST_TICK_MS);
  const isWaiting = !runner || runner.silentMs >= INTERRUPTED_AFTER_MS;
  match.updatedAtMs += elapsedMs;
  match.waitedMs = isWaiting ? match.waitedMs + awakeMs : 0;

  // An input now and then resets the wait, so time is also counted as lost while play is below half speed.
  // In Reads no frame passes while the players think.
  const frame = runner?.confirmedFrame ?? 0;
  const playedMs = runner?.turns ? (isWaiting ? 0 : awakeMs) : (frame - lost.frame) * FRAME_MS;
  lost.ms = clamp(lost.ms + elapsedMs - 2 * playedMs, 0, CLAIM_AFTER_MS * (4 / 3));
  lost.frame = frame;
}

function repeatWhatIsUnanswered(match: OnlineMatch): void {
  const { opponent, runner, header, saved } = match;
  const { proposal, signed, reloads, handover = "" } = saved;
  match.repeatedAtMs = match.updatedAtMs;
  if (proposal && !signed) opponent.send({ type: "proposal", proposal, isAnswer: false });
  if (!runner && !resultOf(match)) {
    opponent.send({ type: "ask-rejoin", match: header.id, reloads }, fromBase64Url(handover));
  }
}

/** Throws `BadInput` for what no honest page sends. */
export function hearOpponent(match: OnlineMatch, message: OpponentMessage, bytes: Uint8Array): void {
  if (message.type === "proposal") {
    hearProposal(match, message.proposal);
    const { proposal } = match.saved;
    if (proposal && !message.isAnswer) match.opponent.send({ type: "proposal", proposal, isAnswer: true });
  } else if (message.match !== match.header.id) {
    return;
  } else if (message.type === "runner") {
    match.runner?.receive(bytes);
  } else if (message.type === "ask-rejoin") {
    admit(match, message.reloads, bytes);
  } else if (!match.runner && message.reloads === match.saved.reloads) {
    rejoin(match, bytes);
    match.admitted = { reloads: message.ownReloads };
  }
}

function admit(match: OnlineMatch, reloads: number, theirHandover: Uint8Array): void {
  if (!match.runner && theirHandover.length > 0) rejoin(match, theirHandover);
  const { runner, saved, opponent, header } = match;
  if (!runner && !saved.handover) endForNobody(match, "abandoned");
  if (runner?.admitRejoin && reloads > (match.admitted?.reloads ?? 0)) {
    match.admitted = { reloads, bytes: runner.admitRejoin() };
  }
  if (match.admitted?.reloads === reloads && match.admitted.bytes) {
    opponent.send(
      { type: "rejoin", match: header.id, reloads, ownReloads: saved.reloads },
      match.admitted.bytes,
    );
  }
  if (saved.proposal) opponent.send({ type: "proposal", proposal: saved.proposal, isAnswer: false });
}

function rejoin(match: OnlineMatch, bytes: Uint8Array): void {
  const runner = runnerFor(match, bytes);
  const { frame, checksum } = match.saved.checkpoint;
  const { confirmed } = runner;
  const isOurPast = frame === 0 || (confirmed.length >= frame && confirmed.checksum(frame) === checksum);
  if (!isOurPast) throw new BadInput("This is not the match that was played.");
  match.runner = runner;
  save(match, { handover: undefined });
}

/** Only for a page that is going: handing the match over ends this page's part in it. */
export function suspendMatch(match: OnlineMatch): void {
  const { runner, side } = match;
  if (!runner) return;
  if (resultOf(match)) {
    save(match, { replay: writeLinkCode(match.recorder.replay()) });
    return;
  }
  const checkpoint = { frame: runner.agreedFrame, checksum: runner.confirmed.checksum(runner.agreedFrame) };
  const handover = side === 0 && runner.admitRejoin ? toBase64Url(runner.admitRejoin()) : undefined;
  save(match, { checkpoint, handover });
}

/** A second call does nothing, so a page never signs for two winners. */
function sign(match: OnlineMatch, { winner, reason }: Omit<Result, "match">): void {
  if (resultOf(match)) return;
  save(match, { proposal: propose(match.me, match.side, { match: match.header, winner, reason }) });
  repeatWhatIsUnanswered(match);
  joinSignatures(match);
}

function joinSignatures(match: OnlineMatch): void {
  const { proposal, signed } = match.saved;
  const theirs = match.theirProposal;
  if (signed || !proposal || !theirs) return;
  const isSame = idOf(proposal.result) === idOf(theirs.result);
  // One who gave up just as the last blow landed takes the winner's word for how it ended.
  const isConceded = [proposal, theirs].every(({ result }) => result.winner === theirs.side);
  if (!isSame && !isConceded) return;
  const ours = isSame ? proposal : propose(match.me, match.side, theirs.result);
  save(match, { proposal: ours, signed: countersigned(ours, theirs.signature) });
}

function signIfOver(match: OnlineMatch): void {
  const { runner, recorder, theirProposal, waitedMs } = match;
  if (resultOf(match)) return;
  // The recorder has only confirmed frames, so this is no predicted blow.
  if (runner?.status === "desynced") endForNobody(match, "desync");
  else if (recorder.match.flow.decided)
    sign(match, { winner: matchWinner(recorder.match), reason: "finished" });
  else if (runner?.status === "broken") endForNobody(match, "nonsense");
  else if (theirProposal && waitedMs >= LAST_PACKETS_MS) endForNobody(match, "abandoned");
}

/** It may come from the opponent or through the room. A page agrees to anything but a loss that it has not seen. */
export function hearProposal(match: OnlineMatch, theirs: Proposal): void {
  const { side, header, world } = match;
  const isNews =
    theirs.signature !== match.theirProposal?.signature &&
    theirs.side !== side &&
    idOf(theirs.result.match) === idOf(header);
  if (!isNews || !isTrueProposal(world.cryptography, theirs)) return;
  match.theirProposal = theirs;
  const { winner, reason } = theirs.result;
  // A session soon finds a desync for itself, and must run until then to write its report.
  const willBeSeen = reason === "desync" && match.runner?.readout !== undefined;
  if (winner !== otherSide(side) && !willBeSeen) sign(match, theirs.result);
  joinSignatures(match);
}

export function hearSignedResult(match: OnlineMatch, signed: SignedResult): void {
  const isNews = !match.saved.signed && idOf(signed.result.match) === idOf(match.header);
  if (isNews && isSignedByBoth(match.world.cryptography, signed)) save(match, { signed });
}

export function endForNobody(
  match: OnlineMatch,
  reason: "called-off" | "desync" | "nonsense" | "abandoned",
): void {
  sign(match, { winner: NOBODY, reason });
}

/** Only a page that the witness saw stay, while the other went, can claim. */
export function mayClaim(match: OnlineMatch): boolean {
  return !resultOf(match) && match.waitedMs >= CLAIM_AFTER_MS && match.witness?.wouldSign === true;
}

/** Nobody can tell whose fault a slow match is, so it may be ended, but not won. */
export function mayCallOff(match: OnlineMatch): boolean {
  return !resultOf(match) && Math.max(match.waitedMs, match.lost.ms) >= CLAIM_AFTER_MS;
}

export function claimWin(match: OnlineMatch): void {
  if (mayClaim(match)) sign(match, { winner: match.side, reason: "claimed" });
}

export function callOff(match: OnlineMatch): void {
  if (mayCallOff(match)) endForNobody(match, "called-off");
}

export function giveUp(match: OnlineMatch): void {
  sign(match, { winner: otherSide(match.side), reason: "gave-up" });
}
