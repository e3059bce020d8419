import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { SAMPLES_KEPT, type Sample } from "../../../online/match/link-history.ts";

export const showsGraphs = signal(false);

interface Series {
  readonly label: string;
  readonly field: keyof Sample;
  readonly unit: string;
  /** The scale grows past this when it must. */
  readonly usualMost: number;
  readonly isSigned?: boolean;
}

const SERIES: readonly Series[] = [
  { label: "Ping", field: "pingMs", unit: " ms", usualMost: 100 },
  { label: "Loss", field: "lossPercent", unit: "%", usualMost: 10 },
  { label: "Rollback depth", field: "rollbackDepth", unit: " f", usualMost: 8 },
  { label: "Clock skew", field: "skewFrames", unit: " f", usualMost: 2, isSigned: true },
];
const HEIGHT = 24;

function Graph({ series, samples }: { readonly series: Series; readonly samples: readonly Sample[] }): VNode {
  const { label, field, unit, usualMost, isSigned } = series;
  const values = samples.map((sample) => sample[field]);
  const most = usualMost * Math.max(1, Math.ceil(Math.max(...values.map(Math.abs)) / usualMost));
  const zero = isSigned ? HEIGHT / 2 : HEIGHT;
  const points = values.map(
    (value, index) => `${SAMPLES_KEPT - values.length + index},${(zero - (value / most) * zero).toFixed(1)}`,
  );
  return (
    <figure>
      <figcaption>
        {label} {Number((values.at(-1) ?? 0).toFixed(isSigned ? 1 : 0))}
        {unit}
        <span>
          {isSigned ? "±" : "0–"}
          {most}
        </span>
      </figcaption>
      <svg viewBox={`0 0 ${SAMPLES_KEPT} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <line x1="0" x2={SAMPLES_KEPT} y1={zero} y2={zero} />
        <polyline points={points.join(" ")} />
      </svg>
    </figure>
  );
}

export function Graphs({ samples }: { readonly samples: readonly Sample[] }): VNode {
  return (
    <div class="link-graphs">
      {SERIES.map((series) => (
        <Graph key={series.field} series={series} samples={samples} />
      ))}
    </div>
  );
}
