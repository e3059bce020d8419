import { watchInstallOffer } from "../../browser/install/install-offer.ts";

/** `main.tsx` imports this, because a browser makes its offer before anyone opens the settings. */
export const installOffer = watchInstallOffer();
