import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isTextField } from "../../../browser/input/devices.ts";
import { changeChoices } from "../../../browser/storage/player-data/choices.ts";
import type { Rulebook } from "../../../content/rulebook.ts";
import type { MatchOptions } from "../../../content/setup.ts";
import { SIDES } from "../../../engine/index.ts";
import { changeTerms } from "../../../online/host.ts";
import { explainToHost } from "../../../online/partings.ts";
import { focusFirst, Page } from "../../parts/page.tsx";
import { OptionsPanel } from "../../setup/options-panel.tsx";
import { UpdateButton } from "../closed.tsx";
import { useLeaveQuestion } from "../leave-question.tsx";
import type { Live } from "../live/live-room.ts";
import { Invite } from "./invite.tsx";
import { ReadyBar } from "./ready-bar.tsx";
import { SeatPanel } from "./seat-panel.tsx";

const UNREACHABLE =
  "The server that introduces players does not answer. Nobody new can join until it is back, which the room notices by itself.";

function titleOf({ room, visit }: Live): string {
  if (visit.memory.isQuick) return "Quick match";
  if (!visit.memory.code) return "Watching";
  return room.side === 0 && !room.lobby.seats[1] ? "Play online" : `Room ${visit.memory.code}`;
}

export function LobbyPage({ live }: { readonly live: Live }): VNode {
  const { room, visit } = live;
  const { lobby, rulebook, news } = room;
  const { listing } = visit.connected;
  const isHost = room.side === 0;
  const isInviting = isHost && !lobby.seats[1] && !visit.memory.isQuick;
  const leaving = useLeaveQuestion(room);
  const change = (nextRulebook: Rulebook, options: MatchOptions): void => {
    changeTerms(room, { rulebook: nextRulebook, options });
    changeChoices({ rules: nextRulebook.file, options });
  };
  // Copy link, and later Ready, is the next thing to press, unless the player is busy.
  useEffect(() => {
    const isBusy = isTextField(document.activeElement) || document.querySelector("dialog[open]");
    if (!isBusy) focusFirst(document.querySelector(".lobby .page-body"));
  }, [isInviting, isInviting && listing === "opening"]);

  return (
    <Page title={titleOf(live)} class="lobby" onBack={leaving.ask}>
      {listing === "unreachable" && (
        <p class="panel problem" role="alert">
          {UNREACHABLE}
        </p>
      )}
      {news && (isInviting || visit.memory.isQuick || news === "version") && (
        <div class="panel row room-news">
          <p role="alert">{explainToHost(news)}</p>
          {news === "version" && <UpdateButton />}
        </div>
      )}
      {isInviting ? <Invite live={live} /> : <ReadyBar live={live} />}
      <div class={`lobby-seats seen-from-${room.side + 1}`}>
        {SIDES.map((side) => {
          const seat = lobby.seats[side];
          return seat && <SeatPanel key={side} live={live} side={side} seat={seat} />;
        })}
        <OptionsPanel rulebook={rulebook} options={lobby.options} onChange={isHost ? change : undefined} />
      </div>
      {leaving.dialog}
    </Page>
  );
}
