import type { VNode } from "preact";
import { RoomLink } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Host({ path }: ScreenProps): VNode {
  return <RoomLink page="host" typed={path[0]} />;
}
