// brackets-manager lays out every tournament that a room can hold. It works through a database, and a room
// changes by a pure function, so each layout is played through here once and written down.
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import type { BracketKind, BracketPart, LayoutRow } from "../../online/room/bracket.ts";

const STAGES = {
  single: { type: "single_elimination", sizes: [2, 4, 8, 16], parts: ["winners"] },
  double: { type: "double_elimination", sizes: [4, 8, 16], parts: ["winners", "losers", "final"] },
  roundRobin: { type: "round_robin", sizes: [2, 4, 6, 8, 10, 12, 14, 16], parts: ["group"] },
} as const;

async function layoutOf(kind: BracketKind, size: number): Promise<LayoutRow[]> {
  const { type, parts } = STAGES[kind];
  const manager = new BracketsManager(new InMemoryDatabase());
  const seeding = Array.from({ length: size }, (_, seed) => `s${seed}`);
  const isRoundRobin = kind === "roundRobin";
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: kind,
    type,
    seeding,
    settings: isRoundRobin ? { groupCount: 1 } : { seedOrdering: ["inner_outer"], grandFinal: "double" },
  });
  const { participant, round: rounds, group: groups, match: sets } = await manager.get.stageData(stage.id);
  /** Where each participant comes from, by the time of their next set. */
  const sources = new Map(participant.map(({ id, name }) => [id, name]));
  const rows: LayoutRow[] = [];
  for (const { id, group_id, round_id } of sets) {
    const set = await manager.storage.select("match", id);
    const [first, second] = [set?.opponent1?.id ?? "", set?.opponent2?.id ?? ""];
    const round = rounds.find((each) => each.id === round_id)?.number ?? 0;
    const inGroup = parts[groups.findIndex((each) => each.id === group_id)];
    const part: BracketPart = inGroup === "final" && round === 2 ? "reset" : inGroup;
    rows.push([part, round, sources.get(first) ?? "", sources.get(second) ?? ""]);
    if (isRoundRobin) continue;
    // The second final is laid out only if the player from the losers' side wins the first.
    const [winner, loser] = part === "final" ? [second, first] : [first, second];
    await manager.update.match({ id, [winner === first ? "opponent1" : "opponent2"]: { result: "win" } });
    sources.set(winner, `w${rows.length - 1}`).set(loser, `l${rows.length - 1}`);
  }
  return rows;
}

/** By kind and by size, as JSON with a layout on each line. */
export async function bracketLayouts(): Promise<string> {
  const kinds: string[] = [];
  for (const kind of Object.keys(STAGES) as BracketKind[]) {
    const sizes: string[] = [];
    for (const size of STAGES[kind].sizes)
      sizes.push(`    "${size}": ${JSON.stringify(await layoutOf(kind, size))}`);
    kinds.push(`  "${kind}": {\n${sizes.join(",\n")}\n  }`);
  }
  return `{\n${kinds.join(",\n")}\n}\n`;
}
