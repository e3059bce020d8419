import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../parsing/fields.ts";

/** Text that a user chose. It keeps to one line, and its direction cannot leak into the words around it. */
export function Name({ children }: { readonly children: string }): VNode {
  return (
    <bdi class="name" translate={false}>
      {children}
    </bdi>
  );
}

interface NameFieldProps<Name> {
  readonly label: string;
  readonly saved: Name;
  /** What is saved of the text, such as all but its outer spaces. */
  readonly nameFrom: (typed: string) => Name;
  readonly onChange: (name: Name) => void;
  readonly autocomplete: "off" | "nickname";
  readonly placeholder?: string;
}

/**
 * Shows the text as it was typed for as long as that is what is saved, so that no space is taken back in
 * mid-word. Once the name changes in any other way, as in another tab, it shows the new one.
 */
export function NameField<Name extends string | undefined>(props: NameFieldProps<Name>): VNode {
  const { label, saved, nameFrom, onChange, ...attributes } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        {...attributes}
        type="text"
        dir="auto"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={typed !== undefined && nameFrom(typed) === saved ? typed : (saved ?? "")}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange(nameFrom(value));
        }}
      />
    </label>
  );
}
