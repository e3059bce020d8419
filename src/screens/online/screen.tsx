import { useLayoutEffect } from "preact/hooks";
import { openNewRoom } from "./live/arrival.ts";

/** One press from the title to an invitation: the room opens at once, under its own address. */
export default function Online(): null {
  useLayoutEffect(openNewRoom, []);
  return null;
}
