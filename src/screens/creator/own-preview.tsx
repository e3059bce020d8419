import type { VNode } from "preact";
import { builtInRulebook } from "../../content/rulebook.ts";
import { type FighterPick, playablePick, playerFrom } from "../../content/setup.ts";
import { FighterPreview } from "../parts/fighter-preview.tsx";
import "./own-preview.css";

export function OwnPreview({ pick, still }: { readonly pick: FighterPick; readonly still?: boolean }): VNode {
  const rulebook = builtInRulebook();
  const player = playerFrom(rulebook, { name: "Player", pick: playablePick(rulebook, pick) });
  return <FighterPreview player={player} still={still} class="own-preview" />;
}
