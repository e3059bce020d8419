// Reads online: each turn both commit to a pick, then both reveal it.
import { createFrameClock } from "../../../netcode/index.ts";
import { isOver, otherSide, pairOf, ReadsMove } from "../../engine/index.ts";
import { LONGEST_TICK_MS, mayPick, pickOnPress, type Turns, turnMsOf } from "../../play/turns.ts";
import type { Bout, BoutStart } from "../bout.ts";
import { type DesyncReport, reportDesync } from "../desync-report.ts";
import { commit, hear, isDesynced, openLedger, statementOf, type Vault } from "./ledger.ts";
import { createPlayback } from "./playback.ts";
import { decodeStatement, encodeStatement } from "./statement.ts";

const REPEAT_EVERY_MS = 1000;
/** Pings come twice a second. After a longer silence than this the line is down, and the clocks stop. */
const USUAL_SILENCE_MS = 1500;
/** For a commitment after the turn's time, or a reveal after ours: when it is noticed, and when it forfeits. */
const LATE_AFTER_MS = 5000;
const FORFEIT_AFTER_MS = 15_000;

export function startReads({ setup, matchId, side, line, rejoin }: BoutStart, vault?: Vault): Bout {
  const ledger = openLedger(matchId, side, vault);
  const playback = createPlayback(setup, ledger.turns);
  const { match, journal, confirmed } = playback;
  const clock = createFrameClock();
  const turnMs = turnMsOf(setup);
  let unrevealedMs = 0;
  let said = "";
  let sinceSaidMs = 0;
  let desync: DesyncReport | undefined;
  if (rejoin) playback.play(Number.POSITIVE_INFINITY);

  const overdueMs = (): number => (ledger.theirs ? unrevealedMs : ledger.spentMs - turnMs);

  function speak(isRepeat: boolean): void {
    const statement = statementOf(ledger);
    const news = JSON.stringify(statement);
    vault?.write(JSON.stringify(ledger));
    if (news === said && !isRepeat) return;
    line.send(encodeStatement(statement));
    said = news;
    sinceSaidMs = 0;
  }

  function spendTime(elapsedMs: number): void {
    ledger.spentMs += elapsedMs;
    if (ledger.ours && ledger.theirs) unrevealedMs += elapsedMs;
    if (ledger.spentMs >= turnMs) turns.pick(side, ReadsMove.none);
  }

  function report(): DesyncReport | undefined {
    const { ours, theirs } = ledger;
    if (!ours || !theirs || !isDesynced(ledger)) return undefined;
    const checksums = pairOf((each) => (each === side ? ours.commitment : theirs).checksum);
    const states = pairOf((each) => (each === side ? match.cells : undefined));
    return reportDesync({ setup, confirmed }, confirmed.length, checksums, states);
  }

  const turns: Turns = {
    get isOpen() {
      return playback.isWaiting();
    },
    msLeft: () => Math.max(0, turnMs - ledger.spentMs),
    hasPicked: (each) => (each === side ? ledger.ours : ledger.theirs) !== undefined,
    pickOf: (each) => (each === side ? ledger.ours?.secret.move : undefined),
    pick(each, move) {
      if (each !== side || ledger.ours || !turns.isOpen || !mayPick(match, side, move)) return;
      commit(ledger, move, confirmed.checksum(confirmed.length));
      unrevealedMs = 0;
      speak(false);
    },
  };
  const hearPresses = pickOnPress(turns, match, side);

  return {
    setup,
    match,
    journal,
    confirmed,
    turns,
    // One who reloads has their own ledger.
    admitRejoin: () => new Uint8Array(),
    reconnected: () => speak(true),
    receive(message) {
      hear(ledger, decodeStatement(message), (move) => mayPick(match, otherSide(side), move));
      speak(false);
    },
    update(nowMs, buttons) {
      const dueFrames = clock.tick(nowMs);
      const elapsedMs = Math.min(clock.elapsedMs, LONGEST_TICK_MS);
      hearPresses(buttons);
      if (turns.isOpen && line.silentMs < USUAL_SILENCE_MS) spendTime(elapsedMs);
      playback.play(dueFrames);
      sinceSaidMs += elapsedMs;
      if (sinceSaidMs >= REPEAT_EVERY_MS) speak(true);
    },
    get status() {
      if (isDesynced(ledger)) return "desynced";
      if (isOver(match)) return "finished";
      return ledger.ours && overdueMs() >= FORFEIT_AFTER_MS ? "broken" : "playing";
    },
    get confirmedFrame() {
      return confirmed.length;
    },
    // A settled turn is bound by both commitments, so the opponent can reach no other frames than these.
    get agreedFrame() {
      return confirmed.length;
    },
    get silentMs() {
      return Math.max(0, line.silentMs - USUAL_SILENCE_MS, ledger.ours ? overdueMs() - LATE_AFTER_MS : 0);
    },
    get isOwedReveal() {
      return statementOf(ledger).secret !== undefined;
    },
    get desync() {
      desync ??= report();
      return desync;
    },
  };
}
