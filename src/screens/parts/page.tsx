import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { titleNews } from "../../browser/notices.ts";
import { DEFAULT_STAGE } from "../../content/built-in.ts";
import type { StageData } from "../../content/schemas/stage.ts";
import { goBack, hrefTo } from "../route.ts";
import { Scenery } from "./scenery.tsx";

interface PageProps {
  readonly title: string;
  /** Where Back leads a visitor who came straight here. */
  readonly parent?: string;
  /** What Back does instead, such as asking first. */
  readonly onBack?: () => void;
  readonly class?: string;
  /** The stage that stands behind it. */
  readonly stage?: StageData | string;
  /** What stands beside the heading. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function useDocumentTitle(title: string): void {
  useEffect(
    () =>
      titleNews.subscribe((news) => {
        document.title = `${news ? `● ${news}` : title} · Maai`;
      }),
    [title],
  );
}

/** Gives keyboard and pad somewhere to start: the `data-autofocus` element, or else the first control. */
export function focusFirst(container: HTMLElement | null): void {
  const first =
    container?.querySelector<HTMLElement>("[data-autofocus]") ??
    container?.querySelector<HTMLElement>("a[href], button:enabled, select:enabled");
  first?.focus({ preventScroll: true });
}

/** A menu page. Escape and a pad's B press whichever button has `data-back`. */
export function Page(props: PageProps): VNode {
  const { title, parent, onBack, class: pageClass = "", stage = DEFAULT_STAGE, tools, children } = props;
  const body = useRef<HTMLDivElement>(null);
  useDocumentTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
    focusFirst(body.current);
  }, []);
  return (
    <main class={`page ${pageClass}`}>
      <Scenery stage={stage} />
      <header class="page-head">
        <button type="button" data-back onClick={onBack ?? (() => goBack(parent))}>
          <span aria-hidden="true">‹</span> Back
        </button>
        <h1>{title}</h1>
        {tools}
      </header>
      <div class="page-body" ref={body}>
        {children}
      </div>
    </main>
  );
}

interface ErrorPageProps {
  readonly title: string;
  /** What went wrong, and the next thing to try. */
  readonly message: string;
  /** Buttons for trying it. */
  readonly children?: ComponentChildren;
}

export function ErrorPage({ title, message, children }: ErrorPageProps): VNode {
  return (
    <Page title={title} class="narrow">
      <section class="panel stack">
        <p role="alert">{message}</p>
        <div class="row">
          {children}
          <a class="button" href={hrefTo("")}>
            Menu
          </a>
        </div>
      </section>
    </Page>
  );
}
