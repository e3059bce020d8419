import type { VNode } from "preact";
import { useScene } from "../use-scene.ts";

export function Hud(): VNode {
  const text = useScene(({ match }) => match.fighters.map(({ health }) => health / 100).join(" : "));
  return <p>{text}</p>;
}
