import type { VNode } from "preact";
import {
  describeFlavour,
  describeMeter,
  READS_LIST_HEADINGS,
  ROLE_TITLES,
  ROLES,
  readsMoveList,
} from "../../content/reads-moves.ts";
import type { ReadsData } from "../../content/schemas/reads.ts";
import type { Player } from "../../content/setup.ts";
import { ColumnHeadings } from "../parts/column-headings.tsx";
import { Name } from "../parts/name.tsx";

interface ReadsMovesProps {
  readonly reads: ReadsData;
  readonly players: readonly Player[];
}

export function ReadsMoves({ reads, players }: ReadsMovesProps): VNode {
  return (
    <div class="stack">
      {ROLES.map((role) => (
        <table key={role}>
          <ColumnHeadings headings={READS_LIST_HEADINGS.with(0, ROLE_TITLES[role])} />
          <tbody>
            {readsMoveList(reads, role).map(([title, beats, effect]) => (
              <tr key={title}>
                <th scope="row">{title}</th>
                <td>{beats}</td>
                <td>{effect}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p>{describeMeter(reads)}</p>
      {players.map((player, side) => (
        <p key={side}>
          With a full meter, <Name>{player.special.name}</Name> {describeFlavour(player)}.
        </p>
      ))}
    </div>
  );
}

export function HowToPlay({ reads }: Pick<ReadsMovesProps, "reads">): VNode {
  return (
    <div class="stack">
      <p>
        Each turn you both pick a card in secret, within {reads.turnSeconds} seconds. Tap it, or press the
        button shown on it.
      </p>
      <p>
        <strong>Jab beats Grab, Grab beats Parry, Parry beats Jab.</strong> The winner keeps attacking until
        the other guesses the attack, or gives up ground to Break out.
      </p>
      <p>Take all their health, or push them off the edge, to win the round.</p>
    </div>
  );
}
