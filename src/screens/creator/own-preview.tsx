import type { VNode } from "preact";
import { BUST } from "../../browser/picture/fighter/preview.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { type FighterPick, playablePick, playerFrom } from "../../content/setup.ts";
import { FighterPreview } from "../parts/fighter-preview.tsx";
import "./own-preview.css";

interface OwnPreviewProps {
  readonly pick: FighterPick;
  /** Still, and from the waist up. */
  readonly bust?: boolean;
}

export function OwnPreview({ pick, bust }: OwnPreviewProps): VNode {
  const rulebook = builtInRulebook();
  const player = playerFrom(rulebook, { name: "Player", pick: playablePick(rulebook, pick) });
  return bust ? (
    <FighterPreview player={player} still framing={BUST} class="own-bust" />
  ) : (
    <FighterPreview player={player} class="own-preview" />
  );
}
