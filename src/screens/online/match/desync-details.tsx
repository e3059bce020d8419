import type { VNode } from "preact";
import { download } from "../../../browser/files.ts";
import { type DesyncReport, differencesIn } from "../../../online/match/desync-report.ts";
import { Name } from "../../parts/name.tsx";

const MOST_SHOWN = 6;

export function DesyncDetails({ report }: { readonly report: DesyncReport }): VNode {
  const differences = differencesIn(report);
  const fileName = `maai-desync-${report.frame}.json`;
  return (
    <>
      <p>They first differ on frame {report.frame}.</p>
      {differences.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Field</th>
              {report.setup.players.map(({ name }, side) => (
                <th key={side}>
                  <Name>{name}</Name>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {differences.slice(0, MOST_SHOWN).map(({ field, values }) => (
              <tr key={field}>
                <td>{field}</td>
                <td>{values[0]}</td>
                <td>{values[1]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {differences.length > MOST_SHOWN && <p>The report has {differences.length - MOST_SHOWN} more.</p>}
      <div class="row">
        <button type="button" onClick={() => download(fileName, JSON.stringify(report), "application/json")}>
          Save report
        </button>
        <p class="hint">
          <code>maai desync {fileName}</code> tells whose game strayed.
        </p>
      </div>
    </>
  );
}
