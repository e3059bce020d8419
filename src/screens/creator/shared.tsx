import type { VNode } from "preact";
import { readFighterCode } from "../../browser/storage/fighter-file.ts";
import type { OwnFighter } from "../../browser/storage/kept/fighters.ts";
import { adoptFighter, asWorn } from "../../browser/storage/own-fighters.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { explainingBadInput } from "../parts/files.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { Trouble } from "../parts/trouble.tsx";
import { replaceWith } from "../route.ts";
import { OwnPreview } from "./own-preview.tsx";

function Offer({ fighter }: { readonly fighter: OwnFighter }): VNode {
  const { fighters, specials } = builtInRulebook();
  const hasLocked = asWorn(fighter).look.accessories.length < fighter.look.accessories.length;
  const keep = (): void => replaceWith(`creator/${adoptFighter(fighter)}`);
  return (
    <Page title="A shared fighter" class="narrow">
      <section class="panel stack">
        <h2>
          <Name>{fighter.name}</Name>
        </h2>
        <OwnPreview pick={fighter} />
        <button type="button" class="primary" onClick={() => explainingBadInput(keep)}>
          Add to my fighters
        </button>
        <p>
          Fights like {fighters.get(fighter.style)?.name}, with the {specials.get(fighter.special)?.name}.
        </p>
        {hasLocked && (
          <p class="hint">Accessories that you have not earned will be worn once you earn them.</p>
        )}
      </section>
    </Page>
  );
}

/** Where a fighter's link leads. Nothing is saved until the visitor says so. */
export function SharedFighter({ code }: { readonly code: string }): VNode {
  try {
    return <Offer fighter={readFighterCode(code)} />;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return <Trouble title="No fighter here" message={error.message} />;
  }
}
