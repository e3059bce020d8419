// How a match in a room ends, and who has won it.
import { NOBODY, otherSide, type SideOrNobody } from "../engine/index.ts";
import { afterMatch } from "./lobby.ts";
import { type Ending, type Play, type Room, reviewSeat } from "./room.ts";
import { wasHeldUp } from "./waiting.ts";

type Reason = Ending["reason"];

/** Endings that we find ourselves, or that give us the win already. */
const OWN_FINDINGS: readonly Reason[] = ["we-left", "we-claimed", "we-called-off", "left"];
/** An honest game says these in mid-match only after a long wait, which we would have noticed. */
const AFTER_A_WAIT: readonly Reason[] = ["claimed", "called-off", "full", "gallery-full"];

/** Does nothing unless a match is under way. */
export function endPlay(room: Room, reason: Reason): void {
  const { play, lobby } = room;
  if (!play || play.ending) return;
  play.ending = endingOf(play, believed(room, reason), room.side);
  room.waitedMs = 0;
  // A visitor counts it too, since the host may be gone. Otherwise the host's count follows.
  if (lobby.ticket?.matchId === play.matchId) room.lobby = afterMatch(lobby, play.ending.winner);
  reviewSeat(room);
  room.publish();
}

/** An excuse for hanging up, over a line that works, dodges no loss. */
function believed(room: Room, reason: Reason): Reason {
  const withholdsReveal = room.play?.bout?.isOwedReveal && room.waitedMs === 0;
  if (withholdsReveal && !OWN_FINDINGS.includes(reason)) return "dropped";
  const isExcuse = reason === "broken" || (AFTER_A_WAIT.includes(reason) && !wasHeldUp(room));
  return isExcuse ? "left" : reason;
}

/** Once the last blow is confirmed the result stands, whoever walks out on the bow. */
function endingOf({ bout }: Play, reason: Reason, side: SideOrNobody): Ending {
  const last = bout?.journal.findLast(({ type }) => type === "matchEnd");
  const isDecided = bout && last && last.frame < bout.confirmedFrame && reason !== "desync";
  return isDecided ? { reason: "finished", winner: last.side } : { reason, winner: winnerBy(reason, side) };
}

function winnerBy(reason: Reason, side: SideOrNobody): SideOrNobody {
  if (side === NOBODY) return NOBODY;
  if (reason === "left" || reason === "dropped" || reason === "we-claimed") return side;
  return reason === "claimed" || reason === "we-left" ? otherSide(side) : NOBODY;
}
