import type { VNode } from "preact";

export function ColumnHeadings({ headings }: { readonly headings: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
