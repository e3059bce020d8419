import { BUTTON_NAMES, Button, type Buttons } from "../../src/core/buttons.ts";
import type { EventType, MatchEvent } from "../../src/core/events.ts";
import { ReadsMove } from "../../src/core/reads/picks.ts";
import { NOBODY, playerNumber, SIDES } from "../../src/core/sides.ts";
import { type Match, xOf } from "../../src/core/state.ts";
import { DISTANCE_SCALE, HEALTH_SCALE } from "../../src/core/units.ts";
import { Action, Loss, MoveId, nameOf, Phase, Refusal } from "../../src/core/vocabulary.ts";
import { playThrough } from "../play-through.ts";
import type { Replay } from "../replay.ts";
import { statisticsOf } from "../stats/statistics.ts";
import type { Cell } from "./csv.ts";

/** Headings first. An empty cell does not apply to its row. */
export type Table = Cell[][];

const NAMES_A_MOVE: readonly EventType[] = [
  "attack",
  "whiff",
  "catch",
  "hit",
  "blocked",
  "parry",
  "answer",
  "dodge",
  "guardBreak",
  "knockdown",
  "specialUsed",
];

function moveCell({ type, move, reason }: MatchEvent): Cell {
  if (type === "pick") return nameOf(ReadsMove, reason);
  return NAMES_A_MOVE.includes(type) ? nameOf(MoveId, move) : "";
}

function eventCells(event: MatchEvent): Cell[] {
  const { type, amount, counter, reason } = event;
  return [
    moveCell(event),
    type === "hit" || type === "blocked" ? amount / HEALTH_SCALE : "",
    type === "hit" ? counter : "",
    type === "roundEnd" ? nameOf(Loss, reason) : type === "specialFailed" ? nameOf(Refusal, reason) : "",
  ];
}

function eventTable(replay: Replay): Table {
  const rows: Table = [["frame", "round", "type", "player", "name", "move", "damage", "counter", "reason"]];
  playThrough(replay, ({ flow, events }) => {
    for (const event of events.records.slice(0, events.count)) {
      const name = event.side === NOBODY ? "" : replay.setup.players[event.side].name;
      rows.push([flow.frame, flow.round, event.type, playerNumber(event.side), name, ...eventCells(event)]);
    }
  });
  return rows;
}

function buttonNames(buttons: Buttons): string {
  return BUTTON_NAMES.filter((name) => buttons & Button[name]).join("+");
}

function frameTable(replay: Replay): Table {
  const perSide = ["buttons", "action", "x", "health"];
  const rows: Table = [
    ["frame", "round", "phase", ...SIDES.flatMap((side) => perSide.map((name) => `p${side + 1}_${name}`))],
  ];
  playThrough(replay, ({ flow, fighters }: Match) => {
    const cells = fighters.flatMap((fighter) => [
      buttonNames(replay.inputs[fighter.side][flow.frame - 1]),
      nameOf(Action, fighter.action),
      xOf(fighter) / DISTANCE_SCALE,
      fighter.health / HEALTH_SCALE,
    ]);
    rows.push([flow.frame, flow.round, nameOf(Phase, flow.phase), ...cells]);
  });
  return rows;
}

function statsTable(replay: Replay): Table {
  const rows = statisticsOf(replay).rounds.flatMap((players, round) =>
    SIDES.flatMap((side) =>
      Object.entries(players[side]).flatMap(([section, lines]) =>
        Object.entries(lines).map(([line, { value }]) => [
          round + 1,
          side + 1,
          replay.setup.players[side].name,
          section,
          line,
          value,
        ]),
      ),
    ),
  );
  return [["round", "player", "name", "section", "line", "value"], ...rows];
}

export const TABLES = { events: eventTable, frames: frameTable, stats: statsTable };
export type TableName = keyof typeof TABLES;

/** The rows as JSON has them: by heading, without the empty cells. */
export function recordsOf([headings, ...rows]: Table): Record<string, Cell>[] {
  return rows.map((row) =>
    Object.fromEntries(row.flatMap((cell, column) => (cell === "" ? [] : [[headings[column], cell]]))),
  );
}
