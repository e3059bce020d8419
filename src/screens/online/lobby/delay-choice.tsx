import type { VNode } from "preact";
import { suggestDelay } from "../../../../netcode/index.ts";
import { changeSettings } from "../../../browser/storage/player-data/settings.ts";
import { LONGEST_DELAY_CHOICE } from "../../../online/input-delay.ts";
import type { Delay } from "../../../online/lobby.ts";
import { changeSeat, ownSeat, type Room } from "../../../online/room.ts";
import { Choice, numbered, type Option } from "../../parts/choice.tsx";

const OPTIONS: readonly Option<Delay>[] = [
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
  const delay = ownSeat(room)?.delay ?? "auto";
  const choose = (chosen: Delay): void => {
    changeSeat(room, { delay: chosen });
    changeSettings(chosen === "auto" ? { autoDelay: true } : { autoDelay: false, inputDelay: chosen });
  };
  return (
    <div class="field delay-choice">
      <Choice label="Input delay, in frames" options={OPTIONS} value={delay} onChange={choose} />
      <p class="hint">{adviceFor(delay, room.channel?.pingMs)}</p>
    </div>
  );
}
