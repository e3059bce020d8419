import { useEffect, useState } from "preact/hooks";
import { type Hosting, loadHosting } from "../../../online/hosting/config.ts";

let known: Hosting | undefined;

/** For links and hints. A failure is left for the room to report, which asks for itself. */
export function useHosting(): Hosting | undefined {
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
