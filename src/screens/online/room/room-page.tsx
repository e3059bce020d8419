// A room between matches. For two friends it is one print of the pair. The rest appears when a third comes.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isTextField } from "../../../browser/input/devices.ts";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { changeChoices, choices } from "../../../browser/storage/player-data/choices.ts";
import { changeSettings } from "../../../browser/storage/player-data/settings.ts";
import type { Rulebook } from "../../../content/rulebook.ts";
import { type FighterPick, type MatchOptions, playablePick } from "../../../content/setup.ts";
import { rulebookOf, termsOf } from "../../../online/match/ticket.ts";
import { answerKnock } from "../../../online/room/keeper/listeners.ts";
import { changeProfile, isHost, ownSide, ownTable, request } from "../../../online/room/room.ts";
import { MAX_NAME_LENGTH } from "../../../parsing/fields.ts";
import { Name } from "../../parts/name.tsx";
import { focusFirst, Page } from "../../parts/page.tsx";
import { FighterSelect } from "../../setup/fighter-select.tsx";
import { OptionsPanel } from "../../setup/options-panel.tsx";
import { useLeaveQuestion } from "../leave-question.tsx";
import { UPDATE_ADVICE, UpdateButton } from "../outside.tsx";
import { Bracket } from "./bracket.tsx";
import { Chat } from "./chat.tsx";
import { Connection } from "./connection.tsx";
import { Format, Queue } from "./format.tsx";
import { Invitation, LinkButton, OtherWaysIn, RoomControls } from "./invitation.tsx";
import { isGathering, Members, type RoomProps } from "./members.tsx";
import { ReadyBar } from "./ready-bar.tsx";
import { Standings } from "./standings.tsx";
import { Tables, Versus } from "./tables.tsx";

function NameField({ live: { room, defaultName } }: { readonly live: LiveRoom }): VNode {
  const [initial] = useState(room.profile.name);
  const rename = (typed: string): void => {
    const name = typed.trim().slice(0, MAX_NAME_LENGTH) || undefined;
    changeProfile(room, { name: name ?? defaultName });
    changeSettings({ name });
  };
  return (
    <label class="own-name">
      <span class="label">Your name</span>
      <input
        type="text"
        defaultValue={initial}
        maxLength={MAX_NAME_LENGTH}
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        onFocus={({ currentTarget }) => currentTarget.value === defaultName && currentTarget.select()}
        onInput={({ currentTarget }) => rename(currentTarget.value)}
      />
    </label>
  );
}

/** With no relay a watcher would learn the keeper's address, so the keeper lets each one in. */
export function Knocks({ live: { joining } }: { readonly live: LiveRoom }): VNode[] {
  const { keeper } = joining;
  if (!keeper) return [];
  return [...keeper.knocks].map(([pass, { name }]) => (
    <div key={pass} class="panel row room-news">
      <p role="alert">
        <Name>{name}</Name> asks to watch. They would learn your address.
      </p>
      <button type="button" onClick={() => answerKnock(keeper, pass, true)}>
        Let in
      </button>
      <button type="button" onClick={() => answerKnock(keeper, pass, false)}>
        Refuse
      </button>
    </div>
  ));
}

function News({ live }: { readonly live: LiveRoom }): VNode {
  const { room, joining } = live;
  return (
    <>
      {room.channel && !joining.isReachable && (
        <p class="panel problem" role="alert">
          The server does not answer, so the link does not work for now. The room comes back by itself.
        </p>
      )}
      {joining.keeper?.hasMetOtherVersion && (
        <div class="panel row room-news">
          <p role="alert">Somebody came with another version of Maai. {UPDATE_ADVICE}</p>
          <UpdateButton />
        </div>
      )}
      <Knocks live={live} />
    </>
  );
}

