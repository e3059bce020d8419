import type { ComponentChildren, VNode } from "preact";
import { hrefTo } from "../route.ts";
import { Page } from "./page.tsx";

interface TroubleProps {
  readonly title: string;
  /** What went wrong, and the next thing to try. */
  readonly message: string;
  /** Buttons for trying it. */
  readonly children?: ComponentChildren;
}

export function Trouble({ title, message, children }: TroubleProps): VNode {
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
