import { useEffect, useState } from "preact/hooks";
import { loadHosting } from "../../browser/network/server.ts";
import { type Hosting, invitation } from "../../online/signalling/hosting.ts";
import { hrefTo } from "../route.ts";

let known: Hosting | undefined;

/** For links and hints. A failure is left for the room to report, which asks for itself. */
function useHosting(): Hosting | undefined {
  const [hosting, setHosting] = useState(known);
  useEffect(() => {
    if (known) return;
    loadHosting().then(
      (loaded) => {
        known = loaded;
        setHosting(loaded);
      },
      () => {},
    );
  }, []);
  return hosting;
}

/** At an address that a friend can reach, where the server knows one. Offline, the page's own will do. */
export function useLinkTo(route: string): ReturnType<typeof invitation> {
  const hosting = useHosting();
  return hosting
    ? invitation(hosting, route)
    : { url: new URL(hrefTo(route), location.href).href, reach: "anyone" };
}
