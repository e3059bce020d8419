import type { VNode } from "preact";
import { MAX_NAME_LENGTH } from "../../../content/schemas/fields.ts";
import type { FighterPick } from "../../../content/setup.ts";
import { otherSide, type Side } from "../../../core/sides.ts";
import { pickUnder, type Seat } from "../../../online/lobby.ts";
import { changeSeat, isReady, type Room } from "../../../online/room.ts";
import { changeChoices, choices } from "../../../storage/kept/choices.ts";
import { changeSettings, settings } from "../../../storage/kept/settings.ts";
import { Name } from "../../parts/name.tsx";
import { FighterSelect } from "../../setup/fighter-select.tsx";
import { defaultName } from "../live/connect.ts";
import type { Live } from "../live/live-room.ts";
import { DelayChoice, framesInWords } from "./delay-choice.tsx";

function NameField({ room }: { readonly room: Room }): VNode {
  const unnamed = defaultName(room.side === 0);
  const rename = (typed: string): void => {
    const name = typed.trim().slice(0, MAX_NAME_LENGTH) || undefined;
    changeSeat(room, { name: name ?? unnamed });
    changeSettings({ name });
  };
  return (
    <label class="field name-field">
      <span class="label">Your name</span>
      <input
        type="text"
        defaultValue={settings.current.peek().name}
        placeholder={unnamed}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        onInput={(event) => rename(event.currentTarget.value)}
      />
    </label>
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
      <Name>{seat.name}</Name>
      {isOwn && <span class="label">You</span>}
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
      pick={pickUnder(rulebook, seat.pick)}
      against={lobby.seats[otherSide(side)]?.pick}
      onPick={isOwn ? choose : undefined}
    >
      {isOwn ? (
        <>
          <NameField room={room} />
          <DelayChoice room={room} />
        </>
      ) : (
        <p class="their-delay">
          <span class="label">Input delay</span> {seat.delay === "auto" ? "Auto" : framesInWords(seat.delay)}
        </p>
      )}
    </FighterSelect>
  );
}
