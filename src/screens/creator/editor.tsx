import type { VNode } from "preact";
import { ACCESSORY_TITLES, lockOn } from "../../analysis/achievements.ts";
import { lifetimeCounts } from "../../browser/storage/player-data/profile.ts";
import type { Catalogue } from "../../content/catalogue.ts";
import type { OwnFighter } from "../../content/creator/fighter-file.ts";
import {
  DYES,
  HAIR_COLOURS,
  nameFrom,
  SKINS,
  type Swatches,
  toggled,
} from "../../content/creator/wardrobe.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import {
  ACCESSORIES,
  BUILDS,
  FACES,
  HAIR_STYLES,
  type Look,
  MAX_ACCESSORIES,
  OUTFITS,
} from "../../content/schemas/look.ts";
import { Choice, type Option } from "../parts/choice.tsx";
import { NameField } from "../parts/name.tsx";
import { hrefTo } from "../route.ts";

interface ColourChoiceProps {
  readonly label: string;
  readonly swatches: Swatches;
  readonly value: string;
  readonly onChange: (colour: string) => void;
}

/** Named colours, which any device can press, and then the browser's picker for any other. */
function ColourChoice({ label, swatches, value, onChange }: ColourChoiceProps): VNode {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-options swatches">
        {Object.entries(swatches).map(([name, colour]) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={colour === value.toLowerCase()}
            style={{ background: colour }}
            onClick={() => onChange(colour)}
          />
        ))}
        <input
          type="color"
          title="Any other colour"
          aria-label={`${label}: any other colour`}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
    </fieldset>
  );
}

interface EditorProps {
  readonly fighter: OwnFighter;
  readonly onChange: (fighter: OwnFighter) => void;
  readonly onShuffle: () => void;
}

function optionsOf<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: value }));
}

interface EntryChoiceProps {
  readonly label: string;
  readonly catalogue: Catalogue<{ readonly name: string; readonly description?: string }>;
  readonly value: string;
  readonly onChange: (id: string) => void;
}

function EntryChoice({ catalogue, ...choice }: EntryChoiceProps): VNode {
  return (
    <div class="field">
      <Choice {...choice} options={[...catalogue].map(([value, { name }]) => ({ value, label: name }))} />
      <p class="hint">{catalogue.get(choice.value)?.description}</p>
    </div>
  );
}

function Accessories({
  look,
  onChange,
}: {
  readonly look: Look;
  readonly onChange: (changes: Partial<Look>) => void;
}): VNode {
  const counts = lifetimeCounts();
  // One that came with a friend's fighter is offered even while locked, so that it can be taken off.
  const offered = ACCESSORIES.filter((each) => !lockOn(each, counts) || look.accessories.includes(each));
  const lockedCount = ACCESSORIES.filter((each) => lockOn(each, counts)).length;
  return (
    <fieldset class="choice">
      <legend>Accessories, up to {MAX_ACCESSORIES}</legend>
      <div class="choice-options">
        {offered.map((accessory) => (
          <button
            key={accessory}
            type="button"
            aria-pressed={look.accessories.includes(accessory)}
            onClick={() => onChange({ accessories: toggled(look.accessories, accessory) })}
          >
            {ACCESSORY_TITLES[accessory]}
            {lockOn(accessory, counts) && " (locked)"}
          </button>
        ))}
        {lockedCount > 0 && (
          <a class="button quiet earn-more" href={hrefTo("profile")}>
            Earn {lockedCount} more ›
          </a>
        )}
      </div>
    </fieldset>
  );
}

/** Give it a new `key` for each fighter. */
export function Editor({ fighter, onChange, onShuffle }: EditorProps): VNode {
  const { fighters, specials } = builtInRulebook();
  const { look } = fighter;
  const changeLook = (changes: Partial<Look>): void =>
    onChange({ ...fighter, look: { ...look, ...changes } });
  return (
    <div class="stack">
      <section class="panel stack" aria-label="Look">
        <div class="row creator-name">
          <NameField
            label="Name"
            saved={fighter.name}
            nameFrom={nameFrom}
            onChange={(name) => onChange({ ...fighter, name })}
            autocomplete="off"
          />
          <button type="button" data-repeats onClick={onShuffle}>
            Shuffle look
          </button>
        </div>
        <div class="creator-choices">
          <Choice
            label="Build"
            options={optionsOf(BUILDS)}
            value={look.build}
            onChange={(build) => changeLook({ build })}
          />
          <Choice
            label="Face"
            options={optionsOf(FACES)}
            value={look.face ?? "stern"}
            onChange={(face) => changeLook({ face })}
          />
          <ColourChoice
            label="Skin"
            swatches={SKINS}
            value={look.skin}
            onChange={(skin) => changeLook({ skin })}
          />
          <Choice
            label="Hair"
            options={optionsOf(HAIR_STYLES)}
            value={look.hair}
            onChange={(hair) => changeLook({ hair })}
          />
          <ColourChoice
            label="Hair colour"
            swatches={HAIR_COLOURS}
            value={look.hairColour}
            onChange={(hairColour) => changeLook({ hairColour })}
          />
          <Choice
            label="Outfit"
            options={optionsOf(OUTFITS)}
            value={look.outfit}
            onChange={(outfit) => changeLook({ outfit })}
          />
          <ColourChoice
            label="Cloth"
            swatches={DYES}
            value={look.cloth}
            onChange={(cloth) => changeLook({ cloth })}
          />
          <ColourChoice
            label="Trim"
            swatches={DYES}
            value={look.trim}
            onChange={(trim) => changeLook({ trim })}
          />
          <Accessories look={look} onChange={changeLook} />
        </div>
      </section>
      <section class="panel stack" aria-label="Moves">
        <EntryChoice
          label="Fighting style"
          catalogue={fighters}
          value={fighter.style}
          onChange={(style) => onChange({ ...fighter, style })}
        />
        <EntryChoice
          label="Special"
          catalogue={specials}
          value={fighter.special}
          onChange={(special) => onChange({ ...fighter, special })}
        />
      </section>
    </div>
  );
}
