import type { VNode } from "preact";
import { RoomAt } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Watch({ path }: ScreenProps): VNode {
  return <RoomAt visitAs="spectator" typed={path[0]} />;
}
