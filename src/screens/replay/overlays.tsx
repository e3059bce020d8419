import type { VNode } from "preact";
import { SIDES } from "../../engine/index.ts";
import { FrameMeter } from "../study/frame-meter.tsx";
import { InputDisplay } from "../study/input-display.tsx";
import type { StudyLog } from "../study/log.ts";
import { switches } from "./commands.ts";

export function Overlays({ log }: { readonly log: StudyLog }): VNode {
  return (
    <>
      {switches.inputs.value && SIDES.map((side) => <InputDisplay key={side} log={log} side={side} />)}
      {switches.meter.value && <FrameMeter log={log} />}
    </>
  );
}
