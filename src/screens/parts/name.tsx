import type { VNode } from "preact";

/** Text that a user chose. It keeps to one line, and its direction cannot leak into the words around it. */
export function Name({ children }: { readonly children: string }): VNode {
  return <bdi class="name">{children}</bdi>;
}
