import { statesOf } from "../../../replays/player.ts";
import type { Replay } from "../../../replays/replay.ts";
import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  Action,
  BUTTON_NAMES,
  Button,
  type Buttons,
  DISTANCE_SCALE,
  type EventType,
  HEALTH_SCALE,
  HURTING_EVENTS,
  Loss,
  type MatchEvent,
  NOBODY,
  nameOf,
  Phase,
  playerNumber,
  ReadsMove,
  Refusal,
  SIDES,
  xOf,
} from "../../engine/index.ts";
import { statisticsOf } from "../statistics/statistics.ts";

/** Headings first. An empty cell does not apply to its row. The match is played as rows are taken. */
export type Table = Iterable<Cell[]>;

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
  "absorbed",
  "struckDown",
  "feint",
  "super",
];

function moveCell({ type, move, reason }: MatchEvent): Cell {
  if (type === "pick") return nameOf(ReadsMove, reason);
  return NAMES_A_MOVE.includes(type) ? MOVE_NAMES[move] : "";
}

function eventCells(event: MatchEvent): Cell[] {
  const { type, amount, counter, reason } = event;
  return [
    moveCell(event),
    HURTING_EVENTS.includes(type) ? amount / HEALTH_SCALE : "",
    type === "hit" ? counter : "",
    type === "roundEnd" ? nameOf(Loss, reason) : type === "specialFailed" ? nameOf(Refusal, reason) : "",
  ];
}

function* eventTable(replay: Replay): Table {
  yield ["frame", "round", "type", "player", "name", "move", "damage", "counter", "reason"];
  for (const { flow, events } of statesOf(replay)) {
    for (let index = 0; index < events.count; index++) {
      const event = events.records[index];
      const name = event.side === NOBODY ? "" : replay.setup.players[event.side].name;
      yield [flow.frame, flow.round, event.type, playerNumber(event.side), name, ...eventCells(event)];
    }
  }
}

function buttonNames(buttons: Buttons): string {
  return BUTTON_NAMES.filter((name) => buttons & Button[name]).join("+");
}

function* frameTable(replay: Replay): Table {
  const perSide = ["buttons", "action", "x", "health"];
  yield [
    "frame",
    "round",
    "phase",
    ...SIDES.flatMap((side) => perSide.map((name) => `p${side + 1}_${name}`)),
  ];
  for (const { flow, fighters } of statesOf(replay)) {
    const cells = fighters.flatMap((fighter) => [
      buttonNames(replay.inputs[fighter.side][flow.frame - 1]),
      nameOf(Action, fighter.action),
      xOf(fighter) / DISTANCE_SCALE,
      fighter.health / HEALTH_SCALE,
    ]);
    yield [flow.frame, flow.round, nameOf(Phase, flow.phase), ...cells];
  }
}

function* statsTable(replay: Replay): Table {
  yield ["round", "player", "name", "section", "line", "value"];
  for (const [round, players] of statisticsOf(replay).rounds.entries()) {
    for (const side of SIDES) {
      const { name } = replay.setup.players[side];
      for (const [section, lines] of Object.entries(players[side])) {
        for (const [line, { value }] of Object.entries(lines))
          yield [round + 1, side + 1, name, section, line, value];
      }
    }
  }
}

export const TABLES = { events: eventTable, frames: frameTable, stats: statsTable };
export type TableName = keyof typeof TABLES;

/** The rows as JSON has them: by heading, without the empty cells. */
export function* recordsOf(table: Table): Generator<Record<string, Cell>> {
  let headings: Cell[] | undefined;
  for (const row of table) {
    if (headings)
      yield Object.fromEntries(headings.map((name, at) => [name, row[at]]).filter(([, cell]) => cell !== ""));
    else headings = row;
  }
}

export type Cell = string | number | boolean;

/** Spreadsheets run text that begins with one of these, in either width, even after blanks. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

function cellText(cell: Cell): string {
  // `String` gives the same, but V8 caches what it makes of numbers, and a long table piles those up.
  if (typeof cell !== "string") return JSON.stringify(cell);
  // Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell there, quoted or not.
  const text = cell.replace(/[^;\t\r\n]+/g, (piece) => (FORMULA.test(piece) ? `'${piece}` : piece));
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As RFC 4180 has it, and with users' text kept from being run as a formula. */
export function* csvOf(rows: Iterable<readonly Cell[]>): Generator<string> {
  for (const row of rows) yield `${row.map(cellText).join(",")}\r\n`;
}
