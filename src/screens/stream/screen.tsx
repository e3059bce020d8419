import type { VNode } from "preact";
import { RoomLink } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Stream({ path }: ScreenProps): VNode {
  return <RoomLink page="stream" typed={path[0]} />;
}