function Setup({ live: { room }, state }: RoomProps): VNode {
  const { terms } = state.settings;
  const rulebook = rulebookOf(terms);
  const table = ownTable(room);
  const choose = (pick: FighterPick): void => {
    changeProfile(room, { pick });
    changeChoices({ picks: [pick, choices.current.peek().picks[1]] });
  };
  const change = (next: Rulebook, options: MatchOptions): void => {
    request(room, { type: "settings", changes: { terms: termsOf(next, options) } });
    changeChoices({ rules: next.file, options });
  };
  return (
    <div class="room-setup">
      <FighterSelect
        rulebook={rulebook}
        side={table ? ownSide(room, table) : 0}
        heading="Your fighter"
        pick={playablePick(rulebook, room.profile.pick)}
        onPick={choose}
      />
      <OptionsPanel
        rulebook={rulebook}
        options={terms.options}
        onChange={isHost(room) ? change : undefined}
      />
    </div>
  );
}

function TwoFriends(props: RoomProps): VNode {
  const { live } = props;
  const { room } = live;
  const table = ownTable(room);
  return (
    <>
      {table ? <Versus {...props} table={table} /> : !room.isQuick && <Invitation {...props} />}
      <Setup {...props} />
      {!room.isQuick && (
        <details class="panel room-more">
          <summary>Make it a fight night</summary>
          <div class="stack">
            {table && <Invitation {...props} />}
            <RoomControls {...props} />
          </div>
        </details>
      )}
    </>
  );
}

const TABS = ["Tonight", "Standings", "Fighter and rules", "Room"] as const;

function FightNight(props: RoomProps): VNode {
  const { live, state } = props;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Tonight");
  const { format } = state.settings;
  return (
    <>
      <nav class="room-tabs" aria-label="The room">
        {TABS.slice(0, live.room.code ? undefined : 2).map((each) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </nav>
      {tab === "Tonight" && (
        <>
          <Members {...props} />
          {state.members.length === 1 && live.room.code && <Invitation {...props} />}
          {format === "tournament" && state.tournament && (
            <Bracket {...props} tournament={state.tournament} />
          )}
          <Tables {...props} />
          {format === "winnerStays" && <Queue {...props} />}
          <Format {...props} />
        </>
      )}
      {tab === "Standings" && <Standings {...props} />}
      {tab === "Fighter and rules" && <Setup {...props} />}
      {tab === "Room" && (
        <>
          <Invitation {...props} />
          <section class="panel">
            <RoomControls {...props} />
          </section>
        </>
      )}
    </>
  );
}

export function RoomPage(props: RoomProps): VNode {
  const { live, state } = props;
  const { room } = live;
  const table = ownTable(room);
  const isFightNight = isGathering(room);
  const isAlone = !table && !isFightNight && !room.isQuick;
  const leaving = useLeaveQuestion(room);
  // Copy link, and later Ready, is the next thing to press, unless the player is busy.
  useEffect(() => {
    const isBusy = isTextField(document.activeElement) || document.querySelector("dialog[open]");
    if (!isBusy && (table || isAlone)) focusFirst(document.querySelector(".room .page-body"));
  }, [table?.set]);

  const untitled = !room.code ? "Watching" : isAlone ? "Play online" : `Room ${room.code}`;
  const tools = room.code && (
    <div class="row room-tools">
      <NameField live={live} />
      {!isAlone && <LinkButton live={live} to="join" />}
      {!isAlone && <LinkButton live={live} to="watch" />}
    </div>
  );
  return (
    <Page
      title={room.isQuick ? "Quick match" : (state.settings.name ?? untitled)}
      class="room"
      tools={tools}
      onBack={leaving.leave}
    >
      {/* First for keys and pads, and last to the eye. */}
      {!isAlone && <ReadyBar {...props} />}
      <div class="room-columns">
        <div class="stack">
          <News live={live} />
          {isFightNight ? <FightNight {...props} /> : <TwoFriends {...props} />}
        </div>
        {room.code && (
          <div class="stack room-side">
            {isAlone && <OtherWaysIn live={live} />}
            {isFightNight && <Chat live={live} />}
            <Connection {...props} />
            {!isAlone && !isFightNight && <Chat live={live} />}
          </div>
        )}
      </div>
      {leaving.dialog}
    </Page>
  );
}
