import type { VNode } from "preact";
import { RoomAt } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Host({ path }: ScreenProps): VNode {
  return <RoomAt visitAs="host" typed={path[0]} />;
}
