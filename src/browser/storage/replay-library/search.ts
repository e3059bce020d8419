import type { Entry } from "./entry.ts";

/** Without case, accents or width, so that "jose" finds "José". */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function dateOf({ keptAt }: Entry): string {
  return dates.format(keptAt);
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function wordsOf(entry: Entry): string {
  const { names, fighters, stage, rules, finished, winner } = entry.summary;
  const ending = !finished ? "unfinished" : winner === 0 ? "draw" : "";
  return folded([...names, "vs", ...fighters, stage, rules, entry.kind, ending, dateOf(entry)].join("\n"));
}

/** Entries never change, and a large library would otherwise be folded again at every key. */
const wordsByEntry = new WeakMap<Entry, string>();

/** The entries that have every word typed, in any order. */
export function search(entries: readonly Entry[], typed: string): Entry[] {
  const wanted = folded(typed).split(/\s+/).filter(Boolean);
  return entries.filter((entry) =>
    wanted.every((word) => {
      const words = wordsByEntry.get(entry) ?? wordsOf(entry);
      wordsByEntry.set(entry, words);
      return words.includes(word);
    }),
  );
}
