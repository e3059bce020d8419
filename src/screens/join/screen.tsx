import type { VNode } from "preact";
import { RoomLink } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Join({ path }: ScreenProps): VNode {
  return <RoomLink page="join" typed={path[0]} />;
}
