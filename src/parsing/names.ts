import { distance } from "fastest-levenshtein";

const LONGEST_QUOTED = 40;

/** What is left of a name without its case, spaces and joining marks: "Round_Seconds " is "roundseconds". */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\-\p{Cf}]/gu, "");
}

export function findName<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  const folded = foldName(typed);
  return names.find((name) => foldName(name) === folded);
}

/** A user's value, short and on one line, for a message. */
export function quote(value: unknown): string {
  const shown = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "nothing");
  return shown.length > LONGEST_QUOTED ? `${shown.slice(0, LONGEST_QUOTED)}...` : shown;
}

/** Points to the nearest of `names`, or lists them all when none is near. */
export function suggest(typed: string, names: readonly string[]): string {
  const folded = foldName(typed.slice(0, LONGEST_QUOTED));
  const gapTo = (name: string): number => distance(folded, foldName(name));
  const [nearest] = names.toSorted((a, b) => gapTo(a) - gapTo(b));
  const isNear = nearest !== undefined && gapTo(nearest) <= Math.max(2, nearest.length / 2);
  return isNear ? `Did you mean "${nearest}"?` : `Choose from: ${names.join(", ")}.`;
}
