import type { ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { dismissUndos } from "../browser/notices.ts";
import { DropZone } from "./files/drop-zone.tsx";
import { Notices } from "./parts/notices.tsx";
import { ErrorPage } from "./parts/page.tsx";
import { route, type ScreenProps } from "./route.ts";

type Screen = ComponentType<ScreenProps>;

/** A folder with a `screen.tsx` is a page, loaded when first visited. */
const screens = import.meta.glob<Screen>("./*/screen.tsx", { import: "default" });

function Unreachable(): VNode {
  return (
    <ErrorPage
      title="Not loaded"
      message="This page could not be loaded. Check your connection, then reload."
    >
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </ErrorPage>
  );
}

function Unknown(): VNode {
  return <ErrorPage title="No such page" message="This link leads nowhere. It may have been cut short." />;
}

function LoadedScreen({ name, path }: ScreenProps & { readonly name: string }): VNode | null {
  const [loaded, setLoaded] = useState<{ readonly Screen: Screen }>();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  useEffect(() => {
    const loading = screens[`./${name}/screen.tsx`]?.() ?? Promise.resolve(Unknown);
    loading.catch(() => Unreachable).then((Screen) => setLoaded({ Screen }));
  }, [name]);
  if (error)
    return <ErrorPage title="Something broke" message={`This page stopped working: ${String(error)}`} />;
  return loaded ? <loaded.Screen path={path} /> : null;
}

export function App(): VNode {
  const [name = "title", ...path] = route.value;
  useEffect(() => dismissUndos, [name]);
  return (
    <>
      <LoadedScreen key={name} name={name} path={path} />
      <DropZone />
      <Notices />
    </>
  );
}
