import type { VNode } from "preact";
import { describeSequence, MOVE_LIST_HEADINGS, moveList } from "../../content/move-list.ts";
import type { Player } from "../../content/setup.ts";
import { ColumnHeadings } from "../parts/column-headings.tsx";
import { Name } from "../parts/name.tsx";
import "./setup.css";

export function MoveTable({ player }: { readonly player: Player }): VNode {
  const { fighter, special } = player;
  return (
    <div class="stack move-table">
      <table>
        <ColumnHeadings headings={MOVE_LIST_HEADINGS} />
        <tbody>
          {moveList(player).map(([title, ...figures]) => (
            <tr key={title}>
              <th scope="row">
                <bdi>{title}</bdi>
              </th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">Frames are startup / active / recovery, at 60 a second.</p>
      <p>
        <strong>
          <Name>{special.name}</Name>.
        </strong>{" "}
        {special.description} It is ready again after {special.cooldownSeconds} s.
      </p>
      <p>
        <strong>
          <Name>{fighter.sequence.name}</Name>.
        </strong>{" "}
        The judges reward <bdi>{describeSequence(player)}</bdi> in one combo.
      </p>
    </div>
  );
}
