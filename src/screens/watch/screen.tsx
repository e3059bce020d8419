import type { VNode } from "preact";
import { RoomLink } from "../online/room-at.tsx";
import type { ScreenProps } from "../route.ts";

export default function Watch({ path }: ScreenProps): VNode {
  return <RoomLink page="watch" typed={path[0]} />;
}
