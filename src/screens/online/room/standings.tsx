import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { downloadEvening } from "../../../browser/online/evening-zip.ts";
import { type Standing, standingsFrom, type Tally } from "../../../online/room/standings.ts";
import { memberOf } from "../../../online/room/state.ts";
import { ColumnHeadings } from "../../parts/column-headings.tsx";
import { Name } from "../../parts/name.tsx";
import { Portrait, type RoomProps } from "./members.tsx";

function tallyInWords({ wins, losses, draws }: Tally): string {
  return [wins, losses, ...(draws > 0 ? [draws] : [])].join(" – ");
}

export function Standings({ live: { room, ui }, state }: RoomProps): VNode {
  const { archives, me } = room;
  const results = archives?.results.items;
  const standings = useMemo(() => standingsFrom(results ?? []), [results]);
  const [chosenKey, choose] = useState(me.key);
  const [isPacking, setPacking] = useState(false);
  const isStream = ui.page === "stream";
  const chosen = isStream ? undefined : (standings.find(({ key }) => key === chosenKey) ?? standings.at(0));
  const nameIn = ({ key, name }: Standing): VNode => <Name>{memberOf(state, key)?.name ?? name}</Name>;
  const pack = (): void => {
    if (!archives || isPacking) return;
    setPacking(true);
    void downloadEvening(archives, state.settings.name).finally(() => setPacking(false));
  };
  return (
    <section class="panel paper stack standings">
      <h2>Standings</h2>
      {standings.length === 0 ? (
        <p>No match has been played here yet. Each counts once both of its players have signed it.</p>
      ) : (
        <table>
          <ColumnHeadings
            headings={["#", "Player", "Rating", "Won – lost", ...(chosen ? ["Head to head"] : [])]}
          />
          <tbody>
            {standings.map((standing, index) => {
              const member = memberOf(state, standing.key);
              const tally = chosen && standing.against.get(chosen.key);
              const player = (
                <>
                  {member && <Portrait state={state} member={member} />}
                  {nameIn(standing)}
                </>
              );
              return (
                <tr key={standing.key}>
                  <td>{index + 1}</td>
                  <td class="standing-player">
                    {isStream ? (
                      <span>{player}</span>
                    ) : (
                      <button
                        type="button"
                        aria-pressed={standing === chosen}
                        onClick={() => choose(standing.key)}
                      >
                        {player}
                      </button>
                    )}
                  </td>
                  <td>{Math.round(standing.rating.rating)}</td>
                  <td>{tallyInWords(standing)}</td>
                  {chosen && <td>{tally && tallyInWords(tally)}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {chosen && (
        <div class="row">
          <p class="hint">
            Head to head is each player's record against {nameIn(chosen)}. Press a name for theirs.
          </p>
          <button type="button" aria-disabled={isPacking} onClick={pack}>
            Save the evening
          </button>
        </div>
      )}
    </section>
  );
}
