// What a full room costs a fighter, beside a room of two. It runs in memory and in virtual time.
import { printTable, target } from "../measure.ts";

interface Fighter {
  readonly bytesPerSecond: number;
  readonly packetsPerSecond: number;
  readonly rollbacks: number;
  readonly stalledFrames: number;
}

type Measure = (hosting: string, members: number, watchers: number) => Promise<Fighter>;

const [loadMeasure] = Object.values(
  import.meta.glob<Measure>("../../tests/online/support/full-room.ts", { import: "measureFighter" }),
);

/** IPv4, UDP, DTLS and SCTP. TCP, TLS and a WebSocket frame come to about the same. */
const HEADER_BYTES = 93;

const onTheWire = (fighter: Fighter): number =>
  fighter.bytesPerSecond + HEADER_BYTES * fighter.packetsPerSecond;

export async function run(): Promise<void> {
  const measureFighter = await loadMeasure();
  const rows = [["host", "room", "payload, B/s", "with headers", "rollbacks", "stalled frames"]];
  for (const hosting of ["serve", "static"]) {
    const rooms = {
      "of two": await measureFighter(hosting, 2, 0),
      "30 watching": await measureFighter(hosting, 16, 16),
    };
    for (const [room, fighter] of Object.entries(rooms)) {
      const figures = [fighter.bytesPerSecond, onTheWire(fighter), fighter.rollbacks, fighter.stalledFrames];
      rows.push([hosting, room, ...figures.map((figure) => figure.toFixed(0))]);
    }
    const [alone, full] = Object.values(rooms);
    const ratio = onTheWire(full) / onTheWire(alone);
    target(
      `${hosting}: 30 watchers multiply a fighter's upload by ${ratio.toFixed(2)}, and at most by 2`,
      ratio <= 2,
    );
    target(`${hosting}: no more stalls in a full room`, full.stalledFrames <= alone.stalledFrames);
  }
  printTable(rows);
}
