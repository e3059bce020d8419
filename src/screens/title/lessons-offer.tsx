import type { VNode } from "preact";
import { changeProgress, progress } from "../../browser/storage/kept/progress.ts";
import { hrefTo } from "../route.ts";

/** Stays until it is answered. It covers no link and takes no focus. */
export function LessonsOffer({ onDeclined }: { readonly onDeclined: () => void }): VNode | null {
  if (progress.current.value.hasAnsweredOffer) return null;
  const decline = (): void => {
    changeProgress({ hasAnsweredOffer: true });
    onDeclined();
  };
  return (
    <aside class="panel row title-offer" aria-label="For newcomers">
      <p>New here? Learn in ten minutes.</p>
      <a class="button" href={hrefTo("lessons")}>
        Teach me
      </a>
      <button type="button" class="quiet" onClick={decline}>
        No thanks
      </button>
    </aside>
  );
}
