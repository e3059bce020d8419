// A browser translates a page by putting nodes of its own in the place of our text nodes, and Preact would go on
// writing to ours. So ours go back in, blank. When Preact next changes that element, the translation is
// dropped, the words return, and the browser translates them anew.

import { options } from "preact";

interface Translated {
  /** Our text nodes, and what they said. */
  readonly ours: Map<Text, string>;
  readonly theirs: Set<ChildNode>;
}

const translated = new WeakMap<Node, Translated>();

function dropTranslation(parent: Node): void {
  const { ours = [], theirs = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const node of theirs) node.remove();
  for (const [text, words] of ours) text.data ||= words;
}

function afterTranslator(changes: MutationRecord[]): void {
  // Last first, so that each text finds the neighbour that it had.
  for (const { target, removedNodes, nextSibling } of changes.toReversed()) {
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.parentNode) continue;
      const entry = translated.get(target) ?? { ours: new Map(), theirs: new Set() };
      if (entry.theirs.has(text)) continue;
      translated.set(target, entry);
      entry.ours.set(text, entry.ours.get(text) ?? text.data);
      text.data = "";
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const { target, addedNodes } of changes) {
    for (const node of addedNodes) {
      const entry = translated.get(target);
      // "Show original" hands our own nodes back.
      if (entry?.ours.has(node as Text)) dropTranslation(target);
      else if (node instanceof Text || node.nodeName === "FONT") entry?.theirs.add(node as ChildNode);
    }
  }
}

function afterRender(changes: MutationRecord[]): void {
  const written = changes.map(({ target }) => target).filter((target) => target instanceof Text);
  for (const text of written) translated.get(text.parentNode ?? text)?.ours.delete(text);
  for (const { target } of changes) dropTranslation((target instanceof Text && target.parentNode) || target);
}

/** Keeps what is rendered in `root` alive under the browser's translation. Call it once, after the first render. */
export function surviveTranslation(root: HTMLElement): void {
  const answer = (handle: typeof afterRender, changes: MutationRecord[]): void => {
    handle(changes);
    // Our own repairs need no answer.
    observer.takeRecords();
  };
  const observer = new MutationObserver((changes) => answer(afterTranslator, changes));
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      answer(afterTranslator, observer.takeRecords());
      render();
      answer(afterRender, observer.takeRecords());
    });
}
