import type { VNode } from "preact";
import { settings } from "../../../browser/storage/kept/settings.ts";
import { trainingOptions } from "../../../browser/storage/kept/training.ts";
import { Choice, numbered, Toggle } from "../../parts/choice.tsx";
import { bound } from "./binding.ts";

export function ConnectionPanel(): VNode {
  const isConnected = trainingOptions.current.value.pingMs > 0;
  const pings = [{ value: 0, label: "Off" }, ...numbered([40, 80, 150, 250], " ms")];
  return (
    <>
      <Toggle
        label={`Your online input delay (${settings.current.value.inputDelay} f)`}
        {...bound("isDelayed")}
        {...(isConnected && { value: true, disabled: true })}
      />
      <Choice label="Simulated ping" options={pings} {...bound("pingMs")} />
      <Choice
        label="Packets lost"
        options={numbered([0, 2, 5, 15], "%")}
        disabled={!isConnected}
        {...bound("lossPercent")}
      />
      <p class="hint">
        The dummy plays from the far end of a real rollback session, and sees you late. A rollback comes when
        its buttons change, so set it to fight or play back.
      </p>
    </>
  );
}
