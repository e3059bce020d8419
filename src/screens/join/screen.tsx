import type { VNode } from "preact";
import { RoomAt } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Join({ path }: ScreenProps): VNode {
  return <RoomAt visitAs="guest" typed={path[0]} />;
}
