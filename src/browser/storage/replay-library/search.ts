import type { Entry } from "./entry.ts";

/** Without case, accents or width, so that "jose" finds "José". */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function dateOf({ keptAt }: Entry): string {
  return dates.format(keptAt);
}

function wordsOf(entry: Entry): string {
  const { names, fighters, stage, rules, finished, winner } = entry.summary;
  const ending = !finished ? "unfinished" : winner === 0 ? "draw" : "";
  return folded([...names, "vs", ...fighters, stage, rules, entry.kind, ending, dateOf(entry)].join("\n"));
}

/** Entries never change, and a large library would otherwise be folded again at every key. */
const wordsByEntry = new WeakMap<Entry, string>();

const DAY_MS = 86_400_000;
const NUMERIC_DATE = /^\d+(?:[-/.]\d+)*\.?$|^\d+(?:st|nd|rd|th)$/;
const calendars = [undefined, "en"].map(
  (locale) => new Intl.DateTimeFormat(locale, { weekday: "long", month: "long" }),
);

/** Whether a word is one of the usual ways to type the day: 2026-03-05, 5/3, 3.5.26, 5th, March, Thursday, today. */
function namesDay(word: string, date: Date, nowMs: number): boolean {
  const [year, month, day] = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  if (word === "today" || word === "yesterday") {
    const noon = new Date(nowMs).setHours(12) - (word === "today" ? 0 : DAY_MS);
    return new Date(noon).toDateString() === date.toDateString();
  }
  if (word.length > 2 && !NUMERIC_DATE.test(word)) {
    const names = calendars.flatMap((calendar) => folded(calendar.format(date)).split(/[ ,]+/));
    return names.some((name) => name.startsWith(word));
  }
  if (!NUMERIC_DATE.test(word)) return false;
  const numbers = word.match(/\d+/g)?.map(Number).join();
  // Which of 5/3 is the day cannot be known, so it finds both.
  const orders = [
    [day, month],
    [month, day],
  ].flatMap((pair) => [pair, [...pair, year], [...pair, year % 100]]);
  return [...orders, [day], [year], [year, month], [month, year], [year, month, day]].some(
    (order) => order.join() === numbers,
  );
}

/** The entries that have every word typed, in any order. */
export function search(entries: readonly Entry[], typed: string, nowMs = Date.now()): Entry[] {
  const wanted = folded(typed)
    .split(/[\s,]+/)
    .filter(Boolean);
  // Beside a month's name a small number is the day, and no part of a time or a year.
  const isDated = (date: Date): boolean =>
    wanted.some((word) => /^\p{L}+$/u.test(word) && namesDay(word, date, nowMs));
  return entries.filter((entry) => {
    const date = new Date(entry.keptAt);
    return wanted.every((word) => {
      const words = wordsByEntry.get(entry) ?? wordsOf(entry);
      wordsByEntry.set(entry, words);
      if (/^\d\d?$/.test(word) && isDated(date))
        return (
          namesDay(word, date, nowMs) || entry.summary.names.some((name) => name.split(" ").includes(word))
        );
      return words.includes(word) || namesDay(word, date, nowMs);
    });
  });
}
