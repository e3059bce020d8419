import type { VNode } from "preact";
import type { Swatches } from "../../browser/storage/wardrobe.ts";

interface ColourChoiceProps {
  readonly label: string;
  readonly swatches: Swatches;
  readonly value: string;
  readonly onChange: (colour: string) => void;
}

/** Named colours, which any device can press, and then the browser's picker for any other. */
export function ColourChoice({ label, swatches, value, onChange }: ColourChoiceProps): VNode {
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
