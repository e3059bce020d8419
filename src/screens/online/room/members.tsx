// Who is in the room: each member's portrait, and what can be done with them.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { BUST, type Framing } from "../../../browser/picture/fighter/preview.ts";
import { type Entrant, type Player, playablePick, playerFrom } from "../../../content/setup.ts";
import type { Side } from "../../../engine/index.ts";
import { rulebookOf } from "../../../online/match/ticket.ts";
import { bracketOf } from "../../../online/room/bracket.ts";
import { isHost, type Room, request, roomTime } from "../../../online/room/room.ts";
import {
  hostOf,
  isAvailable,
  type Member,
  type MemberStatus,
  type RoomState,
  statusOf,
  tableOf,
} from "../../../online/room/state.ts";
import { watch } from "../../../online/room/watching.ts";
import { Dialog, Question } from "../../parts/dialog.tsx";
import { Portrait as FighterPortrait } from "../../parts/fighter-preview.tsx";
import { Name } from "../../parts/name.tsx";

export interface RoomProps {
  readonly live: LiveRoom;
  readonly state: RoomState;
}

interface MemberProps extends RoomProps {
  readonly member: Member;
}

/** Long enough that a third member's reload does not rearrange the page. */
const STILL_COUNTS_MS = 60_000;

/** Whether it is more than two friends playing each other. */
export function isGathering(room: Room): boolean {
  const { state, code, isQuick } = room;
  if (!state || isQuick) return false;
  const { name, format } = state.settings;
  const recent = state.members.filter(
    ({ awaySince }) => awaySince === null || roomTime(room) - awaySince < STILL_COUNTS_MS,
  );
  return (
    !code ||
    name !== null ||
    format !== "challenges" ||
    recent.length > 2 ||
    recent.some(({ isJustWatching }) => isJustWatching)
  );
}

export function nameOf({ names }: LiveRoom, key: string): VNode {
  return <Name>{names.get(key) ?? "Somebody"}</Name>;
}

export function usePlayer({ settings: { terms } }: RoomState, { pick }: Entrant): Player {
  return useMemo(() => {
    const rulebook = rulebookOf(terms);
    return playerFrom(rulebook, { name: "Player", pick: playablePick(rulebook, pick) });
  }, [terms.rules, pick]);
}

interface PortraitProps {
  readonly state: RoomState;
  readonly member: Member;
  readonly side?: Side;
  readonly framing?: Framing;
  readonly mirrorMatch?: boolean;
}

/** Each member's ground has one of six inks, by their key, so that two with one fighter can be told apart. */
export function Portrait({ state, member, framing = BUST, ...view }: PortraitProps): VNode {
  const ink = (member.key.charCodeAt(0) + member.key.charCodeAt(1)) % 6;
  return <FighterPortrait {...view} player={usePlayer(state, member)} framing={framing} ink={ink} />;
}

function toggleMute({ ui }: LiveRoom, key: string): void {
  ui.muted = ui.muted.includes(key) ? ui.muted.filter((each) => each !== key) : [...ui.muted, key];
}

export function MemberMenu({ live, state, member: { key, name } }: MemberProps): VNode | null {
  const { room, ui } = live;
  const [step, setStep] = useState<"menu" | "remove" | "drop">();
  const close = (): void => setStep(undefined);
  const { tournament } = state;
  const mayDrop =
    isHost(room) &&
    tournament?.entrants.some((each) => each.key === key && !each.isDropped) &&
    !bracketOf(tournament).champion;
  const isOther = key !== room.me.key;
  if (!room.code || (!isOther && !mayDrop)) return null;
  const who = <Name>{name}</Name>;
  return (
    <>
      <button
        type="button"
        class="member-menu"
        aria-label={`More for ${name}`}
        onClick={() => setStep("menu")}
      >
        ⋯
      </button>
      {step === "menu" && (
        <Dialog title={who}>
          <div class="row">
            {isOther && (
              <button
                type="button"
                aria-pressed={ui.muted.includes(key)}
                onClick={() => toggleMute(live, key)}
              >
                Mute
              </button>
            )}
            {mayDrop && (
              <button type="button" onClick={() => setStep("drop")}>
                Drop from the tournament
              </button>
            )}
            {isOther && isHost(room) && !room.isQuick && (
              <button type="button" onClick={() => setStep("remove")}>
                Remove from the room
              </button>
            )}
            <button type="button" data-back onClick={close}>
              Close
            </button>
          </div>
        </Dialog>
      )}
      {step === "drop" && (
        <Question
          title={<>Drop {who}?</>}
          yes="Drop"
          onYes={() => request(room, { type: "drop", key })}
          onClose={close}
        >
          Each set that they have yet to play goes to their opponent. They stay in the room.
        </Question>
      )}
      {step === "remove" && (
        <Question
          title={<>Remove {who}?</>}
          yes="Remove"
          onYes={() => request(room, { type: "remove", key })}
          onClose={close}
        >
          They cannot come back from that browser. To keep them out from any other, lock the room or renew its
          link.
        </Question>
      )}
    </>
  );
}

/** What a press on a member's card does, if anything. */
function pressOn({
  live: { room, ui },
  state,
  member,
}: MemberProps): [label: string, run: () => void] | undefined {
  const { key } = member;
  const table = tableOf(state, key);
  const hasChallenged = (from: string, to: string): boolean =>
    state.challenges.some((each) => each.from === from && each.to === to);
  if (ui.page === "stream" || key === room.me.key || table?.players.includes(room.me.key)) return undefined;
  if (table?.ticket) return ["Watch", () => watch(room, table.set)];
  if (!room.code || state.settings.format !== "challenges" || !isAvailable(member)) return undefined;
  if (hasChallenged(room.me.key, key))
    return ["Withdraw", () => request(room, { type: "challenge", to: null })];
  return [
    hasChallenged(key, room.me.key) ? "Accept" : "Challenge",
    () => request(room, { type: "challenge", to: key }),
  ];
}

const STATUS_WORDS: Readonly<Record<MemberStatus, string>> = {
  free: "Free",
  waiting: "Waiting",
  called: "Up next",
  fighting: "Fighting",
  watching: "Watching",
  away: "Away",
};

function MemberCard(props: MemberProps): VNode {
  const { live, state, member } = props;
  const { key, name } = member;
  const status = statusOf(state, member);
  const pingMs = status === "away" ? undefined : live.room.pingsMs.get(key);
  const [label, press] = pressOn(props) ?? [];
  const roles = [key === live.room.me.key && "You", key === hostOf(state) && "Host"].filter(Boolean);
  return (
    <li class="member paper" data-status={status}>
      <Portrait state={state} member={member} />
      <b>
        <Name>{name}</Name>
      </b>
      <span class="member-facts">
        <Name>{usePlayer(state, member).fighter.name}</Name>
        {pingMs !== undefined && <span>{pingMs} ms</span>}
      </span>
      <span class="seal">{STATUS_WORDS[status]}</span>
      {roles.length > 0 && <span class="member-role">{roles.join(" · ")}</span>}
      {press && (
        <button type="button" class="member-press" aria-label={`${label} ${name}`} onClick={press}>
          {label}
        </button>
      )}
      <MemberMenu {...props} />
    </li>
  );
}

export function Members(props: RoomProps): VNode {
  const { members, watchers } = props.state;
  return (
    <section class="print hall" aria-label="Members">
      <ul>
        {members.map((member) => (
          <MemberCard key={member.key} {...props} member={member} />
        ))}
      </ul>
      {watchers > 0 && <p class="hall-watchers">{watchers} watching</p>}
    </section>
  );
}
