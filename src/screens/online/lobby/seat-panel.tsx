import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { changeChoices, choices } from "../../../browser/storage/player-data/choices.ts";
import { changeSettings } from "../../../browser/storage/player-data/settings.ts";
import { type FighterPick, playablePick } from "../../../content/setup.ts";
import { otherSide, type Side } from "../../../engine/index.ts";
import type { Seat } from "../../../online/lobby.ts";
import { changeSeat, isReady, ownSeat, type Room } from "../../../online/room.ts";
import { MAX_NAME_LENGTH } from "../../../parsing/fields.ts";
import { Name } from "../../parts/name.tsx";
import { FighterSelect } from "../../setup/fighter-select.tsx";
import { defaultName } from "../live/connect.ts";
import type { Live } from "../live/live-room.ts";
import { framesInWords } from "./delay-choice.tsx";

function NameField({ room }: { readonly room: Room }): VNode {
  const unnamed = defaultName(room.side === 0);
  const [initial] = useState(ownSeat(room)?.name);
  const rename = (typed: string): void => {
    const name = typed.trim().slice(0, MAX_NAME_LENGTH) || undefined;
    changeSeat(room, { name: name ?? unnamed });
    changeSettings({ name });
  };
  return (
    <input
      type="text"
      class="name-field"
      aria-label="Your name"
      title="Your name"
      defaultValue={initial}
      placeholder="Your name"
      maxLength={MAX_NAME_LENGTH}
      dir="auto"
      autocomplete="nickname"
      spellcheck={false}
      onFocus={({ currentTarget }) => currentTarget.value === unnamed && currentTarget.select()}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
    />
  );
}

interface SeatPanelProps {
  readonly live: Live;
  readonly side: Side;
  readonly seat: Seat;
}

export function SeatPanel({ live: { room }, side, seat }: SeatPanelProps): VNode {
  const { rulebook, lobby } = room;
  const isOwn = side === room.side;
  const choose = (pick: FighterPick): void => {
    changeSeat(room, { pick });
    changeChoices({ picks: [pick, choices.current.peek().picks[1]] });
  };
  const isWilling = isReady(room, side);
  const heading = (
    <>
      {isOwn && <span class="label">You</span>}
      {isOwn ? <NameField room={room} /> : <Name>{seat.name}</Name>}
      {lobby.seats[1] && (
        <span class={`label readiness ${isWilling ? "ready" : ""}`}>
          {isWilling ? "✓ Ready" : "Not ready"}
        </span>
      )}
    </>
  );
  return (
    <FighterSelect
      rulebook={rulebook}
      side={side}
      heading={heading}
      pick={playablePick(rulebook, seat.pick)}
      against={lobby.seats[otherSide(side)]?.pick}
      onPick={isOwn ? choose : undefined}
    >
      {!rulebook.rules.reads && (
        <p>
          <span class="label">Input delay</span> {seat.delay === "auto" ? "Auto" : framesInWords(seat.delay)}
        </p>
      )}
    </FighterSelect>
  );
}
