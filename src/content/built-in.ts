// The files beside this one are the game's content. Adding a file adds a fighter, stage or rule set.

/** Unchecked files by id, which is the file's name. */
export type Files = ReadonlyMap<string, unknown>;

export const DEFAULT_RULES = "duel";
export const DEFAULT_STAGE = "plateau";
export const DEFAULT_FIGHTER = "baseline";

function byId(modules: Record<string, unknown>, first?: string): Files {
  const files = Object.entries(modules).map(
    ([path, file]) => [path.replace(/^.*\/|\.json$/g, ""), file] as const,
  );
  return new Map(files.toSorted(([a], [b]) => Number(b === first) - Number(a === first)));
}

export const BUILT_IN = {
  rules: byId(import.meta.glob("./rules/*.json", { eager: true, import: "default" }), DEFAULT_RULES),
  scoring: byId(import.meta.glob("./scoring/*.json", { eager: true, import: "default" })),
  fighters: byId(import.meta.glob("./fighters/*.json", { eager: true, import: "default" }), DEFAULT_FIGHTER),
  specials: byId(import.meta.glob("./specials/*.json", { eager: true, import: "default" })),
  stages: byId(import.meta.glob("./stages/*.json", { eager: true, import: "default" }), DEFAULT_STAGE),
};
