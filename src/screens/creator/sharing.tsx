import type { VNode } from "preact";
import { download, fileNameFrom } from "../../browser/files.ts";
import { explainingBadInput } from "../../browser/notices.ts";
import { asWorn, importFighter } from "../../browser/storage/own-fighters.ts";
import {
  type OwnFighter,
  readFighterCode,
  writeFighterCode,
  writeFighterFile,
} from "../../content/creator/fighter-file.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { usePlayer } from "../parts/fighter-preview.tsx";
import { LinkDialog } from "../parts/link-dialog.tsx";
import { Name } from "../parts/name.tsx";
import { ErrorPage, Page } from "../parts/page.tsx";
import { replaceWith } from "../route.ts";
import { FighterPrint } from "../setup/fighter-print.tsx";

export function Sharing({
  fighter,
  onClose,
}: {
  readonly fighter: OwnFighter;
  readonly onClose: () => void;
}): VNode {
  const saveFile = (): void =>
    download(fileNameFrom(fighter.name, "fighter.json"), writeFighterFile(fighter), "application/json");
  return (
    <LinkDialog
      title="Share this fighter"
      what="fighter"
      route={`creator/shared/${writeFighterCode(fighter)}`}
      onSave={saveFile}
      onClose={onClose}
    />
  );
}

function Offer({ fighter }: { readonly fighter: OwnFighter }): VNode {
  const { fighters, specials } = builtInRulebook();
  const hasLocked = asWorn(fighter).look.accessories.length < fighter.look.accessories.length;
  const keep = (): void => replaceWith(`creator/${importFighter(fighter)}`);
  return (
    <Page title="A shared fighter" class="narrow shared-fighter">
      <section class="panel stack">
        <h2>
          <Name>{fighter.name}</Name>
        </h2>
        <FighterPrint player={usePlayer(fighter)} />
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
    return <ErrorPage title="No fighter here" message={error.message} />;
  }
}
