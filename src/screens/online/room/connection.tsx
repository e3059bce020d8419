import type { VNode } from "preact";
import { suggestDelay } from "../../../../netcode/index.ts";
import { changeSettings, settings } from "../../../browser/storage/player-data/settings.ts";
import { rulebookOf } from "../../../online/match/ticket.ts";
import { changeProfile, ownTable, type Room } from "../../../online/room/room.ts";
import { type Delay, LONGEST_DELAY_CHOICE } from "../../../play/driver.ts";
import { Choice, numbered, type Option, Toggle } from "../../parts/choice.tsx";
import { ControlsCard } from "../../parts/controls-card.tsx";
import type { RoomProps } from "./members.tsx";

const DELAYS: readonly Option<Delay>[] = [
  ...numbered([...Array(LONGEST_DELAY_CHOICE + 1).keys()]),
  { value: "auto", label: "Auto" },
];

export function framesInWords(frames: number): string {
  return `${frames} ${frames === 1 ? "frame" : "frames"}`;
}

function adviceFor(delay: Delay, pingMs: number | undefined): string {
  if (pingMs === undefined) return "Less delay answers sooner. More hides a slow connection.";
  const suggested = framesInWords(suggestDelay(pingMs));
  return delay === "auto"
    ? `Follows the ping between rounds: ${suggested} now.`
    : `Suggested for this ping: ${suggested}.`;
}

export function DelayChoice({ room }: { readonly room: Room }): VNode {
  const { delay } = room.profile;
  const choose = (chosen: Delay): void => {
    changeProfile(room, { delay: chosen });
    changeSettings(chosen === "auto" ? { autoDelay: true } : { autoDelay: false, inputDelay: chosen });
  };
  return (
    <div class="field delay-choice">
      <Choice label="Input delay, in frames" options={DELAYS} value={delay} onChange={choose} />
      <p class="hint">{adviceFor(delay, room.opponent?.pingMs)}</p>
    </div>
  );
}

function PathChoice({ live: { room }, state }: RoomProps): VNode | null {
  const { relay, turn } = room.world.network;
  if (!relay && !turn) return null;
  if (!room.isQuick) {
    return (
      <Toggle
        label="Relay only: hide my address"
        value={settings.current.value.relayOnly}
        onChange={(relayOnly) => changeSettings({ relayOnly })}
      />
    );
  }
  const theyAllow = state.members.some(({ key, allowsDirect }) => key !== room.me.key && allowsDirect);
  return (
    <div class="field">
      <Toggle
        label="Go direct"
        value={room.profile.allowsDirect}
        onChange={(allowsDirect) => changeProfile(room, { allowsDirect })}
      />
      <p class="hint">
        Often quicker, but each learns the other's address. It takes you both, and your opponent has{" "}
        {theyAllow ? "agreed" : "not agreed"}.
      </p>
    </div>
  );
}

export function Connection(props: RoomProps): VNode | null {
  const { room } = props.live;
  const isDuel = !rulebookOf(props.state.settings.terms).rules.reads;
  return (
    <section class="panel stack connection" aria-label="Your connection">
      {isDuel && <DelayChoice room={room} />}
      <PathChoice {...props} />
      {isDuel && ownTable(room) && <ControlsCard seat="solo" isOnline />}
    </section>
  );
}
